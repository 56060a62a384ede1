#pragma once

#include "core/engines/hashlife/BitLeaves.h"

namespace rainbow::hashlife {

/// How the contents of a square move, if they do nothing but travel: diagonally at c/4, or along a row or
/// column at c/2. It is exact for all that can reach the square's result.
///
/// Two squares at one place whose contents follow the same axis, and share no lane, cannot disturb each
/// other. So each can be run alone, and what HashLife learns of one stream does not depend on where the other
/// is.
struct Course {
    /// The places across an axis that live cells come near. Each axis has its own range of numbers.
    struct Lane {
        std::int32_t first = 0;
        std::int32_t last = 0;
    };
    static constexpr std::size_t mostLanes = 15; ///< Beyond that, the closest are joined.
    static constexpr int highestLevel = 26;      ///< Of a square whose places those numbers can hold.

    std::uint16_t directions =
        0;                  ///< In which all of it travels. Bits d and d + 4 are the two ways of axis d.
    std::uint16_t axes = 0; ///< Along which each part of it travels, one way or the other.
    std::uint32_t laneCount = 0;
    std::array<Lane, mostLanes> lanes{}; ///< In order.

    static constexpr Course ofEmptySpace() { return {0xff, 0xf}; }
    /// Finds out by running four generations.
    static Course of(const SquareRows &rows, const BitLeaves &leaves);
    /// From the nine overlapping parts of a square of `level`, in reading order.
    static Course of(const std::array<const Course *, 9> &parts, int level);

    bool isTwoWay() const { return axes && !directions; }
    /// The layer that keeps it apart from what comes the other way.
    int layer() const { return directions && !(directions & 0xf) ? 1 : 0; }
    bool passes(const Course &other) const;

    bool isFree() const { return !axes; }
    Id hash() const { return hashOfWords(*this); }
};

} // namespace rainbow::hashlife
