#pragma once

#include "core/simulation/Messages.h"

namespace rainbow {

/// When a run takes its next step and how long that is, and how fast it has been going. Times are nanoseconds
/// on any one clock.
class Pace
{
public:
    static constexpr qint64 frameNs = 16'000'000;

    Pace(Speed speed, Generation generation, qint64 now)
        : m_speed(speed), m_nextStepTime(now), m_rateStartTime(now), m_rateStart(generation)
    {
    }

    bool isFlatOut() const { return m_speed.stepsPerSecond == 0 && !m_speed.isHyper; }
    /// Of the step under way, which may take several slices; or of a new one.
    Generation stepEnd(Generation generation, Generation limit = maxGeneration);
    /// After an edit, what the engine had learnt may be of no use.
    void startSmall();
    void noteSlice(Generation generation, qint64 start, qint64 end);

    qint64 nextStepTime() const { return m_nextStepTime; }
    double generationsPerSecond() const { return m_rate; }

private:
    Speed m_speed;
    int m_hyperPower = 0;
    std::optional<Generation> m_stepEnd;
    qint64 m_stepNs = 0;                    ///< The work on the step under way,
    std::optional<qint64> m_smallestStepNs; ///< and on the first, which was the smallest.
    qint64 m_nextStepTime;
    qint64 m_rateStartTime;
    Generation m_rateStart;
    double m_rate = 0;
};

} // namespace rainbow
