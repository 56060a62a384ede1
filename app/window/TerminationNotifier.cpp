#include "app/window/TerminationNotifier.h"

#include <array>
#include <atomic>
#include <csignal>
#include <unistd.h>

namespace rainbow {
namespace {

std::array<int, 2> wakeUpPipe{-1, -1};
std::atomic<int> received = 0;

void wakeUp(int signal)
{
    if (received.exchange(signal) == 0) {
        [[maybe_unused]] const auto written = write(wakeUpPipe[1], "!", 1);
    }
}

} // namespace

TerminationNotifier::TerminationNotifier() : QSocketNotifier(Read)
{
    if (pipe(wakeUpPipe.data()) != 0)
        return;
    setSocket(wakeUpPipe[0]);
    setEnabled(true);
    connect(this, &QSocketNotifier::activated, this, [this] { setEnabled(false); });
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // nohup, for one, has asked for a signal to be ignored.
        if (std::signal(signal, wakeUp) == SIG_IGN)
            std::signal(signal, SIG_IGN);
    }
}

int TerminationNotifier::signalNumber()
{
    return received;
}

} // namespace rainbow
