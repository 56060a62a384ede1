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
    bool notesBirths = false;
};

/// Writes, for each tile, which tiles around it can see a change.
void stepTiles(const TileStep &step, std::span<Tile *const> tiles, Directions *changes);

} // namespace rainbow
