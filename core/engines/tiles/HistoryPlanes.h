#pragma once

#include "core/engines/tiles/Tile.h"
#include "core/model/World.h"

namespace rainbow {

// History runs on the same tiles as Life. What it adds to the live cells lies in a tile's planes, none of
// which changes while the live cells repeat, so that a tile can sleep as it does in Life.

enum HistoryPlane { Touched, Marked, FromStart, Boundary, ByBoundary, HistoryPlaneCount };

inline unsigned historyStateAt(const Tile &tile, int phase, int x, int y)
{
    const auto has = [&](const Rows &plane) { return ((plane[y] >> x) & 1) != 0; };
    if (!has(tile.live[phase]))
        return has(tile.planes[Boundary]) ? 6 : 2 + 2 * unsigned{has(tile.planes[Marked])};
    return has(tile.planes[FromStart]) ? 5 : 1 + 2 * unsigned{has(tile.planes[Marked])};
}

/// The tile's live cells hold all of the block's, and its planes are empty.
void loadHistory(Tile &tile, int phase, const Block &block);
/// The cells in state 6.
Pattern boundaryOf(const Pattern &cells);
/// The cells that have one of `boundary` for a neighbour.
Pattern cellsBeside(const Pattern &boundary, const Rule &rule) noexcept(false);

} // namespace rainbow
