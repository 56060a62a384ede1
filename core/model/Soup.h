#pragma once

#include "core/model/Painting.h"

namespace rainbow {

enum class Symmetry { None, Mirror, TwoFold, FourFold, EightFold, Diagonal, TwoMirrors, TwoDiagonals };

/// The images of `cell` under `symmetry`, itself among them, about the centre of `frame`. Those that
/// turn a quarter or have a diagonal need a frame whose sides are both odd or both even.
std::vector<Point> symmetricImages(Point cell, const Rect &frame, Symmetry symmetry);

/// A recipe for random cells. One recipe gives one soup on every engine and platform.
struct Soup {
    Rect area;
    double density = 0.25;
    std::uint64_t seed = 1;
    Painting painting = Painting::Scatter;
    Palette palette = Palette::classic();
    Symmetry symmetry = Symmetry::None;

    bool lives(Point position) const;
    /// Throws Failure if the area is too large, or is not square and the symmetry needs that.
    Pattern cells() const noexcept(false);
};

} // namespace rainbow
