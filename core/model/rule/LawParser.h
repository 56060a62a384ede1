#pragma once

#include "core/model/rule/Law.h"

namespace rainbow {

/// Reads any notation or name, without a grid. Null if it is neither, as the name of a rule file is not.
/// Throws Failure for a mistake, and for a family of rules that is not run.
LawPtr parseLaw(const QString &text) noexcept(false);

} // namespace rainbow
