#include "core/simulation/Worker.h"

#include "core/model/Keywords.h"
#include "core/model/ValueText.h"

namespace rainbow {
namespace {

constexpr qint64 nsPerMs = 1'000'000;
constexpr qint64 frameMs = 16;
constexpr qint64 longSliceMs = 60;
constexpr int highestStepPower = 60;

} // namespace

Worker::Worker(Mailbox &mailbox, Resources resources)
    : m_mailbox(mailbox), m_resources(resources.withDefaults()),
      m_automaton(makeAutomaton(Engine::Auto, World{}, m_resources).value()),
      m_publisher(mailbox, m_resources.threads)
{
    m_clock.start();
    m_tickTimer.setSingleShot(true);
    m_tickTimer.setTimerType(Qt::PreciseTimer);
    m_publishTimer.setSingleShot(true);
    connect(&m_tickTimer, &QTimer::timeout, this, &Worker::tick);
    connect(&m_publishTimer, &QTimer::timeout, this, [this] { publish(true); });
}

void Worker::guarded(const std::function<void()> &work)
{
    if (const Result<> result = attempt(work); !result)
        emit failed(result.error());
    publishSoon();
}

void Worker::adopt(const World &world)
{
    m_stepEnd.reset();
    const bool isSameGame =
        world.rule == m_automaton->rule() && world.inheritance == m_automaton->inheritance();
    if (isSameGame && m_automaton->load(world.cells, world.generation))
        return;
    auto automaton = makeAutomaton(m_engine, world, m_resources);
    if (automaton) {
        m_automaton = std::move(*automaton);
        return;
    }
    m_automaton = orThrow(makeAutomaton(Engine::Auto, world, m_resources));
    m_engine = Engine::Auto;
    emit remarked(Tr::tr("the engine is automatic again, since %1").arg(automaton.error()));
}

Result<> Worker::open(const World &world)
{
    return attempt([&] {
        adopt(world);
        m_journey.reset();
        setRunning(false);
        m_timeline.restart(m_automaton->world());
        m_revision = 0;
        m_publisher.noteFreshStart();
    });
}

void Worker::announce(const QString &label, const Moment &before, quint64 stroke)
{
    m_stroke = stroke;
    const Moment after = moment();
    emit changed({label, before, after, stroke, before.world.cells.bytesBeyond(after.world.cells)});
}

void Worker::beginJourney(const QString &label, quint64 stroke)
{
    if (!m_journey)
        m_journey = {label, moment(), stroke};
}

void Worker::endJourney()
{
    const std::optional<Journey> journey = std::exchange(m_journey, {});
    if (journey && journey->from.world.generation != m_automaton->generation())
        announce(journey->label, journey->from, journey->stroke);
}

void Worker::edit(const Edit &edit)
{
    guarded([&] {
        const Moment before = moment();
        World world = before.world;
        const QString remark = edit.apply(world);
        const bool restarts = edit.kind == Edit::Kind::NewStart;
        if (world == before.world && (!restarts || m_timeline.furthest() == m_timeline.earliest()))
            return;
        // The generations that pass during a stroke belong to it.
        if (edit.stroke && edit.stroke == m_stroke)
            m_journey.reset();
        endJourney();
        adopt(world);
        m_revision = ++m_lastRevision;
        m_goal.reset();
        restarts ? m_timeline.restart(m_automaton->world()) : m_timeline.recordEdit(m_automaton->world());
        restarts ? m_publisher.noteFreshStart() : m_publisher.noteJump(true);
        m_hyperPower = 0;
        announce(edit.label, before, edit.stroke);
        if (!remark.isEmpty())
            emit remarked(remark);
    });
}

void Worker::restore(const Moment &moment)
{
    guarded([&] {
        const bool isSameStart =
            moment.lineage->start.cells.root() == m_timeline.lineage()->start.cells.root();
        adopt(moment.world);
        m_timeline.restore(moment);
        m_revision = moment.revision;
        m_stroke = 0;
        isSameStart ? m_publisher.noteJump(false) : m_publisher.noteFreshStart();
    });
}

void Worker::setEngine(Engine engine)
{
    guarded([&] {
        m_automaton = orThrow(makeAutomaton(engine, m_automaton->world(), m_resources));
        m_engine = engine;
    });
}

void Worker::setView(const Camera &camera, const Look &look)
{
    m_publisher.setView(camera, look);
    publishSoon();
}

void Worker::setSpeed(Speed speed)
{
    m_speed = speed;
    m_hyperPower = 0;
    m_stepEnd.reset();
    m_nextStepNs = 0;
    if (m_isRunning)
        m_tickTimer.start(0);
}

void Worker::setRunning(bool isRunning)
{
    m_goal.reset();
    m_stepEnd.reset();
    m_isRunning = isRunning;
    m_hyperPower = 0;
    m_rate = 0;
    m_rateStart = m_automaton->generation();
    m_rateStartNs = m_nextStepNs = m_clock.nsecsElapsed();
    isRunning ? m_tickTimer.start(0) : m_tickTimer.stop();
    guarded([this] { endJourney(); });
}

void Worker::step(Generation count)
{
    const Generation from = m_goal.value_or(m_automaton->generation());
    setRunning(false);
    guarded([&] {
        beginJourney(Tr::tr("Step"));
        m_timeline.branchAt(m_automaton->generation());
        m_goal = from + std::min(count, maxGeneration - from);
        pursueGoal(false);
    });
}

void Worker::stepBack()
{
    seek(m_goal.value_or(m_automaton->generation()) - 1, 0);
}

void Worker::seek(Generation generation, quint64 stroke)
{
    setRunning(false);
    guarded([&] {
        beginJourney(Tr::tr("Go to Generation"), stroke);
        generation = std::max(generation, m_timeline.earliest());
        const World &base = m_timeline.latestBefore(generation);
        if (m_automaton->generation() > generation || m_automaton->generation() < base.generation)
            adopt(base);
        m_publisher.noteJump(false);
        m_goal = generation;
        // A scrub has its next position waiting, and need not finish this one.
        pursueGoal(stroke != 0);
    });
}

void Worker::reset()
{
    setRunning(false);
    const World start = m_timeline.lineage()->start;
    if (start.rule == m_automaton->rule() && start.inheritance == m_automaton->inheritance() &&
        m_timeline.earliest() == start.generation) {
        guarded([&] {
            beginJourney(Tr::tr("Reset"));
            adopt(start);
            m_publisher.noteJump(false);
            endJourney();
        });
        return;
    }
    edit({Tr::tr("Reset"),
          [&](World &world) {
              world.cells = trimmedTo(world.rule, start.cells);
              world.generation = start.generation;
              return QString();
          },
          Edit::Kind::NewStart});
}

void Worker::tick()
{
    const Result<> result = attempt([this, before = m_publisher.population()] {
        m_goal ? pursueGoal(true) : runSlice();
        // Only HashLife's worlds can be edited and saved beyond the limit.
        const Population now = m_publisher.population();
        if (now > before && now > Pattern::maxCells / 10 * 9 &&
            m_automaton->engineName() != wordOf(Engine::HashLife))
            throw Failure(ErrorKind::Limit,
                          Tr::tr("the run has stopped near %1 cells, the most that can be edited and saved")
                              .arg(grouped(Pattern::maxCells)));
    });
    if (!result) {
        setRunning(false);
        emit failed(result.error());
    }
}

void Worker::pursueGoal(bool yieldsToCommands)
{
    const auto reached = attempt([&] { return advanceTo(*m_goal, longSliceMs, yieldsToCommands); });
    if (reached && !*reached) {
        // A short replay is not shown on its way.
        publish(m_clock.nsecsElapsed() - std::max(m_rateStartNs, m_lastPictureNs) >
                4 * longSliceMs * nsPerMs);
        m_tickTimer.start(0);
        return;
    }
    m_goal.reset();
    endJourney();
    publish(true);
    orThrow(reached);
}

void Worker::runSlice()
{
    beginJourney(Tr::tr("Run"));
    m_timeline.branchAt(m_automaton->generation());
    const qint64 startNs = m_clock.nsecsElapsed();
    const auto msLeft = [&] { return frameMs - (m_clock.nsecsElapsed() - startNs) / nsPerMs; };
    const bool isFlatOut = m_speed.stepsPerSecond == 0 && !m_speed.isHyper;
    bool isStepDone = false;
    do {
        const Generation now = m_automaton->generation();
        const Generation step = Generation{1} << std::min(m_speed.stepPower + m_hyperPower, highestStepPower);
        if (now == maxGeneration)
            throw Failure(ErrorKind::Limit, Tr::tr("the generation cannot pass 2^62"));
        m_stepEnd = m_stepEnd.value_or(now + std::min(step, maxGeneration - now));
        isStepDone = advanceTo(*m_stepEnd, longSliceMs, true);
        if (isStepDone)
            m_stepEnd.reset();
    } while (isFlatOut && isStepDone && msLeft() > 0 && m_mailbox.waitingCommands == 0);

    const qint64 nowNs = m_clock.nsecsElapsed();
    if (m_speed.isHyper && isStepDone && msLeft() > -frameMs && m_hyperPower < highestStepPower)
        ++m_hyperPower;
    if (nowNs - m_rateStartNs > 500 * nsPerMs && m_automaton->generation() != m_rateStart) {
        m_rate = static_cast<double>(m_automaton->generation() -
                                     std::exchange(m_rateStart, m_automaton->generation())) *
                 1e9 / (nowNs - m_rateStartNs);
        m_rateStartNs = nowNs;
    }
    if (isStepDone && !isFlatOut)
        m_nextStepNs = std::max(
            m_nextStepNs + 1000 * nsPerMs / (m_speed.stepsPerSecond ? m_speed.stepsPerSecond : 60), nowNs);
    if (m_nextStepNs < startNs)
        m_nextStepNs = nowNs;
    publish(isStepDone || nowNs - m_lastPictureNs > 4 * longSliceMs * nsPerMs);
    m_tickTimer.start(
        static_cast<int>(std::max<qint64>(0, (m_nextStepNs - m_clock.nsecsElapsed()) / nsPerMs)));
}

bool Worker::advanceTo(Generation target, qint64 budgetMs, bool yieldsToCommands)
{
    const qint64 startNs = m_clock.nsecsElapsed();
    const Result<> result =
        m_automaton->advance(target - m_automaton->generation(), [&](const Progress &progress) {
            const qint64 spentMs = (m_clock.nsecsElapsed() - startNs) / nsPerMs;
            if (m_mailbox.waitingCommands > 0 && (yieldsToCommands || spentMs >= budgetMs))
                return false;
            return spentMs < budgetMs || progress.isMidLeap;
        });
    m_timeline.reach(m_automaton->generation());
    orThrow(result);

    // Replay from a checkpoint takes about 30 ms, or longer where snapshots are so dear as to slow the run.
    const qint64 endNs = m_clock.nsecsElapsed();
    m_nsUntilCheckpoint -= endNs - startNs;
    if (m_nsUntilCheckpoint < 0) {
        m_timeline.keep(m_automaton->world());
        m_nsUntilCheckpoint = std::max(30 * nsPerMs, 12 * (m_clock.nsecsElapsed() - endNs));
    }
    return m_automaton->generation() == target;
}

/// After the commands that are already waiting, so that a burst of them makes one frame.
void Worker::publishSoon()
{
    if (!m_publishTimer.isActive())
        m_publishTimer.start(0);
}

void Worker::flush()
{
    if (m_publishTimer.isActive())
        publish(true);
}

void Worker::publish(bool withPicture)
{
    if (withPicture) {
        m_publishTimer.stop();
        m_lastPictureNs = m_clock.nsecsElapsed();
    }
    const Automaton &now = *m_automaton;
    const Status status{.rule = now.rule(),
                        .inheritance = now.inheritance(),
                        .generation = now.generation(),
                        .population = 0,
                        .bounds = {},
                        .earliest = m_timeline.earliest(),
                        .furthest = m_timeline.furthest(),
                        .revision = m_revision,
                        .engineChoice = m_engine,
                        .engineName = now.engineName(),
                        .isRunning = m_isRunning,
                        .goal = m_goal,
                        .generationsPerSecond = m_rate};
    const Result<bool> needsAnnouncing =
        attempt([&] { return m_publisher.publish(now, status, withPicture); });
    if (!needsAnnouncing)
        emit failed(needsAnnouncing.error());
    else if (*needsAnnouncing)
        emit frameReady();
}

} // namespace rainbow
