#include "ui/split/Lockstep.h"

namespace rainbow {

namespace {

/// So that following a scrub is one undo step.
struct FollowingStroke {
    quint64 stroke = 0;
};

} // namespace

Lockstep::Lockstep(const Workspace &workspace) : m_workspace(workspace)
{
    m_clock.start();
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Lockstep::advance);
    connect(&workspace.canvases, &CanvasArea::arranged, this, &Lockstep::gather);
    connect(&workspace.current, &CurrentDocument::speedChanged, this, &Lockstep::shareSpeed);
}

void Lockstep::gather()
{
    const Split &split = m_workspace.canvases.split();
    const QList<Document *> shown = split.documents();
    QList<QPointer<Document>> members;
    if (split.isShown() && split.isLinked() && shown.size() > 1)
        members = {shown.begin(), shown.end()};
    if (members == m_members)
        return;
    for (const QPointer<Document> &old : std::exchange(m_members, members)) {
        if (old)
            old->worker().setPaced(false);
    }
    m_listener = std::make_unique<QObject>();
    for (const QPointer<Document> &member : m_members)
        join(*member);
    shareSpeed();
}

void Lockstep::join(Document &member)
{
    member.setSowing(false);
    member.state<FollowingStroke>().stroke = member.newStroke();
    member.worker().setPaced(true);
    connect(&member, &Document::statusChanged, m_listener.get(), [this] { advance(); });
    // It would only fail again.
    connect(&member.worker(), &WorkerHandle::failed, m_listener.get(), [this, &member] {
        if (member.isCurrent())
            return;
        for (const QPointer<Document> &each : m_members)
            each->worker().pause();
        m_workspace.canvases.split().setLinked(false);
    });
}

void Lockstep::shareSpeed()
{
    const Speed lead = m_workspace.current->speed();
    for (const QPointer<Document> &member : m_members) {
        const Speed own = member->speed();
        member->setSpeed({lead.stepsPerSecond, lead.step, lead.isHyper, own.stopAt, own.loopAt});
    }
    m_pace.reset();
    m_timer.start(0);
}

void Lockstep::advance()
{
    if (!m_members.contains(&*m_workspace.current))
        return;
    // A status is out of date while a command is on its way.
    if (std::ranges::any_of(m_members, [](Document *member) { return !member->worker().isIdle(); })) {
        m_timer.start(1);
        return;
    }
    const Status &lead = m_workspace.current->status();
    if (lead.isRunning && !lead.awaitsStep)
        return;
    bool areTogether = !lead.goal;
    for (const QPointer<Document> &member : m_members) {
        if (!member->isCurrent() && !bringAlong(*member, lead))
            areTogether = false;
    }
    if (areTogether)
        emit aligned();
    if (!lead.isRunning)
        m_pace.reset();
    else if (areTogether)
        giveStepWhenDue(lead.generation);
}

bool Lockstep::bringAlong(Document &member, const Status &lead)
{
    const Status &own = member.status();
    WorkerHandle &worker = member.worker();
    // One that starts later waits there.
    const Generation wanted = std::max(lead.goal.value_or(lead.generation), own.earliest);
    const bool isBusy = own.isRunning ? !own.awaitsStep : own.goal == wanted;
    if (own.isRunning && !lead.isRunning)
        worker.pause();
    else if (isBusy)
        return false;
    else if (!own.goal && own.generation == own.furthest && own.generation < wanted)
        worker.step(wanted - own.generation); // This keeps its after-images.
    else if (own.goal || own.generation != wanted)
        worker.seek(wanted, member.state<FollowingStroke>().stroke);
    else if (lead.isRunning && !own.isRunning)
        worker.run();
    else
        return true;
    return false;
}

void Lockstep::giveStepWhenDue(Generation generation)
{
    const qint64 now = m_clock.nsecsElapsed();
    if (!m_pace || m_stepEnd != generation) {
        m_pace.emplace(m_workspace.current->speed(), generation, now);
        m_stepEnd = generation;
        m_stepsAtOnce = 1;
    } else if (m_stepStart) {
        noteStepDone(now);
    }
    m_stepStart.reset();
    if (const qint64 wait = m_pace->nextStepTime() - now; wait > 0) {
        m_timer.start(static_cast<int>(wait / 1'000'000) + 1);
        return;
    }
    for (int step = 0; step < m_stepsAtOnce; ++step)
        m_stepEnd = m_pace->stepEnd(m_stepEnd);
    m_stepStart = now;
    if (m_stepEnd == generation)
        m_workspace.current->worker().pause();
    for (const QPointer<Document> &member : m_members)
        member->worker().giveStep(generation, m_stepEnd);
}

void Lockstep::noteStepDone(qint64 now)
{
    constexpr int mostAtOnce = 1024;
    m_pace->noteSlice(m_stepEnd, *m_stepStart, now);
    const bool hasRoom = now - *m_stepStart < 2 * Pace::frameNs;
    if (m_pace->isFlatOut())
        m_stepsAtOnce = std::clamp(hasRoom ? 2 * m_stepsAtOnce : m_stepsAtOnce / 2, 1, mostAtOnce);
}

} // namespace rainbow
