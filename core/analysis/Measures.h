#pragma once

#include "core/analysis/RuleRange.h"

#include <map>

namespace rainbow {

/// The parts of an object that stays in its place.
struct Anatomy {
    /// The cells that are ever occupied, by the period with which each repeats. Those of period 1 are the
    /// stator, and the rest the rotor.
    std::map<Generation, Pattern> cellsByPeriod;
    Population rotor = 0;
    Population stator = 0;
    double volatility = 0;       ///< The rotor's share of the cells,
    double strictVolatility = 0; ///< and the share that has the whole period.
    double temperature = 0;      ///< The heat for each of them.
};

/// What can be said in numbers of a still life, an oscillator or a spaceship.
struct Measures {
    /// The most that its cells, in all phases together, may number.
    static constexpr Population mostCellSteps = 50'000'000;

    Generation mod = 1; ///< When it first comes back, perhaps turned or flipped.
    double heat = 0;    ///< The mean number of births and deaths in a step.
    Population minPopulation = 0;
    Population maxPopulation = 0;
    Point box; ///< The size of all that it covers; for a spaceship, its greatest width and height.
    std::optional<Anatomy> anatomy;
    std::optional<RuleRange> plainRules;
    std::optional<RuleRange> isotropicRules;
};

/// Of a world that repeats with this cycle. Nothing if it is too large.
std::optional<Measures> measure(const World &world, const Cycle &cycle, Task *task,
                                Resources resources) noexcept(false);

} // namespace rainbow
