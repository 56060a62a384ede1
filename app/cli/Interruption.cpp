#include "app/cli/Interruption.h"

#include <csignal>
#include <ctime>

namespace rainbow::cli {
namespace {

Task interruptible;
std::atomic<std::time_t> firstSignalTime = 0;

void interrupt(int signal)
{
    // `timeout` and some shells send one signal twice.
    const std::time_t now = std::time(nullptr);
    if (!interruptible.isCancelled())
        firstSignalTime = now;
    interruptible.cancel();
    if (now > firstSignalTime + 1) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
}

} // namespace

Task &catchInterruptions()
{
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // nohup, for one, has asked for a signal to be ignored.
        if (std::signal(signal, interrupt) == SIG_IGN)
            std::signal(signal, SIG_IGN);
    }
    return interruptible;
}

} // namespace rainbow::cli
