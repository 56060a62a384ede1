#pragma once

#include "core/formats/PatternFile.h"
#include "core/render/Camera.h"

#include <QRgb>

namespace rainbow {

/// How a world is drawn. None of it changes the world.
struct Look {
    /// From this zoom there is room for grid lines and hexagons.
    static constexpr int leastGridPixels = 8;

    Color background = black;
    int afterImages = 0;
    bool showsGrid = false;
    bool isTransparent = false;
    CellShape shape = CellShape::Square;
    int glow = 0; ///< Up to Appearance::mostGlow.
    bool isGridStrong = false;
    bool marksOutside = true; ///< What lies beyond a bounded grid is shaded.
    Coloring coloring = Coloring::Automatic;
    bool showsIcons = false;
    bool showsLabels = true;
    int exposure = 0; ///< Up to Appearance::mostExposure.
    Finish finish = Finish::Natural;

    static Look of(const Appearance &appearance);
    /// With the parts that `appearance` states.
    Look with(const Appearance &appearance) const;
    /// With its coloring decided.
    Look forWorld(const World &world) const;
    /// For a small picture of cells alone.
    Look forPreview() const
    {
        return {.background = background, .shape = shape, .glow = glow, .finish = finish};
    }

    bool hasGridAt(Zoom zoom) const { return showsGrid && zoom.pixels >= leastGridPixels; }
    // These three are not premultiplied.
    /// Of the line after column or row `index`; every tenth is stronger.
    QRgb gridColor(Coord index) const;
    QRgb outsideColor() const;
    QRgb groundColor() const { return isTransparent ? 0 : ~white | background; }

    friend bool operator==(const Look &, const Look &) = default;
};

} // namespace rainbow
