#include "core/ancestry/CellStory.h"

#include "core/model/pattern/PatternEdits.h"

namespace rainbow {
namespace {

std::vector<PlacedCell> parentsIn(const World &world, Point position)
{
    std::vector<PlacedCell> parents;
    ParentFinder(world).forEachParent(
        position, [&](Point place) { return stateOf(world.cells.at(place)); },
        [&](Point place) {
            parents.push_back({place, world.cells.at(place)});
        });
    return parents;
}

Rect squareOf(Point position)
{
    return {position.x, position.y, 1, 1};
}

/// One cell, watched through a stretch of time in which there is no edit.
struct CellSpan {
    Cell last = deadCell; ///< Before any edit at the end.
    std::optional<Generation> lastBirth;
    Cell newborn = deadCell; ///< As it was then.
};

CellSpan watch(const Past &past, Point position, Generation start, Generation end, Task *task)
{
    const auto automaton = past.replay(start, squareOf(position), end, task);
    Samples samples;
    const auto look = [&] {
        automaton->sample({position, 1, 1, 0}, samples);
        return samples.cells[0];
    };
    CellSpan stretch{look(), {}};
    while (automaton->generation() < end) {
        advanceOrThrow(*automaton, 1, task);
        const Cell before = std::exchange(stretch.last, look());
        if (automaton->rule().law().takesNewColor(stateOf(before), stateOf(stretch.last))) {
            stretch.lastBirth = automaton->generation();
            stretch.newborn = stretch.last;
        }
    }
    return stretch;
}

CellStory storyOfDeadCell(const Past &past, Point position, Task *task)
{
    const World &now = past.present();
    const Forecast next = forecastOf(past, squareOf(position), task);
    if (next.births.empty())
        return {CellStory::Kind::Dead, position, black, now.generation, parentsIn(now, position)};
    return {CellStory::Kind::AboutToBeBorn, position,       colorOf(next.births[0].cell), now.generation + 1,
            parentsIn(now, position),       now.inheritance};
}

} // namespace

CellStory storyOf(const Past &past, Point position, Task *task)
{
    using Kind = CellStory::Kind;
    const Generation now = past.present().generation;
    const Cell cell = past.present().cells.at(position);
    if (cell == deadCell)
        return storyOfDeadCell(past, position, task);

    // Most cells are young, so it looks back in stretches that start short.
    Generation end = now;
    for (Generation length = 16; end > past.earliest();
         length = std::min(length * 4, CellStory::longestLookBack)) {
        if (now - end >= CellStory::longestLookBack)
            return {Kind::TooOld, position, colorOf(cell), end};
        const Generation start =
            std::max({past.latestBefore(end - 1).generation, end - length, now - CellStory::longestLookBack});
        const CellSpan stretch = watch(past, position, start, end, task);
        if (stretch.last == deadCell || colorOf(stretch.last) != colorOf(cell))
            return {Kind::Edited, position, colorOf(cell), end};
        if (const std::optional<Generation> birth = stretch.lastBirth) {
            const World before = past.replay(*birth - 1, squareOf(position), *birth, task)->world();
            const bool hasParents = before.rule.law().isLive(stretch.newborn);
            return {Kind::Born,
                    position,
                    colorOf(cell),
                    *birth,
                    hasParents ? parentsIn(before, position) : std::vector<PlacedCell>(),
                    before.inheritance};
        }
        end = start;
    }
    return {Kind::Founder, position, colorOf(cell), end};
}

Forecast forecastOf(const Past &past, const Rect &area, Task *task)
{
    const World &now = past.present();
    const auto automaton = past.replay(now.generation, area, now.generation + 1, task);
    advanceOrThrow(*automaton, 1, task);
    const Pattern before = liveCellsOf(cropped(now.cells, area), now.rule);
    const Pattern after = liveCellsOf(cropped(automaton->snapshot(), area), now.rule);
    Forecast forecast{without(after, before).toCells(), {}};
    for (const PlacedCell &dying : without(before, after).toCells())
        forecast.deaths.push_back(dying.position);
    return forecast;
}

} // namespace rainbow
