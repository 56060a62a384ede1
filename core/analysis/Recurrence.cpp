#include "core/analysis/Recurrence.h"

#include "core/base/Hash.h"
#include "core/choice/EngineChoice.h"
#include "core/model/pattern/PatternEdits.h"

#include <unordered_map>

namespace rainbow {
namespace {

struct Search {
    Generation stride = 1;
    Generation longest = 0;
    Generation patience = 0; ///< How many generations to watch.
    bool seesColors = false;
    std::optional<Rect> window{};
    Population mostCellsSeen = 300'000'000;
};

/// What is compared: the cells, and where they lie if they are free to move.
struct Sighting {
    std::uint64_t hash = 0;
    Point corner;
};

Sighting sight(const World &world, const Search &search)
{
    const Pattern cells = search.window ? cropped(world.cells, *search.window) : world.cells;
    const bool mayMove = !search.window && world.rule.grid().isUnbounded();
    Sighting sighting{mix(floorMod(world.generation, world.rule.periodInTime())),
                      mayMove ? cells.bounds().topLeft() : Point{}};
    sighting.hash += world.rule.phaseAt(sighting.corner);
    cells.forEachRun([&](Point start, int length, Cell cell) {
        const std::uint64_t row =
            mix(mix(search.seesColors ? cell : stateOf(cell)) + (start.y - sighting.corner.y));
        for (int i = 0; i < length; ++i)
            sighting.hash += mix(row + (start.x - sighting.corner.x + i));
    });
    return sighting;
}

/// The start of what it finds is the second of the two like worlds.
Recurrence watchFor(const World &from, const Search &search, Resources resources, Task *task)
{
    const auto automaton = orThrow(makeAutomaton(Engine::Auto, from, resources));
    std::unordered_map<std::uint64_t, std::pair<Generation, Point>> seen;
    Population cellsSeen = 0;
    for (Generation elapsed = 0; elapsed <= search.patience && cellsSeen < search.mostCellsSeen;
         elapsed += search.stride) {
        const World now = automaton->world();
        if (!search.window && !now.cells.isExpandable())
            break;
        const Sighting sighting = sight(now, search);
        const auto before = seen.find(sighting.hash);
        if (before != seen.end() && elapsed - before->second.first <= search.longest)
            return Recurrence{now, elapsed - before->second.first, sighting.corner - before->second.second,
                              search.seesColors};
        seen[sighting.hash] = {elapsed, sighting.corner};
        cellsSeen += search.window ? std::min<Population>(now.cells.population(), search.window->area())
                                   : now.cells.population();
        advanceOrThrow(*automaton, search.stride, task);
    }
    return {automaton->world()};
}

/// A window is not the whole world, so what has come back once may not go on doing so.
bool goesOn(const Recurrence &found, const Search &search, Resources resources, Task *task)
{
    const auto automaton = orThrow(makeAutomaton(Engine::Auto, found.start, resources));
    const std::uint64_t first = sight(found.start, search).hash;
    for (Generation elapsed = 0; elapsed < 2 * search.longest; elapsed += found.period) {
        advanceOrThrow(*automaton, found.period, task);
        if (sight(automaton->world(), search).hash != first)
            return false;
    }
    return true;
}

} // namespace

Recurrence findRecurrence(const World &world, Generation longest, const std::optional<Rect> &window,
                          Resources resources, Task *task)
{
    constexpr Generation timeForColors = 20'000;
    if (const Recurrence shape = watchFor(world, {1, longest, 2 * longest}, resources, task); shape.period) {
        const Search colors{shape.period, longest, std::max(timeForColors, 2 * longest), true};
        const Recurrence colored = watchFor(shape.start, colors, resources, task);
        return colored.period ? colored : shape;
    }
    if (window) {
        const Search inWindow{1, longest, 4 * longest, true, window};
        Recurrence found = watchFor(world, inWindow, resources, task);
        if (found.period && goesOn(found, inWindow, resources, task))
            return found;
    }
    return {world};
}

Recurrence firstRecurrence(const World &world, Generation patience, Task *task, Resources resources)
{
    return watchFor(world, {.longest = patience, .patience = patience, .mostCellsSeen = 60'000'000},
                    resources, task);
}

} // namespace rainbow
