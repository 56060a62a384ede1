#pragma once

#include "core/base/Task.h"
#include "core/engines/Automaton.h"
#include "core/finding/Question.h"

#include <QDeadlineTimer>

namespace rainbow::finding {

/// When a search must end. Any thread may ask.
struct Deadline {
    Task *task = nullptr;
    QDeadlineTimer time{QDeadlineTimer::Forever};

    static Deadline after(double seconds, Task *task)
    {
        return {task, QDeadlineTimer(static_cast<qint64>(seconds * 1000), Qt::PreciseTimer)};
    }
    bool hasPassed() const { return (task && task->isCancelled()) || time.hasExpired(); }
};

/// Gives one answer after another, each of which has been run on a real engine.
class Finder
{
public:
    Finder() = default;
    virtual ~Finder() = default;
    Finder(const Finder &) = delete;
    Finder &operator=(const Finder &) = delete;

    /// A parent or a still life is smaller than the one before, and None then says that the last was the
    /// smallest. Anything else is another object. After Unknown, it can be asked again.
    virtual Answer next(const Deadline &deadline) noexcept(false) = 0;
};

} // namespace rainbow::finding
