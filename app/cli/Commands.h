#pragma once

#include <QStringList>

// Each takes its own name and then its arguments, and throws UsageError or Failure.

namespace rainbow::cli {

/// False if it has reported a failure.
[[nodiscard]] bool run(const QStringList &arguments);
void identify(const QStringList &arguments);

} // namespace rainbow::cli
