#pragma once

#include "core/base/Bits.h"
#include "core/engines/bitwise/Circuit.h"
#include <utility>

namespace rainbow::search {

// An arena is 64×64 tiles of 24×24 cells. A plane of it is 64 columns of words, and a word has 24 cells of a
// row in its bits 4 to 27. With four cells of its neighbours on each side, a tile is a 32×32 bitmap, which
// can run four generations on in registers.

inline constexpr int tileSide = 24;
inline constexpr int halo = 4;
inline constexpr int tilesAcross = 64;
inline constexpr int columnWords =
    tilesAcross * tileSide + 16; ///< Padded, so that columns share no cache sets.

/// One bit for each tile.
struct TileSet {
    std::array<std::uint64_t, tilesAcross> rows{};
    std::uint64_t usedRows = 0;

    void add(int row, std::uint64_t columns)
    {
        rows[row] |= columns;
        usedRows |= std::uint64_t{columns != 0} << row;
    }

    void clear()
    {
        forEachBit(std::exchange(usedRows, 0), [&](int row) { rows[row] = 0; });
    }

    /// Calls visit(column, row).
    template <class Visit>
    void forEach(Visit visit) const
    {
        forEachBit(usedRows,
                   [&](int row) { forEachBit(rows[row], [&](int column) { visit(column, row); }); });
    }
};

struct Stride {
    const std::array<Circuit, 2> &circuits;
    const std::uint32_t *from;
    std::uint32_t *to;
    std::uint32_t *envelope; ///< If not null, it gains every cell that is live on the way.
    const TileSet &awake;
    TileSet &next; ///< Gains the tiles that can see a change.
};

struct StrideNews {
    int tiles = 0;
    std::uint64_t digest = 0; ///< Of the changes.
};

/// Four generations of the awake tiles, none of which is on the arena's rim.
StrideNews runStride(const Stride &stride);

} // namespace rainbow::search
