#pragma once

#include "core/analysis/Experiment.h"

namespace rainbow {

struct CensusObject {
    std::vector<Point> cells; ///< Where they are in the world.
    Rect place;               ///< Their bounds; across a torus's seam, partly outside the grid.
    QString apgcode;
    Cycle cycle;

    /// The apgcode; or, if it is too large for one, `ov_p` and its period.
    QString code() const { return apgcode.isEmpty() ? QString("ov_p%1").arg(cycle.period) : apgcode; }
};

struct Census {
    static constexpr Generation firstWatch = 12; ///< For how long objects are watched, if their periods fit.

    std::vector<CensusObject> objects;
    Generation period = 1; ///< With which the population repeats.
};

/// The objects of a two-state world of range 1, if it has settled: each repeats alone as it does in place,
/// together they are exactly the world, and no spaceship is bound to hit anything.
std::optional<Census> takeCensus(const World &world, Task *task, Resources resources) noexcept(false);

/// The objects of a world that has not settled, and the cells that belong to none.
struct PartialCensus {
    std::vector<CensusObject> objects;
    std::vector<Point> loose;
};

PartialCensus takePartialCensus(const World &world, Task *task, Resources resources) noexcept(false);

/// The census tells objects apart by a short look, and so misses one whose parts meet only now and then, as a
/// gun and its eater do.
std::optional<Census> asOneObject(const World &world, Generation period, Task *task,
                                  Resources resources) noexcept(false);

} // namespace rainbow
