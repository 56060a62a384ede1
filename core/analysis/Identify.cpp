#include "core/analysis/Identify.h"
#include "core/analysis/Lifespan.h"
#include "core/analysis/Recurrence.h"
#include "core/library/Library.h"

#include "core/model/ValueText.h"
#include "core/model/pattern/PatternEdits.h"

#include <numeric>

namespace rainbow {
namespace {

Identity describeCycle(Experiment &experiment, const World &world, const Cycle &cycle, Task *task,
                       Resources resources)
{
    Identity identity{cycle.period == 1 ? Identity::Kind::StillLife : Identity::Kind::Oscillator, cycle,
                      hasCensus(world.rule) ? experiment.apgcode(world.cells, cycle) : QString()};
    if (cycle.moves())
        identity.kind = Identity::Kind::Spaceship;
    identity.census = hasCensus(world.rule) ? takeCensus(world, task, resources) : std::nullopt;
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

/// The period in which the population has gained the same amount for the latter half of a long run, as a
/// gun's does. Following that to the limit would take many seconds, and almost never tell more.
std::optional<Generation> steadyGrowthPeriod(const std::vector<Population> &populations)
{
    constexpr std::size_t longEnough = 10'000;
    constexpr std::size_t longestPeriod = 1200;
    if (populations.size() < longEnough)
        return {};
    const std::size_t last = populations.size() - 1;
    for (std::size_t period = 1; period <= longestPeriod; ++period) {
        if (populations[last] <= populations[last - period])
            continue;
        const Population gain = populations[last] - populations[last - period];
        std::size_t at = last;
        while (at > last / 2 && populations[at] == populations[at - period] + gain)
            --at;
        if (at == last / 2)
            return period;
    }
    return {};
}

/// With no census to take, only the whole world can be seen to repeat.
Identity followWhole(const World &world, Task *task, Resources resources)
{
    constexpr Generation patience = 20'000;
    const World plain{recolored(world.cells, white), world.rule, Inheritance::None, world.generation};
    const Recurrence found = firstRecurrence(plain, patience, task, resources);
    if (found.period == 0)
        return {.generation = found.start.generation};
    const Generation first = found.start.generation - found.period;
    if (found.start.cells.isEmpty() && found.period <= 2) {
        const bool staysEmpty =
            Experiment(world.rule, found.start.generation, task, resources).after({}, 1).isEmpty();
        if (staysEmpty)
            return {.kind = Identity::Kind::Dies, .generation = first};
    }
    if (first > world.generation)
        return {.kind = Identity::Kind::Settles, .generation = first};
    Experiment experiment(world.rule, world.generation, task, resources);
    return describeCycle(experiment, plain, {found.period, found.displacement}, task, resources);
}

QString describe(const Growth &growth)
{
    QStringList parts;
    for (const auto &[code, count] : growth.emits.asKeyValueRange()) {
        const LibraryEntry *entry = libraryEntryFor(code, Rule());
        parts << QString("%1 (%2)").arg(entry ? Tr::data(entry->name) : code).arg(count);
    }
    const QString period = grouped(growth.cycle.period);
    if (growth.type == Growth::Type::Gun)
        return Tr::tr("A gun of period %1. Each period it emits %2.").arg(period, parts.join(", "));
    return (growth.type == Growth::Type::Rake
                ? Tr::tr("A rake of period %1 that moves at %2. Each period it emits %3.")
                : Tr::tr("A puffer of period %1 that moves at %2. Each period it leaves %3."))
        .arg(period, speedOf(growth.cycle), parts.join(", "));
}

Identity follow(const World &world, Patience patience, Task *task, Resources resources)
{
    Experiment experiment(world.rule, world.generation, task, resources);
    experiment.start(world.cells);
    std::vector<Population> populations{world.cells.population()};
    const auto step = [&] {
        experiment.advance();
        populations.push_back(experiment.now().population());
    };
    Population cellSteps = 0;
    for (Generation nextLook = 64;
         experiment.elapsed() < patience.generations && cellSteps < patience.cellSteps;) {
        if (populations.back() == 0)
            return {.kind = Identity::Kind::Dies, .generation = world.generation + experiment.elapsed()};
        step();
        cellSteps += populations.back();
        if (const auto cycle = experiment.recurrence())
            return describeCycle(experiment, world, *cycle, task, resources);
        if (experiment.elapsed() < nextLook)
            continue;
        const World now{experiment.now().snapshot(), world.rule, Inheritance::None,
                        world.generation + experiment.elapsed()};
        if (const std::optional<Generation> period = steadyGrowthPeriod(populations))
            return {.generation = now.generation, .growth = findGrowth(now, *period, task, resources)};
        Task::report(
            task,
            std::max<double>(experiment.elapsed(),
                             static_cast<double>(cellSteps * patience.generations) / patience.cellSteps),
            patience.generations);
        nextLook += nextLook / 4;
        const std::optional<Generation> period = tailPeriod(populations);
        std::optional<Census> census = period ? takeCensus(now, task, resources) : std::nullopt;
        if (period && !census)
            census = asOneObject(now, *period, task, resources);
        if (!census)
            continue;
        for (Generation i = 0; i < census->period; ++i) {
            step();
            if (const auto cycle = experiment.recurrence())
                return describeCycle(experiment, world, *cycle, task, resources);
        }
        const Generation earliest =
            std::min(world.generation + startOfRepeats(populations, census->period), now.generation);
        const Generation settled =
            settlingGeneration(world, *census, now.generation, earliest, task, resources);
        return {.kind = Identity::Kind::Settles,
                .generation = settled,
                .census = std::move(census),
                .censusGeneration = now.generation};
    }
    return {.generation = world.generation + experiment.elapsed()};
}

} // namespace

bool hasCensus(const Rule &rule)
{
    return rule.law().fades() && rule.states() == 2 && rule.law().isLocal() && !rule.law().fillsEmptySpace();
}

Result<Identity> identify(const World &world, Task *task, Resources resources, Patience patience)
{
    const World plain = withoutMarks(world);
    return attempt([&] {
        return hasCensus(plain.rule) ? follow(plain, patience, task, resources)
                                     : followWhole(plain, task, resources);
    });
}

bool hasSettled(const World &world, Task *task, Resources resources)
{
    const World plain = withoutMarks(world);
    constexpr std::size_t lookAhead = 400;
    Experiment experiment(plain.rule, plain.generation, task, resources);
    std::vector<Population> populations;
    for (experiment.start(plain.cells); populations.size() < lookAhead; experiment.advance())
        populations.push_back(experiment.now().population());
    const std::optional<Generation> period = tailPeriod(populations);
    return period && startOfRepeats(populations, *period) == 0 &&
           (!hasCensus(plain.rule) || takeCensus(plain, task, resources));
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
        return Tr::tr("An oscillator of period %1.").arg(grouped(cycle.period));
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
    if (identity.growth)
        return describe(*identity.growth);
    return Tr::tr("Unknown: by generation %1 it has not repeated, died or settled.")
        .arg(grouped(identity.generation));
}

} // namespace rainbow
