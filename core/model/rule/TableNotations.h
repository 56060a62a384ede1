#pragma once

#include "core/model/rule/FadingLaw.h"

// The notations that list a rule's results one by one. Each parser gives nothing for other text, and
// throws Failure for a mistake.

namespace rainbow {

/// `MAP` and a table in base64, with an optional number of states.
std::optional<LifeLaw> parseMap(const QString &text) noexcept(false);
/// Spells any table over the Moore, hexagonal or von Neumann neighbours.
QString spellMap(const Transitions &table, Neighborhood neighbors, int states);

/// `W110`: a one-dimensional rule, drawn downwards.
std::optional<LifeLaw> parseWolfram(const QString &text) noexcept(false);

} // namespace rainbow
