#pragma once

#include "core/engines/bitwise/Circuit.h"
#include "core/engines/tiles/Tile.h"
#include "core/model/Inheritance.h"

// One generation of some tiles, compiled for each vector instruction set and chosen at run time.

namespace rainbow {

struct TileStep {
    const Circuit *circuit = nullptr;
    int phase = 0; ///< The one to read; the other is written.
    int states = 2;
    Neighborhood neighbors = mooreNeighbors;
    Inheritance inheritance = Inheritance::None; ///< None wherever the world has one colour.
    bool keepsHistory = false;
};

/// What one thread found. Threads share nothing that they write.
struct alignas(64) TileNews {
    std::vector<std::uint64_t> awake;                     ///< One bit for each tile, by index.
    std::vector<std::pair<Tile *, Directions>> followUps; ///< Changed tiles on the rim or by a missing tile.
};

void stepTiles(const TileStep &step, std::span<Tile *const> tiles, TileNews &news);

} // namespace rainbow
