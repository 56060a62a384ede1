#pragma once

#include "core/engines/Automaton.h"

namespace rainbow::cli {

QString summaryOf(const Automaton &automaton, bool asJson);
/// On standard error, if an output has standard output.
void printSummary(const QString &summary, const QStringList &outputs) noexcept(false);

} // namespace rainbow::cli
