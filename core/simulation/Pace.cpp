#include "core/simulation/Pace.h"

#include <utility>

namespace rainbow {
namespace {

constexpr int highestStepPower = 60;
constexpr qint64 second = 1'000'000'000;

} // namespace

Generation Pace::stepEnd(Generation generation, Generation limit)
{
    const Generation step = std::min<Wide>(Wide{m_speed.step} << m_hyperPower, Wide{1} << highestStepPower);
    if (!m_stepEnd || *m_stepEnd <= generation)
        m_stepEnd = generation + std::min(step, limit - generation);
    return *m_stepEnd;
}

void Pace::startSmall()
{
    m_hyperPower = 0;
    m_stepEnd.reset();
    m_stepNs = 0;
    m_smallestStepNs.reset();
}

void Pace::noteSlice(Generation generation, qint64 start, qint64 end)
{
    const bool isStepDone = generation == m_stepEnd;
    m_stepNs += end - start;
    if (isStepDone) {
        const qint64 taken = std::exchange(m_stepNs, 0);
        m_smallestStepNs = m_smallestStepNs.value_or(taken);
        // A giant takes longer than a frame for any step at all, and hardly longer for a far larger one.
        const bool keepsUp = taken < std::max(2 * frameNs, 2 * *m_smallestStepNs);
        if (m_speed.isHyper && keepsUp && m_hyperPower < highestStepPower)
            ++m_hyperPower;
    }
    if (end - m_rateStartTime > second / 2 && generation != m_rateStart) {
        if (generation > m_rateStart)
            m_rate = static_cast<double>(generation - m_rateStart) * second / (end - m_rateStartTime);
        m_rateStart = generation;
        m_rateStartTime = end;
    }
    if (isStepDone && !isFlatOut()) {
        const double stepsPerSecond = m_speed.stepsPerSecond > 0 ? m_speed.stepsPerSecond : 60;
        m_nextStepTime += static_cast<qint64>(second / stepsPerSecond);
    }
    m_nextStepTime = std::max(m_nextStepTime, end);
}

} // namespace rainbow
