#pragma once

#include "core/simulation/Messages.h"

#include <QThread>

#include <deque>

namespace rainbow {

class Worker;

/// The window's handle on the worker. No call blocks: each is a command, and they take effect in order.
class Simulation : public QObject
{
    Q_OBJECT

public:
    explicit Simulation(Resources resources = {}, QObject *parent = nullptr);
    ~Simulation() override;

    /// The newest that has arrived.
    const Frame &frame() const { return m_frame; }
    const Status &status() const { return m_frame.status; }

    /// Calls `done` if the world was opened, before any later change is announced.
    void open(const World &world, const std::function<void()> &done);
    void edit(const Edit &edit);
    void restore(const Moment &moment);
    void setEngine(Engine engine);
    void setView(const Camera &camera, const Look &look);
    void setSpeed(Speed speed);
    void setRunning(bool isRunning);
    /// Also stops a step or a seek that is under way.
    void toggleRunning();
    void step(Generation count);
    void stepBack();
    void seek(Generation generation, quint64 stroke = 0);
    void reset();

    /// Calls `use` on this thread, unless `context` is gone by then.
    void requestScene(QObject *context, const std::function<void(const Scene &)> &use);
    /// Pauses, and calls `action` once every change so far has been announced. Commands that are sent in
    /// the meantime wait, and come after those that `action` sends.
    void whenAtRest(const std::function<void()> &action);
    /// Whether every command has been carried out, and its frame has arrived.
    bool isIdle() const { return m_unanswered == 0 && m_held.empty() && !status().goal; }

signals:
    void frameChanged();
    void tallied(const std::vector<rainbow::Tally> &tallies);
    void changed(const rainbow::Change &change);
    void remarked(const QString &message);
    void failed(const QString &message);

private:
    using Command = std::function<void(Worker &)>;

    void send(const Command &command);
    void answer(const std::function<void()> &action);
    void collectFrame();

    Mailbox m_mailbox;
    QThread m_thread;
    Worker *m_worker;
    Frame m_frame;
    int m_unanswered = 0;
    bool m_isHolding = false;
    std::deque<std::function<void()>> m_held;
};

} // namespace rainbow
