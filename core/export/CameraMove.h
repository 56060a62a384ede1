#pragma once

#include "core/render/Camera.h"

#include <QPointF>
#include <QString>
#include <optional>

namespace rainbow {

/// A place and a zoom that, unlike a Camera's, need not be whole pixels.
struct Viewpoint {
    static constexpr double leastScale = 1e-16;
    static constexpr double mostScale = 1024;

    Point cell;       ///< At the middle of the picture.
    QPointF offset{}; ///< In cells, from the middle of that one. Far from home, a double alone is too coarse.
    double scale = 1; ///< Pixels a cell.

    static Viewpoint of(const Camera &camera);
    /// Its offset is at most half a cell.
    Viewpoint movedBy(QPointF cells) const;
    /// Where it lies on a camera's picture, which it must be near.
    QPointF pixelOn(const Camera &camera) const;
};

struct CameraMove {
    Viewpoint from;
    Viewpoint to;

    /// `X,Y,SCALE:X,Y,SCALE`.
    static std::optional<CameraMove> parse(const QString &text);
    /// What parse() takes, for a message.
    static QString expectedForm();

    /// At `time` from 0 to 1. It starts and stops gently, and zooms about one fixed point, so that what it
    /// heads for never swings out of the picture.
    Viewpoint at(double time) const;
};

} // namespace rainbow
