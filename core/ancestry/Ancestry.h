#pragma once

#include "core/ancestry/Past.h"

namespace rainbow {

/// The cells that some cells descend from, in every generation before theirs. A cell that has survived is its
/// own ancestor, and a newborn's are its parents. A line ends at the timeline's start, at a cell that was
/// drawn or moved there, or at a birth with no parents.
struct Ancestry {
    static constexpr Generation mostGenerations = 10'000;
    static constexpr std::size_t mostCells = 10'000'000; ///< Over all generations.

    Generation last = 0;
    std::vector<std::vector<Point>> backwards; ///< From `last`, each in reading order.
    bool isCutShort = false;                   ///< By one of the limits.

    Generation first() const { return last + 1 - static_cast<Generation>(backwards.size()); }
    const std::vector<Point> &at(Generation generation) const { return backwards.at(last - generation); }
};

/// Of the cells that are now in `area`.
Ancestry ancestryOf(const Past &past, const Rect &area, Task *task = nullptr) noexcept(false);

} // namespace rainbow
