#include "core/analysis/Identify.h"

#include "core/model/ValueText.h"
#include "core/model/pattern/PatternEdits.h"

#include <QLocale>

#include <numeric>

namespace rainbow {
namespace {

bool isIdentifiable(const Rule &rule)
{
    return rule.law().as<FadingLaw>() && rule.states() == 2 && rule.law().isLocal() &&
           !rule.law().fillsEmptySpace();
}

Identity describeCycle(Lab &lab, const World &world, const Cycle &cycle, Task *task)
{
    Identity identity{cycle.period == 1 ? Identity::Kind::StillLife : Identity::Kind::Oscillator, cycle,
                      lab.apgcode(world.cells, cycle)};
    if (cycle.moves())
        identity.kind = Identity::Kind::Spaceship;
    for (lab.start(world.cells); lab.elapsed() < cycle.period;) {
        const Pattern before = lab.now().snapshot();
        lab.advance();
        const Pattern after = lab.now().snapshot();
        identity.heat +=
            static_cast<double>(without(before, after).population() + without(after, before).population()) /
            cycle.period;
    }
    identity.census = takeCensus(world, task);
    identity.censusGeneration = world.generation;
    return identity;
}

/// The first index from which `populations` repeats with `period`.
Generation startOfRepeats(const std::vector<Population> &populations, Generation period)
{
    auto first = static_cast<Generation>(populations.size()) - period;
    while (first > 0 && populations[first - 1] == populations[first - 1 + period])
        --first;
    return first;
}

/// Whether the population has gained the same amount in every period for the latter half of a long run, as a
/// gun's does. Following that to the limit would take many seconds, and almost never tell more.
bool growsSteadily(const std::vector<Population> &populations)
{
    constexpr std::size_t longEnough = 10'000;
    constexpr std::size_t longestPeriod = 1200;
    if (populations.size() < longEnough)
        return false;
    const std::size_t last = populations.size() - 1;
    for (std::size_t period = 1; period <= longestPeriod; ++period) {
        if (populations[last] <= populations[last - period])
            continue;
        const Population gain = populations[last] - populations[last - period];
        std::size_t at = last;
        while (at > last / 2 && populations[at] == populations[at - period] + gain)
            --at;
        if (at == last / 2)
            return true;
    }
    return false;
}

/// The census tells objects apart by a short look, and so misses one whose parts meet only now and then, as a
/// gun and its eater do.
std::optional<Census> asOneObject(const World &world, Generation period, Task *task)
{
    Lab lab(world.rule, world.generation, task);
    const std::optional<Cycle> cycle = lab.findCycle(world.cells, 4 * period);
    if (!cycle)
        return {};
    CensusObject object{{}, world.cells.bounds(), lab.apgcode(world.cells, *cycle), *cycle};
    for (const PlacedCell &placed : world.cells.toCells())
        object.cells.push_back(placed.position);
    return Census{{object}, cycle->period};
}

Identity follow(const World &world, Task *task)
{
    constexpr Population mostCellSteps = 5'000'000'000;
    Lab lab(world.rule, world.generation, task);
    lab.start(world.cells);
    std::vector<Population> populations{world.cells.population()};
    const auto step = [&] {
        lab.advance();
        populations.push_back(lab.now().population());
    };
    Population cellSteps = 0;
    for (Generation nextLook = 64; lab.elapsed() < Identity::mostGenerations && cellSteps < mostCellSteps;) {
        if (populations.back() == 0)
            return {.kind = Identity::Kind::Dies, .generation = world.generation + lab.elapsed()};
        step();
        cellSteps += populations.back();
        if (const auto cycle = lab.recurrence())
            return describeCycle(lab, world, *cycle, task);
        if (lab.elapsed() < nextLook)
            continue;
        if (growsSteadily(populations))
            break;
        Task::report(
            task,
            std::max<double>(lab.elapsed(),
                             static_cast<double>(cellSteps * Identity::mostGenerations) / mostCellSteps),
            Identity::mostGenerations);
        nextLook += nextLook / 4;
        const World now{lab.now().snapshot(), world.rule, Inheritance::None,
                        world.generation + lab.elapsed()};
        const std::optional<Generation> period = tailPeriod(populations);
        std::optional<Census> census = period ? takeCensus(now, task) : std::nullopt;
        if (period && !census)
            census = asOneObject(now, *period, task);
        if (!census)
            continue;
        for (Generation i = 0; i < census->period; ++i) {
            step();
            if (const auto cycle = lab.recurrence())
                return describeCycle(lab, world, *cycle, task);
        }
        const Generation settled = world.generation + startOfRepeats(populations, census->period);
        return {.kind = Identity::Kind::Settles,
                .generation = settled,
                .census = std::move(census),
                .censusGeneration = now.generation};
    }
    return {.generation = world.generation + lab.elapsed()};
}

} // namespace

Outcome<Identity> identify(const World &world, Task *task)
{
    const World plain = withoutMarks(world);
    if (!isIdentifiable(plain.rule))
        return failure(Tr::tr("only patterns in rules with two states and range 1 can be identified"));
    return attempt([&] { return follow(plain, task); });
}

bool hasSettled(const World &world, Task *task)
{
    const World plain = withoutMarks(world);
    constexpr std::size_t lookAhead = 400;
    Lab lab(plain.rule, plain.generation, task);
    std::vector<Population> populations;
    for (lab.start(plain.cells); populations.size() < lookAhead; lab.advance())
        populations.push_back(lab.now().population());
    const std::optional<Generation> period = tailPeriod(populations);
    return period && startOfRepeats(populations, *period) == 0 &&
           (!isIdentifiable(plain.rule) || takeCensus(plain, task));
}

QString speedOf(const Cycle &cycle)
{
    const Coord far = std::max(std::abs(cycle.displacement.x), std::abs(cycle.displacement.y));
    const Coord near = std::min(std::abs(cycle.displacement.x), std::abs(cycle.displacement.y));
    if (near && near != far)
        return Tr::tr("%1 oblique").arg(QString("(%1,%2)c/%3").arg(far).arg(near).arg(cycle.period));
    const Coord common = std::gcd(far, cycle.period);
    const QString speed = (far > common ? QString::number(far / common) : "") + 'c' +
                          (cycle.period > common ? '/' + QString::number(cycle.period / common) : "");
    return (near ? Tr::tr("%1 diagonal") : Tr::tr("%1 orthogonal")).arg(speed);
}

QString describe(const Identity &identity)
{
    const Cycle cycle = identity.cycle.value_or(Cycle{});
    switch (identity.kind) {
    case Identity::Kind::StillLife:
        return Tr::tr("A still life.");
    case Identity::Kind::Oscillator:
        return Tr::tr("An oscillator of period %1 and heat %2.")
            .arg(grouped(cycle.period), QLocale().toString(identity.heat, 'g', 4));
    case Identity::Kind::Spaceship:
        return Tr::tr("A spaceship of period %1 that moves by (%2, %3): %4.")
            .arg(grouped(cycle.period))
            .arg(cycle.displacement.x)
            .arg(cycle.displacement.y)
            .arg(speedOf(cycle));
    case Identity::Kind::Dies:
        return Tr::tr("It dies at generation %1.").arg(grouped(identity.generation));
    case Identity::Kind::Settles:
        return Tr::tr("It settles at generation %1.").arg(grouped(identity.generation));
    case Identity::Kind::Unknown:
        break;
    }
    return Tr::tr("Unknown: by generation %1 it has not repeated, died or settled.")
        .arg(grouped(identity.generation));
}

} // namespace rainbow
