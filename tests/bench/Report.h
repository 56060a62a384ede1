#pragma once

#include <QStringList>

#include <functional>

namespace rainbow::bench {

/// Chooses the rows to run, and prints each figure against its target.
class Report
{
public:
    explicit Report(QStringList filters) : m_filters(std::move(filters)) {}

    /// Calls `measure` if there are no filters, or `name` holds one of them.
    void row(const QString &name, const std::function<void()> &measure);
    /// For rows that take too long to run unasked.
    bool isAskedFor(const QString &word) const { return m_filters.contains(word); }
    void note(const QString &label, const QString &text) const;
    void atLeast(const QString &label, double value, double target, const QString &unit);
    void atMost(const QString &label, double value, double target, const QString &unit);

    /// Prints the totals and gives the exit status. A missed target is no failure; a wrong result is.
    int finish() const;

private:
    void judge(const QString &label, double value, const QString &unit, const QString &target, bool isMet);

    QStringList m_filters;
    int m_rows = 0;
    int m_failures = 0;
    int m_targets = 0;
    int m_met = 0;
};

} // namespace rainbow::bench
