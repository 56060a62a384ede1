#include "tests/bench/Report.h"

#include "core/base/Result.h"

#include <QTextStream>

namespace rainbow::bench {
namespace {

void printLine(const QString &line)
{
    QTextStream(stdout) << line << '\n';
}

} // namespace

void Report::row(const QString &name, const std::function<void()> &measure)
{
    const auto picksIt = [&](const QString &filter) { return name.contains(filter, Qt::CaseInsensitive); };
    if (!m_filters.isEmpty() && std::ranges::none_of(m_filters, picksIt))
        return;
    ++m_rows;
    printLine(name);
    if (const Result<> result = attempt(measure); !result) {
        ++m_failures;
        note("FAILED", result.error().message);
    }
}

void Report::note(const QString &label, const QString &text) const
{
    printLine("    " + label.leftJustified(34) + text);
}

void Report::atLeast(const QString &label, double value, double target, const QString &unit)
{
    judge(label, value, unit, QString("at least %1").arg(target), value >= target);
}

void Report::atMost(const QString &label, double value, double target, const QString &unit)
{
    judge(label, value, unit, QString("at most %1").arg(target), value <= target);
}

void Report::judge(const QString &label, double value, const QString &unit, const QString &target, bool isMet)
{
    ++m_targets;
    m_met += isMet ? 1 : 0;
    note(label, (QString::number(value, 'f', 2) + unit).leftJustified(20) +
                    (target + unit).leftJustified(18) + (isMet ? "met" : "NOT MET"));
}

int Report::finish() const
{
    printLine(m_rows
                  ? QString("%1 of %2 targets met; %3 rows failed.").arg(m_met).arg(m_targets).arg(m_failures)
                  : "No row has such a name.");
    return m_rows && !m_failures ? 0 : 1;
}

} // namespace rainbow::bench
