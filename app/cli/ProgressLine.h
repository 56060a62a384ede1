#pragma once

#include "core/base/Task.h"

#include <condition_variable>
#include <thread>

namespace rainbow::cli {

/// While it exists, shows how far a task is on one line of standard error. It shows nothing if that is not a
/// terminal or the work is quick, and leaves nothing behind.
class ProgressLine
{
public:
    ProgressLine(QString label, Task &task);

private:
    void show(const std::stop_token &stop) const;

    QString m_label;
    const Task &m_task;
    std::jthread m_thread;
};

} // namespace rainbow::cli
