#pragma once

#include "core/base/Task.h"
#include "core/model/Result.h"

#include <QThreadPool>
#include <QWidget>

namespace rainbow {

/// Runs work on other threads, and brings the results back to this one. Destroying it cancels what is
/// running, waits for it, and drops the results.
class Jobs : public QObject
{
public:
    /// Progress dialogs belong to `window`.
    explicit Jobs(QWidget *window = nullptr, int threads = 4);
    ~Jobs() override;

    /// Calls work(Task *) elsewhere, and done(its result) here unless the task was cancelled meanwhile. With
    /// a `label`, long work shows its progress and a Cancel button.
    template <class Work, class Done>
    void run(const QString &label, Work work, Done done)
    {
        start(label, [work, done](Task *task) -> std::function<void()> {
            return [done, result = work(task)] { done(result); };
        });
    }

    bool isIdle() const { return m_tasks.empty(); }
    void cancelAll();

private:
    void start(const QString &label, const std::function<std::function<void()>(Task *)> &work);
    QObject *watch(const QString &label, const std::shared_ptr<Task> &task);

    QWidget *m_window;
    std::vector<std::shared_ptr<Task>> m_tasks;
    QThreadPool m_pool;
};

} // namespace rainbow
