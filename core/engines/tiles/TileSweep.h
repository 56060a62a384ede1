#pragma once

#include "core/base/ThreadTeam.h"
#include "core/engines/tiles/TileKernel.h"
#include "core/engines/tiles/TileMap.h"
#include <map>

namespace rainbow {

/// Runs a large world several generations on, part by part, so that each part stays in the cache meanwhile.
///
/// A tile may be one generation ahead of its neighbours. So a square of tiles can run on for as long as it
/// slides one tile to the north-west each generation, over tiles that earlier squares have brought up to
/// date. The squares of one diagonal do not depend on each other, and go to different threads.
class TileSweep
{
public:
    static constexpr int side = 8;
    static constexpr int mostGenerations = side;

    /// Adds the tiles that a change may reach. False, with nothing run, if a seam is among them.
    bool plan(TileMap &map, std::span<Tile *const> awake);
    /// One step for each generation. Afterwards the map knows which tiles are awake.
    void run(std::span<const TileStep> steps, TileMap &map, ThreadTeam &team);

private:
    struct Square {
        std::array<Tile *, std::size_t{side} * side> tiles{}; ///< Where it starts.
        std::array<const Square *, 4> sources{};              ///< North-west, north, west, and itself.
        std::atomic<bool> isDone = false;
    };

    static void runSquare(const Square &square, std::span<const TileStep> steps);

    std::map<Point, Square> m_squares; ///< By x, and by x + y for a diagonal's number.
    std::vector<Tile *> m_tiles;
};

} // namespace rainbow
