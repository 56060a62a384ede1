#include "core/simulation/WorkerHandle.h"

#include "core/simulation/Worker.h"

#include <QPointer>

namespace rainbow {

WorkerHandle::WorkerHandle(const Moment &start, const EngineMaker &makeEngine)
    : m_worker(new Worker(m_mailbox, start, makeEngine))
{
    // Until the first frame, the status is the world's own.
    Status &status = m_update.status;
    status.rule = start.world.rule;
    status.inheritance = start.world.inheritance;
    status.generation = start.world.generation;
    status.earliest = status.generation;
    status.furthest = status.generation;
    status.population = populationOf(start.world.cells, start.world.rule);
    status.bounds = start.world.cells.bounds();

    m_thread.setObjectName("simulation");
    m_worker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
    connect(m_worker, &Worker::frameReady, this, &WorkerHandle::collectFrame);
    connect(m_worker, &Worker::loaded, this, &WorkerHandle::loaded);
    connect(m_worker, &Worker::changed, this, &WorkerHandle::changed);
    connect(m_worker, &Worker::remarked, this, &WorkerHandle::remarked);
    connect(m_worker, &Worker::failed, this, &WorkerHandle::failed);
    m_thread.start();
}

WorkerHandle::~WorkerHandle()
{
    // Never counted down, so any step ends at once.
    ++m_mailbox.waitingCommands;
    m_mailbox.loading.cancel();
    m_thread.quit();
    m_thread.wait();
}

void WorkerHandle::send(const Command &command, const std::function<void(bool)> &done)
{
    if (m_isHolding) {
        m_held.emplace_back([this, command, done] { send(command, done); });
        return;
    }
    ++m_unanswered;
    ++m_mailbox.waitingCommands;
    const auto onWorkerThread = [this, command, done] {
        --m_mailbox.waitingCommands;
        const bool succeeded = m_worker->perform([&] { command(*m_worker); });
        if (m_mailbox.waitingCommands == 0)
            m_worker->flush();
        const auto answer = [this, done, succeeded] {
            --m_unanswered;
            if (done)
                done(succeeded);
        };
        QMetaObject::invokeMethod(this, answer, Qt::QueuedConnection);
    };
    QMetaObject::invokeMethod(m_worker, onWorkerThread, Qt::QueuedConnection);
}

void WorkerHandle::collectFrame()
{
    std::vector<Tally> tallies;
    {
        const std::scoped_lock lock(m_mailbox.mutex);
        if (m_mailbox.update)
            m_update = std::move(*m_mailbox.update);
        m_mailbox.update.reset();
        tallies.swap(m_mailbox.tallies);
    }
    if (!tallies.empty())
        emit tallied(tallies);
    emit frameChanged();
}

void WorkerHandle::loadWhenNeeded(const MomentLoader &loader)
{
    send([loader](Worker &worker) { worker.setLoader(loader); });
}

void WorkerHandle::edit(const Edit &edit, const std::function<void(bool)> &done)
{
    send([edit](Worker &worker) { worker.edit(edit); }, done);
}

void WorkerHandle::restore(const Moment &moment)
{
    send([moment](Worker &worker) { worker.restore(moment); });
}

void WorkerHandle::reset()
{
    send(&Worker::reset);
}

void WorkerHandle::goToLastEdit()
{
    send(&Worker::goToLastEdit);
}

void WorkerHandle::setEngine(Engine engine)
{
    send([engine](Worker &worker) { worker.setEngine(engine); });
}

void WorkerHandle::setAllowance(const Allowance &allowance)
{
    send([allowance](Worker &worker) { worker.setAllowance(allowance); });
}

void WorkerHandle::setShown(bool isShown)
{
    send([isShown](Worker &worker) { worker.setShown(isShown); });
}

void WorkerHandle::setView(ViewId id, const Camera &camera, const Look &look)
{
    send([id, camera, look](Worker &worker) { worker.setView(id, camera, look); });
}

void WorkerHandle::removeView(ViewId id)
{
    send([id](Worker &worker) { worker.removeView(id); });
}

void WorkerHandle::setSpeed(Speed speed)
{
    send([speed](Worker &worker) { worker.setSpeed(speed); });
}

void WorkerHandle::setPaced(bool isPaced)
{
    send([isPaced](Worker &worker) { worker.setPaced(isPaced); });
}

void WorkerHandle::giveStep(Generation from, Generation to)
{
    send([from, to](Worker &worker) { worker.giveStep(from, to); });
}

void WorkerHandle::run()
{
    send(&Worker::run);
}

void WorkerHandle::runBackwards()
{
    send(&Worker::runBackwards);
}

void WorkerHandle::pause()
{
    send(&Worker::pause);
}

void WorkerHandle::toggleRunning()
{
    send(&Worker::toggleRunning);
}

void WorkerHandle::step(Generation count)
{
    send([count](Worker &worker) { worker.step(count); });
}

void WorkerHandle::stepBack()
{
    send(&Worker::stepBack);
}

void WorkerHandle::seek(Generation generation, quint64 stroke)
{
    send([generation, stroke](Worker &worker) { worker.seek(generation, stroke); });
}

void WorkerHandle::tryScene(QObject *context, const std::function<void(const Result<Scene> &)> &use,
                            ViewId tracesOf)
{
    const auto scene = std::make_shared<Result<Scene>>();
    const auto take = [scene, tracesOf](Worker &worker) {
        *scene = contained([&] { return worker.scene(tracesOf); });
    };
    send(take, [scene, alive = QPointer(context), use](bool) {
        if (alive)
            use(*scene);
    });
}

void WorkerHandle::requestScene(QObject *context, const std::function<void(const Scene &)> &use,
                                ViewId tracesOf)
{
    tryScene(
        context,
        [this, use](const Result<Scene> &scene) {
            if (scene)
                use(*scene);
            else
                emit failed(scene.error().message);
        },
        tracesOf);
}

void WorkerHandle::whenDone(const std::function<void()> &action)
{
    inTurn([this, action] {
        send(&Worker::flush, [this, action](bool) {
            m_isHolding = false;
            const auto held = std::exchange(m_held, {});
            action();
            for (const auto &waiting : held)
                inTurn(waiting);
        });
        m_isHolding = true;
    });
}

void WorkerHandle::inTurn(const std::function<void()> &action)
{
    if (m_isHolding)
        m_held.push_back(action);
    else
        action();
}

} // namespace rainbow
