#pragma once

#include "core/model/rule/FadingLaw.h"

namespace rainbow {

/// `B3/S23` and its kin: `23/3`, Hensel letters, a final `V` or `H`, and Generations' number of states.
/// Gives nothing for other text, and throws Failure for a mistake.
std::optional<LifeLaw> parseCounts(const QString &text) noexcept(false);

/// Spells a table that this notation can express.
LifeLaw countLaw(const Transitions &table, Neighborhood neighbors, int states);

LifeLaw lifeLaw();

/// Throws Failure unless `digits` is a possible number of states.
int parseStates(const QString &digits) noexcept(false);

} // namespace rainbow
