#pragma once

#include "core/model/rule/Law.h"

// MCell's two games whose rule is a list of next states. Each parser gives null for other text.

namespace rainbow {

/// `RulesTable,1,0,0,…`: by a cell's state and the count of its neighbours.
LawPtr parseRulesTable(const QString &text) noexcept(false);
/// `Neumann,2001…`: by the states of a cell and of the four beside it.
LawPtr parseNeumann(const QString &text) noexcept(false);

} // namespace rainbow
