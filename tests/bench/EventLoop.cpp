#include "tests/bench/EventLoop.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QTimer>

namespace rainbow::bench {

void runEventLoop(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

double longestStall(int milliseconds)
{
    QElapsedTimer sinceTick;
    double longest = 0;
    const auto tick = [&] {
        longest = std::max(longest, sinceTick.nsecsElapsed() * 1e-6);
        sinceTick.start();
    };
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, tick);
    timer.start(1);
    sinceTick.start();
    runEventLoop(milliseconds);
    tick();
    return longest;
}

} // namespace rainbow::bench
