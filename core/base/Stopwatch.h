#pragma once

#include <QElapsedTimer>

namespace rainbow {

class Stopwatch
{
public:
    Stopwatch() { m_timer.start(); }
    double seconds() const { return static_cast<double>(m_timer.nsecsElapsed()) * 1e-9; }

private:
    QElapsedTimer m_timer;
};

} // namespace rainbow
