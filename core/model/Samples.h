#pragma once

#include "core/model/Pattern.h"

namespace rainbow {

/// A rectangle of samples, each standing for a square of 2^shift cells. The corner is counted in samples.
struct Viewport {
    Point corner;
    int width = 0;
    int height = 0;
    int shift = 0;

    Rect rect() const { return {corner.x, corner.y, width, height}; }
    /// The samples that `cells` falls in.
    Rect covering(const Rect &cells) const
    {
        return Rect::spanning({cells.x >> shift, cells.y >> shift},
                              {cells.right() >> shift, cells.bottom() >> shift});
    }
    friend bool operator==(const Viewport &, const Viewport &) = default;
};

/// What a viewport shows, in reading order. At shift 0 a sample is its cell. Further out it is dead only
/// if all its cells are, and otherwise has a blend of some of their colours.
struct Samples {
    Viewport viewport;
    std::vector<Cell> cells;

    void reset(const Viewport &to)
    {
        viewport = to;
        cells.assign(static_cast<std::size_t>(to.width) * to.height, deadCell);
    }
    /// `sample` must lie in the viewport.
    std::size_t indexOf(Point sample) const
    {
        return static_cast<std::size_t>((sample.y - viewport.corner.y) * viewport.width +
                                        (sample.x - viewport.corner.x));
    }
};

/// Costs in proportion to the viewport, whatever the population.
void samplePattern(const Pattern &pattern, const Viewport &viewport, Samples &samples);

} // namespace rainbow
