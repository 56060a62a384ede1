#pragma once

#include <QStringList>

// Each takes its own name and then its arguments, and throws UsageError or Failure.

namespace rainbow::cli {

/// False if it has reported a failure.
[[nodiscard]] bool run(const QStringList &arguments) noexcept(false);
[[nodiscard]] bool runScript(const QStringList &arguments) noexcept(false);
void identify(const QStringList &arguments) noexcept(false);
[[nodiscard]] bool find(const QStringList &arguments) noexcept(false);
/// False if it was cut short.
[[nodiscard]] bool searchSoups(const QStringList &arguments) noexcept(false);

} // namespace rainbow::cli
