#pragma once

#include "core/analysis/Census.h"
#include "core/analysis/Growth.h"

namespace rainbow {

struct Identity {
    enum class Kind { StillLife, Oscillator, Spaceship, Dies, Settles, Unknown };
    static constexpr Generation mostGenerations = 100'000;

    Kind kind = Kind::Unknown;
    std::optional<Cycle> cycle{}; ///< For the first three kinds.
    QString apgcode{};
    Generation generation = 0; ///< When it died or settled; or, if unknown, how far it was followed.
    std::optional<Census> census{};
    Generation censusGeneration = 0; ///< At which the census's objects are where it says.
    std::optional<Growth> growth{};  ///< Of a gun, puffer or rake, whose kind is Unknown.
};

template <>
inline constexpr std::array wordsFor<Identity::Kind>{"still life", "oscillator", "spaceship",
                                                     "dies",       "settles",    "unknown"};

/// Whether the rule has two states and range 1, and so apgcodes and a census.
bool hasCensus(const Rule &rule);

/// When to give up.
struct Patience {
    Generation generations = Identity::mostGenerations;
    Population cellSteps = 5'000'000'000; ///< The sum of the populations.
};

[[nodiscard]] Result<Identity> identify(const World &world, Task *task, Resources resources,
                                        Patience patience = {});

/// Whether the world is dead, or only still lifes, oscillators and escaping spaceships remain. For rules that
/// have no census, whether its population repeats.
bool hasSettled(const World &world, Task *task, Resources resources) noexcept(false);

/// Such as "c/4 diagonal".
QString speedOf(const Cycle &cycle);
/// One sentence.
QString describe(const Identity &identity);

} // namespace rainbow
