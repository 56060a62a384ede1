#pragma once

#include "core/simulation/Messages.h"

#include <QThread>
#include <deque>

namespace rainbow {

class Worker;

/// The window's handle on a worker and its thread. No call blocks: each is a command, and they take effect in
/// order. Whatever it calls back, it calls on this thread.
class WorkerHandle : public QObject
{
    Q_OBJECT

public:
    /// It starts paused and hidden.
    explicit WorkerHandle(const Moment &start, const EngineMaker &makeEngine = {});
    ~WorkerHandle() override;

    /// The newest that has arrived.
    const Status &status() const { return m_update.status; }
    Frame frame(ViewId id) const { return m_update.frames.contains(id) ? m_update.frames.at(id) : Frame(); }
    /// Whether every command has been carried out, and its frame has arrived.
    bool isIdle() const { return m_unanswered == 0 && m_held.empty(); }

    /// The world that it was made with only stands in, until it is shown or anything needs the real one.
    void loadWhenNeeded(const MomentLoader &loader);
    /// Calls done(whether it was allowed), after its Change is announced.
    void edit(const Edit &edit, const std::function<void(bool)> &done);
    void restore(const Moment &moment);
    void reset();
    void goToLastEdit();
    void setEngine(Engine engine);
    void setAllowance(const Allowance &allowance);
    void setShown(bool isShown);
    ViewId newViewId() { return ++m_lastViewId; }
    /// From now on there are frames for that view.
    void setView(ViewId id, const Camera &camera, const Look &look);
    void removeView(ViewId id);
    void setSpeed(Speed speed);
    /// While it is paced, a run takes only the steps that it is given.
    void setPaced(bool isPaced);
    /// It is passed over unless the world is running, and is at `from`.
    void giveStep(Generation from, Generation to);
    void run();
    /// To the start of the timeline; or on past it, under a reversible rule.
    void runBackwards();
    /// Also stops a step or a seek that is under way.
    void pause();
    void toggleRunning();
    void step(Generation count);
    void stepBack();
    /// Seeks with the same non-zero stroke are one undo step.
    void seek(Generation generation, quint64 stroke = 0);

    // Neither calls `use` if `context` is gone by then.
    void tryScene(QObject *context, const std::function<void(const Result<Scene> &)> &use,
                  ViewId tracesOf = 0);
    /// If there is no scene to be had, it signals `failed` instead.
    void requestScene(QObject *context, const std::function<void(const Scene &)> &use, ViewId tracesOf = 0);

    /// Calls `action` once all the commands so far are done and announced. Later ones wait for it, and come
    /// after those that it sends.
    void whenDone(const std::function<void()> &action);
    /// Calls `action` now; or, if commands are waiting for a whenDone(), in its turn among them.
    void inTurn(const std::function<void()> &action);

signals:
    void frameChanged();
    void loaded(const rainbow::Moment &moment);
    void tallied(const std::vector<rainbow::Tally> &tallies);
    void changed(const rainbow::Change &change);
    void remarked(const QString &message);
    void failed(const QString &message);

private:
    using Command = std::function<void(Worker &)>;

    void send(const Command &command, const std::function<void(bool)> &done = {});
    void collectFrame();

    Mailbox m_mailbox;
    QThread m_thread;
    Worker *m_worker;
    Update m_update;
    ViewId m_lastViewId = 0;
    int m_unanswered = 0;
    bool m_isHolding = false;
    std::deque<std::function<void()>> m_held;
};

} // namespace rainbow
