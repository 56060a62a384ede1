#include "core/analysis/Growth.h"

#include "core/model/pattern/Clusters.h"
#include "core/model/pattern/PatternBuilder.h"
#include "core/model/pattern/PatternEdits.h"

namespace rainbow {
namespace {

/// Around each group of loose cells.
std::vector<Rect> enginesAmong(const std::vector<Point> &loose)
{
    const Clusters clusters(patternOf(loose), 150);
    std::map<std::size_t, Rect> places;
    for (std::size_t run = 0; run < clusters.runs().size(); ++run)
        places[clusters.firstRunOf(run)] =
            places[clusters.firstRunOf(run)].united(clusters.runs()[run].grown(3));
    std::vector<Rect> engines;
    engines.reserve(places.size());
    for (const auto &entry : places)
        engines.push_back(entry.second);
    return engines;
}

/// How far what lies in `place` has moved, if it is there again after each of some periods.
std::optional<Point> wayOf(const Rect &place, const Pattern &start, const std::array<Pattern, 3> &later,
                           Generation period)
{
    const Pattern engine = cropped(start, place);
    const std::vector<PlacedCell> cells = engine.toCells();
    for (const PlacedCell &candidate : cropped(later[0], place.grown(period)).toCells()) {
        const Point by = candidate.position - cells.front().position;
        if (!std::ranges::all_of(cells,
                                 [&](const PlacedCell &cell) { return later[0].at(cell.position + by); }))
            continue;
        Point moved;
        const auto isThere = [&](const Pattern &world) {
            moved = moved + by;
            return cropped(world, place.translated(moved)) == translated(engine, moved);
        };
        if (std::all_of(later.begin(), later.end(), isThere))
            return by;
    }
    return {};
}

std::optional<Growth> growthBetween(const PartialCensus &before, const PartialCensus &after,
                                    const Cycle &cycle, Generation generation)
{
    Growth growth{cycle.moves() ? Growth::Type::Rake : Growth::Type::Gun, cycle, {}, generation};
    for (const CensusObject &object : after.objects)
        ++growth.emits[object.code()];
    for (const CensusObject &object : before.objects)
        --growth.emits[object.code()];
    growth.emits.removeIf([](const auto &entry) { return entry.value() == 0; });
    if (growth.emits.isEmpty() || after.loose.size() != before.loose.size() ||
        std::ranges::min(growth.emits.values()) < 0)
        return {};
    QMap<QString, int> wanted = growth.emits;
    for (const CensusObject &object : after.objects) {
        if (wanted[object.code()]-- > 0)
            growth.emitted.push_back(object);
    }
    const auto stays = [](const QString &code) { return !code.startsWith("xq"); };
    if (cycle.moves() && std::ranges::any_of(growth.emits.keys(), stays))
        growth.type = Growth::Type::Puffer;
    return growth;
}

std::optional<Growth> growthFrom(const World &world, Generation step, Task *task, Resources resources)
{
    constexpr Generation mostSteps = 12;
    const PartialCensus census = takePartialCensus(world, task, resources);
    const std::vector<Rect> engines = enginesAmong(census.loose);
    Experiment experiment(world.rule, world.generation, task, resources);
    for (Generation period = step; period <= mostSteps * step && !engines.empty(); period += step) {
        std::array<Pattern, 3> later;
        experiment.start(world.cells);
        for (Pattern &cells : later) {
            experiment.advance(period);
            cells = experiment.now().snapshot();
        }
        const auto way = [&](const Rect &place) { return wayOf(place, world.cells, later, period); };
        if (!std::ranges::all_of(engines, [&](const Rect &place) { return way(place).has_value(); }))
            continue;
        const World next{later[0], world.rule, Inheritance::None, world.generation + period};
        return growthBetween(census, takePartialCensus(next, task, resources),
                             {period, *way(engines.front())}, next.generation);
    }
    return {};
}

} // namespace

std::optional<Growth> findGrowth(const World &world, Generation step, Task *task, Resources resources)
{
    constexpr Population mostCells = 200'000;
    if (world.cells.population() > mostCells || !world.rule.grid().isUnbounded())
        return {};
    // In some phases an engine's parts would each be an object alone, or it touches what it has made.
    Experiment experiment(world.rule, world.generation, task, resources);
    for (const Generation later : {0, 7, 18}) {
        const World now{experiment.after(world.cells, later), world.rule, Inheritance::None,
                        world.generation + later};
        if (std::optional<Growth> growth = growthFrom(now, step, task, resources))
            return growth;
    }
    return {};
}

} // namespace rainbow
