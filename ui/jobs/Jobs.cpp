#include "ui/jobs/Jobs.h"

#include <QPointer>
#include <QThreadPool>

namespace rainbow {
namespace {

QThreadPool &backgroundThreads()
{
    // More than there are cores, so that a save never waits behind long work.
    static QThreadPool pool;
    pool.setMaxThreadCount(std::max(32, QThread::idealThreadCount()));
    return pool;
}

} // namespace

std::shared_ptr<Task> Jobs::add(const Job &job)
{
    m_jobs.push_back(job);
    if (m_order == Order::Together || m_jobs.size() == 1)
        start(m_jobs.back());
    emit changed();
    return job.task;
}

void Jobs::start(Job &job)
{
    backgroundThreads().start([work = std::exchange(job.work, {}), task = job.task, owner = QPointer(this)] {
        work(task.get());
        const auto deliver = [owner, task] {
            if (owner)
                owner->finish(task);
        };
        QMetaObject::invokeMethod(QCoreApplication::instance(), deliver, Qt::QueuedConnection);
    });
}

void Jobs::finish(const std::shared_ptr<Task> &task)
{
    const auto job = std::ranges::find(m_jobs, task, &Job::task);
    const std::function<void()> done = job->finish;
    m_jobs.erase(job);
    if (!m_jobs.empty() && m_jobs.front().work)
        start(m_jobs.front());
    emit changed();
    if (done)
        done();
}

std::optional<Jobs::Shown> Jobs::shown() const
{
    for (const Job &job : m_jobs) {
        if (!job.label.isEmpty() && !job.task->isCancelled())
            return Shown{job.label, job.task};
    }
    return {};
}

void Jobs::abandonAll()
{
    for (Job &job : m_jobs) {
        job.task->cancel();
        job.finish = {};
    }
}

void Jobs::waitForAll()
{
    backgroundThreads().waitForDone();
}

} // namespace rainbow
