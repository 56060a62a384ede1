#pragma once

#include "core/base/Failure.h"
#include "core/base/Tr.h"

#include <atomic>

namespace rainbow {

/// Lets another thread watch and cancel long work.
class Task
{
public:
    void cancel() { m_isCancelled = true; }
    bool isCancelled() const { return m_isCancelled; }
    double fractionDone() const { return m_fraction; }

    void setFractionDone(double fraction) { m_fraction.store(fraction, std::memory_order_relaxed); }

    /// Called by the work. Throws Failure once the task is cancelled. `task` may be null.
    static void report(Task *task, double done, double total) noexcept(false)
    {
        if (!task)
            return;
        task->m_fraction = total > 0 ? done / total : 0;
        if (task->m_isCancelled)
            throw Failure(ErrorKind::Cancelled, Tr::tr("cancelled"));
    }

private:
    std::atomic<bool> m_isCancelled = false;
    std::atomic<double> m_fraction = 0;
};

} // namespace rainbow
