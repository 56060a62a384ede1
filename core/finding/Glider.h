#pragma once

#include "core/model/Rule.h"

#include <span>

namespace rainbow::finding {

/// A glider that flies alone for ever.
struct Glider {
    Point heading;       ///< 1 or -1 each way.
    Coord lane = 0;      ///< How far to the side it passes the origin,
    Generation time = 0; ///< and when.

    std::array<Point, 5> cellsAt(Generation generation) const;
};

/// Those in which a glider flies under a rule as it does in Life.
std::vector<Point> gliderHeadings(const Rule &rule) noexcept(false);

/// Whether some cell has a neighbour, or itself, in each.
bool areTouching(std::span<const Point> a, std::span<const Point> b);

} // namespace rainbow::finding
