#include "core/pieces/Phasing.h"

#include "core/ancestry/Past.h"
#include "core/choice/EngineChoice.h"
#include "core/model/PointHash.h"
#include "core/model/pattern/PatternEdits.h"
#include <unordered_set>

namespace rainbow {
namespace {

std::unique_ptr<Automaton> runAlone(World piece, Resources resources)
{
    constexpr Population mostCells = 1'000'000;
    if (piece.cells.population() > mostCells)
        throwTooLarge();
    piece.rule = orThrow(piece.rule.withGrid({}));
    return orThrow(makeAutomaton(Engine::Auto, piece, {1, resources.memoryBytes}));
}

Pattern nextOf(World world, const Pattern &cells, Resources resources)
{
    world.cells = cells;
    const auto automaton = orThrow(makeAutomaton(Engine::Auto, world, resources));
    orThrow(automaton->advance(1));
    return automaton->snapshot();
}

} // namespace

Pattern aloneAfter(const World &piece, Generation count, Resources resources)
{
    const auto automaton = runAlone(piece, resources);
    orThrow(automaton->advance(count));
    return automaton->snapshot();
}

std::optional<Pattern> previousPhase(const World &piece, Resources resources)
{
    constexpr Generation longest = 2048;
    constexpr Population mostCellSteps = 4'000'000;
    const auto automaton = runAlone(piece, resources);
    const Pattern shape = recolored(piece.cells, white);
    Population cellSteps = 0;
    for (Generation period = 1; period <= longest && cellSteps < mostCellSteps; ++period) {
        const Pattern before = automaton->snapshot();
        orThrow(automaton->advance(1));
        const Pattern now = automaton->snapshot();
        cellSteps += now.population();
        const Point moved = now.bounds().topLeft() - shape.bounds().topLeft();
        if (now.population() == shape.population() && piece.rule.stepsAlikeAfter(period) &&
            recolored(translated(now, -moved), white) == shape)
            return translated(before, -moved);
    }
    return {};
}

Edit advanceInside(const Rect &area, const std::shared_ptr<Rect> &reached, Resources resources)
{
    return {Tr::tr("Advance Selection"), [area, reached, resources](World &world) {
                const Pattern next = nextOf(world, cropped(world.cells, area), resources);
                *reached = area.united(next.bounds());
                world.cells = overlaid(erased(world.cells, area), next);
                return QString();
            }};
}

Edit advanceOutside(const Rect &area, Resources resources)
{
    return {Tr::tr("Advance Outside"), [area, resources](World &world) {
                world.cells = overlaid(erased(nextOf(world, erased(world.cells, area), resources), area),
                                       cropped(world.cells, area));
                return QString();
            }};
}

Pattern futureIn(const Rect &area, const World &world, Generation count, Resources resources, Task *task)
{
    const Generation then = world.generation + std::min(count, maxGeneration - world.generation);
    return cropped(Past{{world}, resources}.replay(then, area, then, task)->snapshot(), area);
}

Rect objectAt(Point place, const World &world)
{
    constexpr std::size_t mostCells = 200'000;
    constexpr int widestGap = 12;
    const Law &law = world.rule.law();
    // Under History, where cells have been would join everything.
    const auto counts = [&](Point p) {
        const Cell cell = world.cells.at(p);
        return law.countsOnlyOddStates() ? law.isLive(cell) : cell != deadCell;
    };
    std::unordered_set<Point, PointHash> found;
    std::vector<Point> waiting;
    const auto lookAround = [&](Point middle, int reach) {
        const Rect near = Rect::spanning(middle, middle).grown(reach);
        for (Point p = near.topLeft(); p.y <= near.bottom(); ++p.y) {
            for (p.x = near.x; p.x <= near.right(); ++p.x) {
                if (counts(p) && found.insert(p).second)
                    waiting.push_back(p);
            }
        }
    };
    lookAround(place, counts(place) ? 0 : 1);
    Rect box;
    while (!waiting.empty()) {
        if (found.size() > mostCells)
            throwTooLarge();
        const Point cell = waiting.back();
        waiting.pop_back();
        box = box.united(Rect::spanning(cell, cell));
        lookAround(cell, std::min(2 * law.reach(), widestGap));
    }
    return box;
}

} // namespace rainbow
