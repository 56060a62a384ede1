#pragma once

#include "core/analysis/Experiment.h"
#include <span>

namespace rainbow {

/// An object that goes on as it is.
struct Trajectory {
    Rect envelope; ///< All that it covers in its next period.
    Cycle cycle;
};

/// Whether they can ever come close enough to interact. False for two that keep their distance.
bool mayMeet(const Trajectory &a, const Trajectory &b);
bool anyMayMeet(std::span<const Trajectory> trajectories);

} // namespace rainbow
