#include "core/simulation/Simulation.h"

#include "core/simulation/Worker.h"

#include <QPointer>

namespace rainbow {

Simulation::Simulation(Resources resources, QObject *parent)
    : QObject(parent), m_worker(new Worker(m_mailbox, resources))
{
    m_thread.setObjectName("simulation");
    m_worker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
    connect(m_worker, &Worker::frameReady, this, &Simulation::collectFrame);
    connect(m_worker, &Worker::changed, this, &Simulation::changed);
    connect(m_worker, &Worker::remarked, this, &Simulation::remarked);
    connect(m_worker, &Worker::failed, this, &Simulation::failed);
    m_thread.start();
}

Simulation::~Simulation()
{
    // Never counted down, so any step ends at once.
    ++m_mailbox.waitingCommands;
    m_thread.quit();
    m_thread.wait();
}

void Simulation::send(const Command &command)
{
    if (m_isHolding) {
        m_held.emplace_back([this, command] { send(command); });
        return;
    }
    ++m_unanswered;
    ++m_mailbox.waitingCommands;
    QMetaObject::invokeMethod(
        m_worker,
        [this, command] {
            --m_mailbox.waitingCommands;
            command(*m_worker);
            if (m_mailbox.waitingCommands == 0)
                m_worker->flush();
            answer([this] { --m_unanswered; });
        },
        Qt::QueuedConnection);
}

/// From the worker's thread to this one.
void Simulation::answer(const std::function<void()> &action)
{
    QMetaObject::invokeMethod(this, action, Qt::QueuedConnection);
}

void Simulation::collectFrame()
{
    std::vector<Tally> tallies;
    {
        const std::lock_guard lock(m_mailbox.mutex);
        m_frame = std::exchange(m_mailbox.frame, {}).value_or(m_frame);
        tallies.swap(m_mailbox.tallies);
    }
    if (!tallies.empty())
        emit tallied(tallies);
    emit frameChanged();
}

void Simulation::open(const World &world, const std::function<void()> &done)
{
    send([this, world, done](Worker &worker) {
        const Result<> opened = worker.open(world);
        answer([this, opened, done] { opened ? done() : emit failed(opened.error()); });
    });
}

void Simulation::edit(const Edit &edit)
{
    send([edit](Worker &worker) { worker.edit(edit); });
}

void Simulation::restore(const Moment &moment)
{
    send([moment](Worker &worker) { worker.restore(moment); });
}

void Simulation::setEngine(Engine engine)
{
    send([engine](Worker &worker) { worker.setEngine(engine); });
}

void Simulation::setView(const Camera &camera, const Look &look)
{
    send([camera, look](Worker &worker) { worker.setView(camera, look); });
}

void Simulation::setSpeed(Speed speed)
{
    send([speed](Worker &worker) { worker.setSpeed(speed); });
}

void Simulation::setRunning(bool isRunning)
{
    send([isRunning](Worker &worker) { worker.setRunning(isRunning); });
}

void Simulation::toggleRunning()
{
    send(&Worker::toggleRunning);
}

void Simulation::step(Generation count)
{
    send([count](Worker &worker) { worker.step(count); });
}

void Simulation::stepBack()
{
    send(&Worker::stepBack);
}

void Simulation::seek(Generation generation, quint64 stroke)
{
    send([generation, stroke](Worker &worker) { worker.seek(generation, stroke); });
}

void Simulation::reset()
{
    send(&Worker::reset);
}

void Simulation::requestScene(QObject *context, const std::function<void(const Scene &)> &use)
{
    send([this, alive = QPointer(context), use](Worker &worker) {
        worker.flush();
        answer([this, alive, use, scene = attempt([&] { return worker.scene(); })] {
            if (!scene)
                emit failed(scene.error());
            else if (alive)
                use(*scene);
        });
    });
}

void Simulation::whenAtRest(const std::function<void()> &action)
{
    if (m_isHolding) {
        m_held.emplace_back([this, action] { whenAtRest(action); });
        return;
    }
    send([this, action](Worker &worker) {
        worker.setRunning(false);
        answer([this, action] {
            m_isHolding = false;
            const auto held = std::exchange(m_held, {});
            action();
            for (const auto &command : held)
                command();
        });
    });
    m_isHolding = true;
}

} // namespace rainbow
