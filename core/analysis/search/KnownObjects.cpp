#include "core/analysis/search/KnownObjects.h"
#include "core/analysis/Separation.h"

#include "core/model/pattern/PatternBuilder.h"

namespace rainbow::search {

Rect Shape::assign(std::vector<Point> &cells)
{
    m_key.clear();
    if (cells.empty())
        return {};
    std::sort(cells.begin(), cells.end());
    const auto [left, right] = std::ranges::minmax(cells, {}, &Point::x);
    for (const Point cell : cells)
        m_key.push_back(static_cast<char32_t>((cell.y - cells.front().y) << 16 | (cell.x - left.x)));
    return Rect::spanning({left.x, cells.front().y}, {right.x, cells.back().y});
}

std::vector<Point> Shape::cellsAt(Point corner) const
{
    std::vector<Point> cells;
    cells.reserve(m_key.size());
    for (const char32_t cell : m_key)
        cells.push_back(corner + Point{cell & 0xffff, cell >> 16});
    return cells;
}

const KnownObjects::Kinds &KnownObjects::kindsOf(const Shape &shape, Task *task)
{
    const auto known = m_known.find(shape.key());
    return known != m_known.end() ? known->second : remember(shape, m_shared->sharedKindsOf(shape, task));
}

KnownObjects::Kinds KnownObjects::sharedKindsOf(const Shape &shape, Task *task)
{
    std::unique_lock lock(m_mutex);
    if (const auto known = m_known.find(shape.key()); known != m_known.end())
        return known->second;
    lock.unlock();
    const Kinds kinds = study(shape, task);
    lock.lock();
    return remember(shape, kinds);
}

/// Most new shapes are known objects side by side.
KnownObjects::Kinds KnownObjects::kindsOfParts(const World &world, Task *task)
{
    std::vector<std::vector<Point>> groups = independentGroups(world, Census::firstWatch, task);
    if (groups.size() < 2)
        return {};
    std::vector<ObjectKind> all;
    std::size_t cells = 0;
    for (std::vector<Point> &group : groups) {
        Shape part;
        part.assign(group);
        const Kinds kinds = sharedKindsOf(part, task);
        if (!kinds || kinds->size() != 1 || kinds->front().cycle.moves() ||
            Census::firstWatch % kinds->front().cycle.period)
            return {};
        all.push_back(kinds->front());
        cells += group.size();
    }
    return cells == world.cells.population() ? Kinds(all) : std::nullopt;
}

KnownObjects::Kinds KnownObjects::study(const Shape &shape, Task *task)
{
    constexpr Generation longestPeriod = 5000;
    const World world{patternOf(shape.cellsAt({})), m_rule, Inheritance::None};
    if (Kinds parts = kindsOfParts(world, task))
        return parts;
    // A long period is dear to study, so one phase stands for all.
    Experiment experiment(m_rule, 0, task, {.threads = 1});
    if (const std::optional<Cycle> cycle = experiment.findCycle(world.cells, longestPeriod);
        cycle && cycle->period > Census::firstWatch && cycle->period % 2 == 0) {
        Shape least = shape;
        for (experiment.start(world.cells); experiment.elapsed() < cycle->period; experiment.advance(2)) {
            Shape phase;
            std::vector<Point> cells = positionsOf(experiment.now().snapshot());
            phase.assign(cells);
            least = phase.key() < least.key() ? phase : least;
        }
        if (least.key() != shape.key())
            return sharedKindsOf(least, task);
    }
    std::optional<Census> census = takeCensus(world, task, {.threads = 1});
    if (!census)
        census = asOneObject(world, longestPeriod, task, {.threads = 1});
    if (!census)
        return {};
    Kinds kinds(std::in_place);
    for (const CensusObject &object : census->objects)
        kinds->push_back({object.code(), object.cycle});
    return kinds;
}

const KnownObjects::Kinds &KnownObjects::remember(const Shape &shape, const Kinds &kinds)
{
    if (m_bytes > (m_shared ? std::size_t{4} << 20 : std::size_t{48} << 20)) {
        m_known.clear();
        m_bytes = 0;
    }
    m_bytes += 128 + 6 * shape.key().size() + (kinds ? 96 * kinds->size() : 0);
    return m_known[shape.key()] = kinds;
}

} // namespace rainbow::search
