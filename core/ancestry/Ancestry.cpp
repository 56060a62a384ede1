#include "core/ancestry/Ancestry.h"

#include "core/model/PointHash.h"
#include "core/model/pattern/PatternEdits.h"

#include <unordered_map>
#include <unordered_set>

namespace rainbow {
namespace {

/// Reads many cells that lie near each other, without going down the tree for each.
class CellReader
{
public:
    explicit CellReader(const Pattern &cells) : m_cells(cells) {}

    unsigned stateAt(Point position)
    {
        const auto [entry, isNew] = m_blocks.try_emplace(blockCorner(position));
        if (isNew)
            entry->second = m_cells.blockAt(position);
        const Block *block = entry->second;
        const Point within = position - entry->first;
        if (!block || !((block->rows[within.y] >> within.x) & 1))
            return 0;
        return block->highestState == 1 ? 1 : stateOf(block->at(within.x, within.y));
    }

private:
    const Pattern &m_cells;
    std::unordered_map<Point, const Block *, PointHash> m_blocks;
};

/// `arrived` is what `before` became, without any edit that was then made.
std::vector<Point> oneBack(const std::vector<Point> &cells, const World &before, const Pattern &arrived,
                           Task *task)
{
    const Law &law = before.rule.law();
    const ParentFinder parents(before);
    CellReader then(before.cells);
    CellReader unedited(arrived);
    std::unordered_set<Point, PointHash> ancestors;
    for (const Point cell : cells) {
        const unsigned state = unedited.stateAt(cell);
        if (state != 0 && !law.takesNewColor(then.stateAt(cell), state)) {
            ancestors.insert(cell);
        } else if (law.live[state]) {
            parents.forEachParent(
                cell, [&](Point place) { return then.stateAt(place); },
                [&](Point place) { ancestors.insert(place); });
        }
        if (task && task->isCancelled())
            break;
    }
    std::vector<Point> inOrder(ancestors.begin(), ancestors.end());
    std::sort(inOrder.begin(), inOrder.end());
    return inOrder;
}

Rect boundsOfPoints(const std::vector<Point> &points)
{
    Rect box;
    for (const Point point : points)
        box = box.united(Rect::spanning(point, point));
    return box;
}

/// The worlds from some generations back up to `end`: as many as fit in memory, with no edit after the first.
std::vector<World> worldsUpTo(const Past &past, Generation end, const Rect &focus, Task *task)
{
    constexpr std::size_t memory = std::size_t{128} << 20;
    const World &kept = past.latestBefore(end - 1);
    const auto length =
        static_cast<Generation>(std::clamp<std::size_t>(memory / (kept.cells.bytesBeyond({}) + 1), 2, 512));
    const auto automaton = past.replay(std::max(kept.generation, end - length), focus, end, task);
    std::vector<World> worlds{automaton->world()};
    while (automaton->generation() < end) {
        advanceOrThrow(*automaton, 1, task);
        worlds.push_back(automaton->world());
    }
    return worlds;
}

} // namespace

Ancestry ancestryOf(const Past &past, const Rect &area, Task *task)
{
    const Pattern chosen = cropped(past.present().cells, area);
    if (chosen.population() > Ancestry::mostCells)
        throwTooLarge();
    Ancestry ancestry{past.present().generation, {{}}};
    for (const PlacedCell &cell : chosen.toCells())
        ancestry.backwards[0].push_back(cell.position);

    const Generation furthest = std::max(past.earliest(), ancestry.last - Ancestry::mostGenerations);
    std::size_t total = ancestry.backwards[0].size();
    std::vector<World> worlds;
    while (ancestry.first() > furthest && total > 0 && total < Ancestry::mostCells) {
        const std::vector<Point> &cells = ancestry.backwards.back();
        if (worlds.size() < 2)
            worlds = worldsUpTo(past, ancestry.first(), boundsOfPoints(cells), task);
        std::vector<Point> earlier = oneBack(cells, worlds[worlds.size() - 2], worlds.back().cells, task);
        Task::report(task, ancestry.last - ancestry.first(), ancestry.last - furthest);
        if (earlier.empty())
            return ancestry;
        worlds.pop_back();
        total += earlier.size();
        ancestry.backwards.push_back(std::move(earlier));
    }
    ancestry.isCutShort = total > 0 && ancestry.first() > past.earliest();
    return ancestry;
}

} // namespace rainbow
