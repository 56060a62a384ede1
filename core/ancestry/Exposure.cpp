#include "core/ancestry/Exposure.h"

#include "core/ancestry/Past.h"
#include "core/base/Stopwatch.h"

namespace rainbow {
namespace {

constexpr int mostExposureMegabytes = 256;
/// A forecast from less work than this is mostly chance.
constexpr double secondsBeforeForecast = 1;

[[noreturn]] void throwTooVast(const QString &reason)
{
    throw Failure(ErrorKind::Limit, Tr::tr("this run is too vast for a long exposure: %1").arg(reason));
}

} // namespace

void TimeLimit::spend(double seconds, Generation gained, Generation left)
{
    m_spent = left > 0 ? m_spent + seconds : 0;
    m_gained = left > 0 ? m_gained + static_cast<double>(gained) : 0;
    if (m_spent > secondsBeforeForecast && m_spent * static_cast<double>(left) > m_most * m_gained)
        throwTooVast(Tr::tr("visiting every generation would take more than %1 seconds").arg(m_most));
}

Population exposureBytes(const Pattern &places)
{
    return places.population() * sizeof(Cell) + places.blockCount() * sizeof(Block);
}

Pattern requireExposable(const Pattern &places)
{
    if (exposureBytes(places) > Population{mostExposureMegabytes} << 20)
        throwTooVast(
            Tr::tr("the places that have been live would take more than %1 MB").arg(mostExposureMegabytes));
    return places;
}

bool advanceExposing(Automaton &automaton, Generation target, TimeLimit &limit, const Monitor &monitor)
{
    for (bool goesOn = true; goesOn && automaton.generation() < target;) {
        const Stopwatch clock;
        const Generation before = automaton.generation();
        orThrow(automaton.advance(target - before, [&](const Progress &progress) {
            goesOn = goesOn && (!monitor || monitor(progress));
            return goesOn && clock.seconds() < secondsBeforeForecast;
        }));
        limit.spend(clock.seconds(), automaton.generation() - before, target - automaton.generation());
        if (clock.seconds() >= secondsBeforeForecast)
            requireExposable(automaton.exposure());
    }
    return automaton.generation() == target;
}

void runOrThrow(Automaton &automaton, Generation target, Task *task)
{
    TimeLimit limit(TimeLimit::secondsForExport);
    if (automaton.isExposing())
        advanceExposing(automaton, target, limit,
                        [task](const Progress &) { return !task || !task->isCancelled(); });
    advanceOrThrow(automaton, task && task->isCancelled() ? 0 : target - automaton.generation(), task);
}

ExposureReplay::ExposureReplay(const World &from, const Pattern &earlier, Resources resources)
    : m_resources(resources)
{
    take(from, earlier);
}

void ExposureReplay::take(const World &world, const Pattern &earlier)
{
    requireExposable(world.cells);
    if (m_automaton && world.rule == m_automaton->rule() && world.inheritance == m_automaton->inheritance())
        orThrow(m_automaton->load(world.cells, world.generation));
    else
        m_automaton = orThrow(makeAutomaton(Engine::Auto, world, m_resources));
    m_automaton->beginExposure(earlier);
}

bool ExposureReplay::advanceTo(Generation goal, const EditHistory &history, TimeLimit &limit,
                               const Monitor &monitor)
{
    for (const Checkpoint &edit : history.edits) {
        const Generation when = edit.world.generation;
        if (when <= m_automaton->generation() || when > goal)
            continue;
        // What an edit has removed was never part of its generation.
        if (!advanceExposing(*m_automaton, when - 1, limit, monitor))
            return false;
        take(edit.world, m_automaton->exposure());
        if (monitor && !monitor({when}))
            return when == goal;
    }
    return advanceExposing(*m_automaton, goal, limit, monitor);
}

Pattern exposureOf(const EditHistory &history, Generation generation, Resources resources, Task *task,
                   TimeLimit limit)
{
    const auto length = static_cast<double>(generation - history.earliest());
    ExposureReplay replay(history.edits.front().world, {}, resources);
    replay.advanceTo(generation, history, limit, [&](const Progress &progress) {
        if (task)
            task->setFractionDone(static_cast<double>(progress.generation - history.earliest()) / length);
        return !task || !task->isCancelled();
    });
    Task::report(task, 1, 1);
    return requireExposable(replay.automaton().exposure());
}

} // namespace rainbow
