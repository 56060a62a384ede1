#pragma once

#include <QStringList>
#include <optional>

#include <vector>

// Times whole processes. Each function throws Failure if a program fails.

namespace rainbow::bench {

/// A program and its arguments.
using Command = QStringList;

struct Cost {
    double seconds = 0;
    double megabytes = 0; ///< Peak resident memory.

    QString toString() const;
};

double median(std::vector<double> values);

QByteArray outputOf(const Command &command);
/// Of one run, which may take `limit` seconds.
Cost costOf(const Command &command, double limit);
/// Nothing if it takes longer than `limit`.
std::optional<double> secondsWithin(const Command &command, double limit);
/// The median cost of each. They take turns, so that a busy moment falls on all alike. A command that
/// is listed twice runs once.
std::vector<Cost> race(const std::vector<Command> &commands);
/// Tries each once, for no longer than the best so far took. Put the likeliest first.
Command fastestOf(const std::vector<Command> &commands);

} // namespace rainbow::bench
