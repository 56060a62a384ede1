#pragma once

#include "core/render/Look.h"
#include "core/render/Solid.h"

#include <QImage>
#include <QPolygonF>

namespace rainbow {

/// A solid, and from where it is seen. At every angle it is fitted to the picture, without perspective.
struct SolidView {
    static constexpr double leastTilt = 2;
    static constexpr double mostTilt = 90;

    std::shared_ptr<const Solid> solid;
    double turn = 32; ///< In degrees about the axis of time. At 0, the canvas's lower edge is nearest.
    double tilt = 28; ///< In degrees above the horizon. At 90 it is seen from above, as on the canvas.
    double magnification = 1;

    /// Of the look, only the ground and the finish matter. Each pixel is the mean of `fineness`² rays.
    QImage paint(QSize size, const Look &look, int fineness, int threads) const noexcept(false);
    /// Calls visit(outline, colour) for each face that looks at the eye, from the back to the front.
    void forEachFace(QSize size, const Look &look,
                     const std::function<void(const QPolygonF &, Color)> &visit) const;
};

} // namespace rainbow
