#include "core/analysis/Measures.h"

#include "core/analysis/Orientations.h"
#include "core/model/pattern/PatternBuilder.h"

namespace rainbow {
namespace {

/// Calls visit(position, the state before, the state after) where they differ. Both are in reading order.
template <class Visit>
void forEachChange(const std::vector<PlacedCell> &before, const std::vector<PlacedCell> &after, Visit visit)
{
    auto old = before.begin();
    for (const PlacedCell &cell : after) {
        for (; old != before.end() && old->position < cell.position; ++old)
            visit(old->position, stateOf(old->cell), 0U);
        const unsigned was = old != before.end() && old->position == cell.position ? stateOf(old++->cell) : 0;
        if (was != stateOf(cell.cell))
            visit(cell.position, was, stateOf(cell.cell));
    }
    for (; old != before.end(); ++old)
        visit(old->position, stateOf(old->cell), 0U);
}

/// When a cell takes a state.
struct Switch {
    std::uint32_t generation;
    std::uint32_t state;
};
using Switches = std::unordered_map<Point, std::vector<Switch>, PointHash>;

Generation periodOf(const std::vector<Switch> &switches, Generation whole)
{
    const Generation count = std::ssize(switches);
    for (Generation repeats = count / 2; repeats > 1; --repeats) {
        const auto comesAgain = [period = whole / repeats](Switch earlier, Switch later) {
            return later.state == earlier.state && later.generation - earlier.generation == period;
        };
        if (count % repeats == 0 && whole % repeats == 0 &&
            std::equal(switches.begin(), switches.end() - count / repeats, switches.begin() + count / repeats,
                       comesAgain))
            return whole / repeats;
    }
    return whole;
}

Anatomy anatomyOf(const std::vector<PlacedCell> &start, const Switches &switches, Generation period,
                  double heat)
{
    std::map<Generation, std::vector<Point>> places;
    for (const auto &[place, own] : switches)
        places[periodOf(own, period)].push_back(place);
    Anatomy anatomy;
    anatomy.rotor = switches.size();
    const std::size_t withWholePeriod = places.contains(period) ? places[period].size() : 0;
    for (const PlacedCell &cell : start) {
        if (!switches.contains(cell.position)) {
            places[1].push_back(cell.position);
            ++anatomy.stator;
        }
    }
    for (const auto &[own, cells] : places)
        anatomy.cellsByPeriod[own] = patternOf(cells);
    const auto all = static_cast<double>(anatomy.rotor + anatomy.stator);
    anatomy.volatility = static_cast<double>(anatomy.rotor) / all;
    anatomy.strictVolatility = static_cast<double>(withWholePeriod) / all;
    anatomy.temperature = heat / all;
    return anatomy;
}

} // namespace

std::optional<Measures> measure(const World &world, const Cycle &cycle, Task *task, Resources resources)
{
    const World plain = withoutMarks(world);
    const Rule &rule = plain.rule;
    if (plain.cells.isEmpty() || plain.cells.population() * cycle.period > Measures::mostCellSteps)
        return {};
    Experiment experiment(rule, plain.generation, task, resources);
    experiment.start(plain.cells);
    const std::vector<PlacedCell> start = experiment.now().snapshot().toCells();
    const std::vector<Orientation> orientations = orientationsOfGrid(rule.law());

    Measures measures;
    measures.mod = cycle.period;
    measures.minPopulation = experiment.now().population();
    TransitionsInUse transitions(rule);
    Switches switches;
    Rect envelope;
    for (std::vector<PlacedCell> before = start; experiment.elapsed() < cycle.period;) {
        transitions.add(experiment.now().snapshot());
        experiment.advance();
        const Generation now = experiment.elapsed();
        std::vector<PlacedCell> after = experiment.now().snapshot().toCells();
        forEachChange(before, after, [&](Point place, unsigned from, unsigned to) {
            measures.heat += rule.law().live[from] != rule.law().live[to] ? 1 : 0;
            if (!cycle.moves())
                switches[place].push_back({static_cast<std::uint32_t>(now), to});
        });
        const auto isStartTurned = [&](Orientation how) { return isSameShape(oriented(after, how), start); };
        if (now < measures.mod && cycle.period % now == 0 && rule.stepsAlikeAfter(now) &&
            after.size() == start.size() && std::ranges::any_of(orientations, isStartTurned))
            measures.mod = now;
        measures.minPopulation = std::min(measures.minPopulation, experiment.now().population());
        measures.maxPopulation = std::max(measures.maxPopulation, experiment.now().population());
        envelope = cycle.moves() ? experiment.now().bounds() : envelope.united(experiment.now().bounds());
        measures.box = {std::max(measures.box.x, envelope.width), std::max(measures.box.y, envelope.height)};
        before = std::move(after);
        Task::report(task, static_cast<double>(now), static_cast<double>(cycle.period));
    }
    measures.heat /= static_cast<double>(cycle.period);
    if (!cycle.moves())
        measures.anatomy = anatomyOf(start, switches, cycle.period, measures.heat);
    measures.plainRules = transitions.plainRange();
    measures.isotropicRules = transitions.isotropicRange();
    return measures;
}

} // namespace rainbow
