#pragma once

#include "core/model/rule/FadingLaw.h"

namespace rainbow {

/// Larger than Life in its three spellings, and weighted kernels. Gives nothing for other text, and
/// throws Failure for a mistake.
std::optional<KernelLaw> parseRange(const QString &text) noexcept(false);

QString spellRange(const Kernel &kernel, int states);

/// A list such as `3,18-19`. The parser throws Failure.
SumSet parseSums(const QString &list) noexcept(false);
QString spellSums(const SumSet &sums);

} // namespace rainbow
