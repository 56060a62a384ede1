#pragma once

#include "core/analysis/Lab.h"

namespace rainbow {

struct CensusObject {
    std::vector<Point> cells; ///< Where they are in the world.
    Rect place;               ///< Their bounds; across a torus's seam, partly outside the grid.
    QString apgcode;
    Cycle cycle;
};

struct Census {
    std::vector<CensusObject> objects;
    Generation period = 1; ///< With which the population repeats.
};

/// The objects of a two-state world of range 1, if it has settled: each repeats alone as it does in place,
/// together they are exactly the world, and no spaceship is bound to hit anything.
std::optional<Census> takeCensus(const World &world, Task *task = nullptr) noexcept(false);

} // namespace rainbow
