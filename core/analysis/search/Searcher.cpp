#include "core/analysis/search/Searcher.h"
#include <numeric>

#include "core/analysis/Identify.h"
#include "core/model/pattern/PatternBuilder.h"

namespace rainbow::search {
namespace {

constexpr int mostAwakeTiles = 900;
constexpr int mostTileStrides = 3'000'000;
constexpr Population mostCellSteps = 400'000'000;

} // namespace

Searcher::Searcher(const Recipe &recipe, KnownObjects &shared)
    : m_rule(recipe.rule), m_soups(recipe), m_arena(m_rule), m_known(m_rule, &shared),
      m_fence(m_rule, m_arena, m_known)
{
}

int Searcher::population() const
{
    int count = m_arena.population();
    for (const Fence::Departure &departure : m_fence.departures())
        count += static_cast<int>(departure.phaseAt(Generation{m_strides} * halo).size());
    return count;
}

Searcher::Fate Searcher::run(quint64 soup, bool keepsPopulations, Task *task)
{
    m_arena.clear();
    m_fence.reset();
    m_populations.clear();
    const std::vector<Point> &cells = m_soups.cellsOf(soup);
    for (const Point cell : cells)
        m_arena.flip(cell);
    const auto mostCells = 10'000 + 20 * std::ssize(cells);

    // A longer period shows when the arena comes back to an earlier state, which is renewed ever more rarely.
    struct Earlier {
        int strides = 0;
        std::uint64_t digest = 0;
        int edits = 0;
    } earlier;
    int work = 0;
    m_period = 1;
    for (m_strides = 0; !m_arena.isAsleep();) {
        if (keepsPopulations)
            m_populations.push_back(population());
        const StrideNews news = m_arena.stride();
        work += news.tiles;
        if (news.tiles > mostAwakeTiles || work > mostTileStrides ||
            ++m_strides > Identity::mostGenerations / halo)
            return Fate::Explodes;
        if (m_strides % 32 == 0 && m_fence.isWide() && m_arena.population() > mostCells)
            return Fate::Explodes;
        if (!m_fence.guard(Generation{m_strides} * halo, task))
            return news.tiles > mostAwakeTiles / 4 ? Fate::Explodes : Fate::Unclear;
        if (earlier.strides && news.digest == earlier.digest) {
            m_arena.copyTo(m_present);
            m_period = m_strides - earlier.strides;
            if (m_present == m_earlier)
                return m_fence.edits() == earlier.edits ? Fate::Repeats : Fate::Unclear;
            m_period = 1;
        }
        if (m_strides >= earlier.strides + std::max(128, earlier.strides / 2)) {
            earlier = {m_strides, news.digest, m_fence.edits()};
            m_arena.copyTo(m_earlier);
        }
    }
    return Fate::Repeats;
}

bool Searcher::takeObjects(Task *task)
{
    m_objects.clear();
    for (int stride = 0; stride < m_period; ++stride)
        m_arena.stride(true);
    while (m_arena.takeCluster(m_cluster)) {
        m_shape.assign(m_cluster);
        const KnownObjects::Kinds &kinds = m_known.kindsOf(m_shape, task);
        if (!kinds)
            return false;
        m_objects.insert(m_objects.end(), kinds->begin(), kinds->end());
    }
    for (const Fence::Departure &departure : m_fence.departures())
        m_objects.insert(m_objects.end(), departure.ship->kinds.begin(), departure.ship->kinds.end());
    return true;
}

/// Runs it again, to see from when its population repeats.
Generation Searcher::lifespan(quint64 soup, Task *task)
{
    run(soup, true, task);
    std::size_t period = m_period;
    for (const Fence::Departure &departure : m_fence.departures())
        period = std::lcm(period, departure.ship->phases.size());
    std::size_t first = std::max(m_populations.size(), period) - period;
    while (first > 0 && m_populations[first - 1] == m_populations[first - 1 + period])
        --first;
    return static_cast<Generation>(first) * halo;
}

bool Searcher::identifyFully(quint64 soup, Findings &findings, Task *task)
{
    const Result<Identity> identity =
        identify({patternOf(m_soups.cellsOf(soup)), m_rule, Inheritance::None}, task, {.threads = 1},
                 {std::clamp<Generation>(Generation{3} * m_strides * halo, 12'500, Identity::mostGenerations),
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
    const Fate fate = run(soup, false, task);
    if (fate == Fate::Repeats && takeObjects(task)) {
        for (const ObjectKind &kind : m_objects)
            findings.count(kind, soup);
        Findings::enter(findings.largest, {population(), soup});
        if (Generation{m_strides} * halo >
            std::max<qint64>(notableLifespan, Findings::bar(findings.longestLived)))
            Findings::enter(findings.longestLived, {lifespan(soup, task), soup});
    } else if (fate == Fate::Explodes || !identifyFully(soup, findings, task)) {
        ++findings.unsettled;
        findings.unsettledSoups.push_back(soup);
    }
    ++findings.soups;
}

} // namespace rainbow::search
