#pragma once

#include "core/model/Pattern.h"
#include "core/model/Rule.h"

namespace rainbow {

/// A way to turn or flip a grid onto itself: where it takes the steps along x and along y.
struct Orientation {
    Point x{1, 0};
    Point y{0, 1};

    constexpr Point operator()(Point p) const { return {p.x * x.x + p.y * y.x, p.x * x.y + p.y * y.y}; }
};

/// Eight for squares and twelve for hexagons, the first of which changes nothing. Where places differ, as
/// among triangles, there is only that one.
std::vector<Orientation> orientationsOfGrid(const Law &law);
/// Those under which a local law of two states is the same.
std::vector<Orientation> symmetriesOf(const Law &law);
/// The step from a generation under a local law of two states.
Transitions transitionsOf(const Law &law, Generation generation);

/// In reading order.
std::vector<PlacedCell> oriented(std::vector<PlacedCell> cells, Orientation how);
/// Whether two lists in reading order differ only in where they lie.
bool isSameShape(const std::vector<PlacedCell> &a, const std::vector<PlacedCell> &b);

} // namespace rainbow
