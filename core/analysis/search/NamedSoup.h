#pragma once

#include "core/analysis/search/Soups.h"
#include "core/formats/PatternFile.h"

namespace rainbow::search {

/// The soup that `text` names, under the rule and symmetry of `usual`. The text may also be the soup's
/// address at Catagolue, which states its symmetry and often its rule. Nothing is fetched.
PatternFile namedSoup(const QString &text, const Recipe &usual) noexcept(false);

} // namespace rainbow::search
