#pragma once

#include "core/model/Rule.h"
#include <QStringList>

namespace rainbow::script {

/// Golly's, in its order. Scripts tell kinds of rule apart by them; the engine stays `auto`.
enum class Algorithm { QuickLife, HashLife, Generations, LargerThanLife, JvN, Super, RuleLoader };

QStringList algorithmNames();
/// The one that Golly has after it is given the rule, if it had `present` before.
Algorithm algorithmFor(const Rule &rule, Algorithm present = Algorithm::QuickLife);
/// The rule that Golly has after it is given the algorithm, if it had `present` before.
Rule ruleFor(Algorithm algorithm, const Rule &present) noexcept(false);

} // namespace rainbow::script
