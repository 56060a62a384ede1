#pragma once

#include "core/base/Result.h"
#include "core/base/Task.h"

#include <QObject>

namespace rainbow {

/// Runs work on the process's pool of background threads, and brings each outcome back to this thread. No
/// exception leaves a job. Work may outlive its Jobs, and so holds only values.
class Jobs : public QObject
{
    Q_OBJECT

public:
    enum class Order { Together, OneAtATime };
    struct Shown {
        QString label;
        std::shared_ptr<Task> task;
    };

    explicit Jobs(Order order = Order::OneAtATime) : m_order(order) {}
    ~Jobs() override { abandonAll(); }

    /// Calls work(Task *) elsewhere, and here done(a Result of what it returned or threw). With a `label`,
    /// the window shows its progress and lets the user cancel it.
    template <class Work, class Done>
    std::shared_ptr<Task> run(const QString &label, const Work &work, const Done &done)
    {
        using Value = decltype(work(nullptr));
        const auto outcome = std::make_shared<std::optional<Result<Value>>>();
        const auto perform = [work, outcome](Task *task) {
            outcome->emplace(contained([&] {
                Task::report(task, 0, 1);
                return work(task);
            }));
        };
        return add({label, perform, [done, outcome] { done(**outcome); }});
    }
    /// The same, for work that writes a file of the user's, which closing must not cut short unasked.
    template <class Work, class Done>
    void write(const QString &label, const Work &work, const Done &done)
    {
        run(label, work, [this, done](const auto &outcome) {
            emit wrote(outcome.has_value());
            done(outcome);
        });
        m_jobs.back().isWriting = true;
    }

    bool isIdle() const { return m_jobs.empty(); }
    bool isWriting() const { return std::ranges::any_of(m_jobs, &Job::isWriting); }
    /// The oldest job that has a label.
    std::optional<Shown> shown() const;
    /// Cancels every job, and drops their outcomes.
    void abandonAll();
    /// For the end of the program.
    static void waitForAll();

signals:
    void changed();
    void wrote(bool succeeded);

private:
    struct Job {
        QString label;
        std::function<void(Task *)> work; ///< Empty once it has started.
        std::function<void()> finish;     ///< Empty once it is abandoned.
        std::shared_ptr<Task> task = std::make_shared<Task>();
        bool isWriting = false;
    };

    std::shared_ptr<Task> add(const Job &job);
    void start(Job &job);
    void finish(const std::shared_ptr<Task> &task);

    Order m_order;
    std::vector<Job> m_jobs;
};

} // namespace rainbow
