#include "core/analysis/search/Searcher.h"

#include "core/analysis/Identify.h"
#include "core/model/pattern/PatternBuilder.h"

namespace rainbow::search {
namespace {

constexpr Population mostCellSteps = 400'000'000;

} // namespace

Searcher::Searcher(const Recipe &recipe, KnownObjects &shared)
    : m_rule(recipe.rule), m_soups(recipe), m_settler(m_rule, shared)
{
}

bool Searcher::identifyFully(quint64 soup, Findings &findings, Task *task)
{
    const Result<Identity> identity =
        identify({patternOf(m_soups.cellsOf(soup)), m_rule, Inheritance::None}, task, {.threads = 1},
                 {std::clamp<Generation>(3 * m_settler.generations(), 12'500, Identity::mostGenerations),
                  mostCellSteps});
    if (failedWith(identity, ErrorKind::Cancelled))
        orThrow(identity);
    if (!identity)
        return false;
    if (const std::optional<Growth> &growth = identity->growth)
        findings.count(
            {QString("yl%1_%2").arg(growth->cycle.period).arg(wordOf(growth->type)), growth->cycle}, soup);
    if (!identity->census && identity->kind != Identity::Kind::Dies)
        return false;
    qint64 cells = 0;
    for (const CensusObject &object : identity->census.value_or(Census{}).objects) {
        findings.count({object.code(), object.cycle}, soup);
        cells += std::ssize(object.cells);
    }
    Findings::enter(findings.largest, {cells, soup});
    Findings::enter(findings.longestLived, {identity->generation, soup});
    return true;
}

void Searcher::search(quint64 soup, Findings &findings, Generation notableLifespan, Task *task)
{
    using Fate = Settler::Fate;
    const Fate fate = m_settler.run(m_soups.cellsOf(soup), task);
    if (fate == Fate::Repeats && m_settler.takeObjects(task)) {
        for (const ObjectKind &kind : m_settler.objects())
            findings.count(kind, soup);
        Findings::enter(findings.largest, {m_settler.population(), soup});
        if (m_settler.generations() > std::max<qint64>(notableLifespan, Findings::bar(findings.longestLived)))
            Findings::enter(findings.longestLived, {m_settler.lifespanOf(m_soups.cellsOf(soup), task), soup});
    } else if (fate == Fate::Explodes || !identifyFully(soup, findings, task)) {
        ++findings.unsettled;
        findings.unsettledSoups.push_back(soup);
    }
    ++findings.soups;
}

} // namespace rainbow::search
