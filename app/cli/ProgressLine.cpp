#include "app/cli/ProgressLine.h"

#include <QElapsedTimer>
#include <cstdio>
#include <unistd.h>

namespace rainbow::cli {

ProgressLine::ProgressLine(QString label, Task &task) : m_label(std::move(label)), m_task(task)
{
    task.setFractionDone(0);
    if (isatty(STDERR_FILENO))
        m_thread = std::jthread([this](const std::stop_token &stop) { show(stop); });
}

void ProgressLine::show(const std::stop_token &stop) const
{
    constexpr auto eraseLine = "\r\x1b[K";
    QElapsedTimer clock;
    clock.start();
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleeper;
    bool hasShown = false;
    while (!sleeper.wait_for(lock, stop, std::chrono::milliseconds(300),
                             [&] { return stop.stop_requested(); })) {
        const QString line = Tr::tr("%1: %2% after %3 s")
                                 .arg(m_label, QString::number(100 * m_task.fractionDone(), 'f', 1),
                                      QString::number(clock.elapsed() / 1000));
        std::fprintf(stderr, "%s%s", eraseLine, line.toUtf8().constData());
        hasShown = true;
    }
    if (hasShown)
        std::fputs(eraseLine, stderr);
}

} // namespace rainbow::cli
