#pragma once

#include "core/model/Geometry.h"

#include <bit>
#include <bitset>

namespace rainbow {

enum class Tiling { Squares, Hexagons, Triangles };

/// The live cells of a 3×3 square as nine bits in reading order: bit 0 is NW, 4 the centre, 8 SE.
using Neighborhood = unsigned;

inline constexpr Neighborhood neighborhoodCount = 512;
inline constexpr Neighborhood centerBit = 1U << 4;
inline constexpr Neighborhood mooreNeighbors = 0b111'101'111;
inline constexpr Neighborhood vonNeumannNeighbors = 0b010'101'010;
inline constexpr Neighborhood hexagonalNeighbors = 0b110'101'011;
inline constexpr Neighborhood upperNeighbors = 0b000'000'111;

constexpr Point offsetOfBit(int bit)
{
    return {bit % 3 - 1, bit / 3 - 1};
}

/// One of the square's eight symmetries. The bits of `how` flip x, flip y, and then swap the two.
constexpr Neighborhood reflected(Neighborhood cells, int how)
{
    Neighborhood result = 0;
    for (int bit = 0; bit < 9; ++bit) {
        const int x = how & 1 ? 2 - bit % 3 : bit % 3;
        const int y = how & 2 ? 2 - bit / 3 : bit / 3;
        result |= ((cells >> bit) & 1) << (how & 4 ? x * 3 + y : y * 3 + x);
    }
    return result;
}

/// For each Neighborhood, whether the centre is live next.
using Transitions = std::bitset<neighborhoodCount>;

template <class Lives>
Transitions tabulate(Lives lives)
{
    Transitions table;
    for (Neighborhood cells = 0; cells < neighborhoodCount; ++cells)
        table[cells] = lives(cells);
    return table;
}

/// The squares that have this `center`, which is 0 or centerBit, and so many live `neighbors`.
inline Transitions withCount(Neighborhood neighbors, Neighborhood center, int count)
{
    return tabulate([&](Neighborhood cells) {
        return (cells & centerBit) == center && std::popcount(cells & neighbors) == count;
    });
}

} // namespace rainbow
