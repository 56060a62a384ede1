#include "core/analysis/search/Settler.h"

#include "core/analysis/Identify.h"

#include <numeric>

namespace rainbow::search {
namespace {

constexpr int mostAwakeTiles = 900;
constexpr int mostTileStrides = 3'000'000;

} // namespace

int Settler::population() const
{
    int count = m_arena.population();
    for (const Fence::Departure &departure : m_fence.departures())
        count += static_cast<int>(departure.phaseAt(Generation{m_strides} * halo).size());
    return count;
}

Settler::Fate Settler::run(std::span<const Point> cells, std::vector<int> *populations, Task *task)
{
    m_arena.clear();
    m_fence.reset();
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
        if (populations)
            populations->push_back(population());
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

bool Settler::takeObjects(Task *task)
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

Generation Settler::lifespanOf(std::span<const Point> cells, Task *task)
{
    std::vector<int> populations;
    run(cells, &populations, task);
    std::size_t period = m_period;
    for (const Fence::Departure &departure : m_fence.departures())
        period = std::lcm(period, departure.ship->phases.size());
    std::size_t first = std::max(populations.size(), period) - period;
    while (first > 0 && populations[first - 1] == populations[first - 1 + period])
        --first;
    return static_cast<Generation>(first) * halo;
}

} // namespace rainbow::search
