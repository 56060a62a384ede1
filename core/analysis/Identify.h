#pragma once

#include "core/analysis/Census.h"

namespace rainbow {

struct Identity {
    enum class Kind { StillLife, Oscillator, Spaceship, Dies, Settles, Unknown };
    static constexpr Generation mostGenerations = 100'000;

    Kind kind = Kind::Unknown;
    std::optional<Cycle> cycle{}; ///< For the first three kinds,
    QString apgcode{};
    double heat = 0;           ///< and the mean number of cells that change each generation.
    Generation generation = 0; ///< When it died or settled; or, if unknown, how far it was followed.
    std::optional<Census> census{};
    Generation censusGeneration = 0; ///< At which the census's objects are where it says.
};

template <>
inline constexpr std::array wordsFor<Identity::Kind>{"still life", "oscillator", "spaceship",
                                                     "dies",       "settles",    "unknown"};

/// For rules of two states and range 1.
[[nodiscard]] Outcome<Identity> identify(const World &world, Task *task = nullptr);

/// Whether the world is dead, or only still lifes, oscillators and escaping spaceships remain. For rules that
/// identify() does not take, whether its population repeats.
bool hasSettled(const World &world, Task *task = nullptr) noexcept(false);

/// Such as "c/4 diagonal".
QString speedOf(const Cycle &cycle);
/// One sentence.
QString describe(const Identity &identity);

} // namespace rainbow
