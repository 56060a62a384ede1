#include "core/simulation/Worker.h"

#include "core/base/Result.h"
#include "core/model/ValueText.h"

namespace rainbow {
namespace {

constexpr qint64 millisecond = 1'000'000;
constexpr qint64 longestSlice = 60 * millisecond;
/// A long step or replay shows a picture on its way no more often than this.
constexpr qint64 pictureInterval = 4 * longestSlice;

} // namespace

Worker::Worker(Mailbox &mailbox, const Moment &start, const EngineMaker &makeEngine)
    : m_mailbox(mailbox), m_simulation(start, makeEngine), m_publisher(mailbox)
{
    m_clock.start();
    m_tickTimer.setSingleShot(true);
    m_tickTimer.setTimerType(Qt::PreciseTimer);
    m_publishTimer.setSingleShot(true);
    connect(&m_tickTimer, &QTimer::timeout, this, &Worker::tick);
    connect(&m_publishTimer, &QTimer::timeout, this, [this] { publish(true); });
}

bool Worker::perform(const std::function<void()> &work) noexcept
{
    const Result<> done = contained(work);
    passOnNews();
    if (!done) {
        emit failed(done.error().message);
        publishSoon();
    }
    return done.has_value();
}

void Worker::passOnNews()
{
    const Simulation::News news = m_simulation.takeNews();
    m_publisher.note(news.jump);
    for (const Change &change : news.changes)
        emit changed(change);
    for (const QString &remark : news.remarks)
        emit remarked(remark);
}

void Worker::load()
{
    if (!m_loader)
        return;
    const Moment moment = m_loader(&m_mailbox.loading);
    m_loader = {};
    m_simulation.restore(moment);
    emit loaded(moment);
    setShown(m_isShown);
}

Scene Worker::scene(ViewId tracesOf)
{
    load();
    flush();
    updateExposure();
    Scene scene{m_simulation.moment(), m_publisher.tracesOf(tracesOf), m_simulation.past()};
    if (!m_simulation.isResting() && !isDeveloping())
        scene.exposure = m_simulation.exposure();
    return scene;
}

void Worker::enter(const State &state)
{
    m_state = state;
    scheduleTick(now());
    publishSoon();
}

void Worker::scheduleTick(qint64 time)
{
    if (m_isShown && !std::holds_alternative<Paused>(m_state))
        m_tickTimer.start(static_cast<int>(std::max<qint64>(0, (time - now()) / millisecond)));
    else
        m_tickTimer.stop();
}

Generation Worker::destination() const
{
    const auto *seeking = std::get_if<Seeking>(&m_state);
    return seeking ? seeking->goal : m_simulation.generation();
}

void Worker::edit(const Edit &edit)
{
    load();
    if (!m_simulation.edit(edit))
        return;
    publishSoon();
    if (auto *running = std::get_if<Running>(&m_state)) {
        running->pace.startSmall();
        running->givenEnd = m_simulation.generation();
        running->goalBehind.reset();
    } else {
        pause(); // A seek's goal belonged to the world before the edit.
    }
    if (!m_isShown)
        setShown(false);
}

void Worker::restore(const Moment &moment)
{
    enter(Paused{});
    m_simulation.restore(moment);
    if (!m_isShown)
        setShown(false);
}

void Worker::reset()
{
    load();
    pause();
    m_simulation.reset();
}

void Worker::goToLastEdit()
{
    load();
    pause();
    m_simulation.goToLastEdit();
}

void Worker::setEngine(Engine engine)
{
    publishSoon();
    m_simulation.chooseEngine(engine);
}

void Worker::setAllowance(const Allowance &allowance)
{
    const bool hadEngine = !m_simulation.isResting();
    m_publisher.setThreads(allowance.resources().threads);
    m_simulation.setAllowance(allowance);
    if (hadEngine)
        m_simulation.wake();
}

void Worker::setShown(bool isShown)
{
    m_isShown = isShown;
    enter(std::holds_alternative<Running>(m_state) ? freshRun() : m_state);
    if (isShown) {
        m_restingBytes = 0;
        load();
        m_simulation.wake();
        return;
    }
    m_publisher.dropSpareImages();
    m_simulation.rest();
    m_restingBytes = m_simulation.world().cells.bytesBeyond({});
}

void Worker::setView(ViewId id, const Camera &camera, const Look &look)
{
    m_publisher.setView(id, camera, look);
    m_simulation.setExposing(look.exposure > 0);
    publishSoon();
}

void Worker::setSpeed(Speed speed)
{
    m_speed = speed;
    if (std::holds_alternative<Running>(m_state))
        enter(freshRun());
}

void Worker::setPaced(bool isPaced)
{
    m_isPaced = isPaced;
    setSpeed(m_speed);
}

void Worker::giveStep(Generation from, Generation to)
{
    auto *running = std::get_if<Running>(&m_state);
    if (!running || from != m_simulation.generation())
        return;
    running->givenEnd = to;
    publish(false);
    scheduleTick(now());
}

void Worker::run()
{
    pause();
    m_runsBackwards = false;
    enter(freshRun());
}

void Worker::runBackwards()
{
    pause();
    m_runsBackwards = true;
    enter(freshRun());
}

void Worker::pause()
{
    enter(Paused{});
    m_simulation.endTimeChange();
}

void Worker::toggleRunning()
{
    if (std::holds_alternative<Paused>(m_state))
        run();
    else
        pause();
}

void Worker::step(Generation count)
{
    load();
    const Generation from = destination();
    pause();
    m_simulation.beginRun(Tr::tr("Step"));
    enter(Seeking{from + std::min(count, maxGeneration - from), now()});
    pursueGoal(false);
}

void Worker::stepBack()
{
    seek(destination() - 1, 0);
}

void Worker::seek(Generation generation, quint64 stroke)
{
    load();
    pause();
    enter(Seeking{m_simulation.beginSeek(generation, stroke), now()});
    // A scrub has its next position waiting, and need not finish this one.
    pursueGoal(stroke != 0);
}

void Worker::tick()
{
    const Result<> done = contained([this] {
        const Population before = m_publisher.population();
        auto *running = std::get_if<Running>(&m_state);
        if (!running)
            pursueGoal(true);
        else if (isDeveloping()) // It would never catch up with a run.
            scheduleTick(now() + longestSlice / 4);
        else if (m_runsBackwards)
            runSliceBackwards(*running);
        else if (m_isPaced)
            runPacedSlice(*running);
        else
            runSlice(running->pace);
        // Only HashLife's worlds can be edited and saved beyond the limit.
        const Population after = m_publisher.population();
        if (after > before && before > 0 && after > Pattern::maxCells / 10 * 9 &&
            m_simulation.engineName() != wordOf(Engine::HashLife))
            throw Failure(ErrorKind::Limit,
                          Tr::tr("the run has stopped near %1 cells, the most that can be edited and saved")
                              .arg(grouped(Pattern::maxCells)));
    });
    passOnNews();
    if (!done) {
        perform([this] { pause(); });
        // First the frame that says it has stopped, since a running world takes the message away.
        flush();
        emit failed(done.error().message);
    }
}

void Worker::pursueGoal(bool yieldsToCommands)
{
    const Seeking seeking = std::get<Seeking>(m_state);
    const Result<bool> reached = attempt([&] { return advanceTo(seeking.goal, yieldsToCommands); });
    if (reached && !*reached) {
        publish(now() - std::max(seeking.startTime, m_lastPictureTime) > pictureInterval);
        scheduleTick(now());
        return;
    }
    pause();
    publish(true);
    orThrow(reached);
}

void Worker::runSlice(Pace &pace)
{
    load();
    m_simulation.beginRun(Tr::tr("Run"));
    const qint64 start = now();
    if (m_speed.loopAt == m_simulation.generation()) {
        m_simulation.beginSeek(m_simulation.timeline().earliest());
        pace.startSmall();
    }
    Generation limit = maxGeneration;
    for (const std::optional<Generation> mark : {m_speed.stopAt, m_speed.loopAt})
        limit = mark > m_simulation.generation() ? std::min(limit, *mark) : limit;
    bool isStepDone = false;
    do {
        if (m_simulation.generation() == maxGeneration)
            throw Failure(ErrorKind::Limit, Tr::tr("the generation cannot pass 2^62"));
        isStepDone = advanceTo(pace.stepEnd(m_simulation.generation(), limit), true);
    } while (pace.isFlatOut() && isStepDone && m_simulation.generation() < limit &&
             now() - start < Pace::frameNs && m_mailbox.waitingCommands == 0);
    pace.noteSlice(m_simulation.generation(), start, now());
    publish(isStepDone || now() - m_lastPictureTime > pictureInterval);
    scheduleTick(pace.nextStepTime());
    if (limit == m_speed.stopAt && limit == m_simulation.generation())
        pause();
}

/// Its pace counts generations with the other sign.
void Worker::runSliceBackwards(Running &running)
{
    load();
    const qint64 start = now();
    const Generation earliest = m_simulation.earliestReachable();
    if (!running.goalBehind)
        running.goalBehind =
            m_simulation.beginSeek(-running.pace.stepEnd(-m_simulation.generation(), -earliest));
    if (!advanceTo(*running.goalBehind, true)) {
        publish(false);
        scheduleTick(now());
        return;
    }
    running.goalBehind.reset();
    running.pace.noteSlice(-m_simulation.generation(), start, now());
    publish(true);
    scheduleTick(running.pace.nextStepTime());
    if (m_simulation.generation() > earliest)
        return;
    pause();
    emit remarked(
        Tr::tr("This is the start. Only a reversible rule, such as Critters, can go back further."));
}

void Worker::runPacedSlice(Running &running)
{
    load();
    m_simulation.beginRun(Tr::tr("Run"));
    const qint64 start = now();
    const bool isStepDone = advanceTo(std::max(running.givenEnd, m_simulation.generation()), true);
    running.pace.noteSlice(m_simulation.generation(), start, now());
    publish(isStepDone || now() - m_lastPictureTime > pictureInterval);
    if (!isStepDone)
        scheduleTick(now());
}

bool Worker::advanceTo(Generation target, bool yieldsToCommands)
{
    const qint64 start = now();
    const bool isReached = m_simulation.advanceTo(target, [&](const Progress &progress) {
        const bool isOverdue = now() - start >= longestSlice;
        if (m_mailbox.waitingCommands > 0 && (yieldsToCommands || isOverdue))
            return false;
        return !isOverdue || progress.isMidLeap;
    });

    // Replay from a checkpoint takes about 30 ms, or longer where snapshots are so dear as to slow the run.
    const qint64 end = now();
    m_timeUntilCheckpoint -= end - start;
    if (m_timeUntilCheckpoint < 0) {
        m_simulation.keepCheckpoint();
        m_timeUntilCheckpoint = std::max(30 * millisecond, 12 * (now() - end));
    }
    return isReached;
}

void Worker::updateExposure()
{
    const qint64 start = now();
    // On the way to a goal, it is not worth developing.
    const qint64 slice = std::holds_alternative<Seeking>(m_state) ? 0 : longestSlice;
    m_simulation.updateExposure([&](const Progress &) { return now() - start < slice; });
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
        m_lastPictureTime = now();
        if (const Result<> updated = contained([this] { updateExposure(); }); !updated)
            emit failed(updated.error().message);
        else if (isDeveloping() && !std::holds_alternative<Seeking>(m_state))
            publishSoon();
    }
    passOnNews();
    const auto *running = std::get_if<Running>(&m_state);
    const auto *seeking = std::get_if<Seeking>(&m_state);
    const Status status{.rule = m_simulation.rule(),
                        .inheritance = m_simulation.inheritance(),
                        .generation = m_simulation.generation(),
                        .population = 0,
                        .bounds = {},
                        .earliest = m_simulation.timeline().earliest(),
                        .furthest = m_simulation.timeline().furthest(),
                        .engineChoice = m_simulation.engineChoice(),
                        .engineName = m_simulation.engineName(),
                        .isRunning = running != nullptr,
                        .runsBackwards = running && m_runsBackwards,
                        .awaitsStep = m_isPaced && running && !m_runsBackwards &&
                                      running->givenEnd <= m_simulation.generation(),
                        .goal = seeking ? std::optional(seeking->goal) : std::nullopt,
                        .generationsPerSecond = running ? running->pace.generationsPerSecond() : 0,
                        .restingBytes = m_restingBytes,
                        .exposure = m_simulation.exposureState(),
                        .isReversible = m_simulation.earliestReachable() == minGeneration};
    const Result<> done = contained([&] {
        if (m_publisher.publish(m_simulation, status, withPicture && m_isShown))
            emit frameReady();
    });
    if (!done)
        emit failed(done.error().message);
}

} // namespace rainbow
