#include "ui/support/Jobs.h"

#include "ui/support/Widgets.h"

#include <QProgressDialog>
#include <QTimer>

namespace rainbow {

Jobs::Jobs(QWidget *window, int threads) : m_window(window)
{
    m_pool.setMaxThreadCount(threads);
}

Jobs::~Jobs()
{
    cancelAll();
    m_pool.waitForDone();
}

void Jobs::cancelAll()
{
    for (const auto &task : m_tasks)
        task->cancel();
}

void Jobs::start(const QString &label, const std::function<std::function<void()>(Task *)> &work)
{
    const auto task = m_tasks.emplace_back(std::make_shared<Task>());
    QObject *watcher = label.isEmpty() ? nullptr : watch(label, task);
    m_pool.start([this, work, task, watcher] {
        const std::function<void()> finish = task->isCancelled() ? nullptr : work(task.get());
        QMetaObject::invokeMethod(
            this,
            [this, finish, task, watcher] {
                delete watcher;
                std::erase(m_tasks, task);
                if (!task->isCancelled())
                    finish();
            },
            Qt::QueuedConnection);
    });
}

QObject *Jobs::watch(const QString &label, const std::shared_ptr<Task> &task)
{
    constexpr int steps = 1000;
    auto *timer = new QTimer(this);
    connect(timer, &QTimer::timeout, timer, [=, this, dialog = std::shared_ptr<QProgressDialog>()]() mutable {
        if (!dialog) {
            dialog = std::make_shared<QProgressDialog>(QString(), Tr::tr("Cancel"), 0, steps + 1, m_window);
            dialog->setLabel(plainLabel("progress", label));
            dialog->setMinimumWidth(360);
            dialog->show();
            connect(dialog.get(), &QProgressDialog::canceled, timer, [task] { task->cancel(); });
            timer->setInterval(100);
        }
        if (!task->isCancelled())
            dialog->setValue(static_cast<int>(task->fractionDone() * steps));
    });
    timer->start(400);
    return timer;
}

} // namespace rainbow
