#include "core/engines/hashlife/LayerChoice.h"

namespace rainbow::hashlife {

void LayerChoice::noteLeap(const Effort &effort, double generations)
{
    m_effort += effort;
    m_generations += generations;
    // The first leaps in layers must learn each stream afresh.
    if (m_isLayered ? m_effort.squares < 8 * m_plainSquares : m_effort.samples < m_fewestSamples)
        return;
    const double cost = static_cast<double>(m_effort.squares) / m_generations;
    if (!m_isLayered) {
        m_isLayered = 3 * m_effort.twoWaySamples > 2 * m_effort.samples;
        m_plainCost = cost;
        m_plainSquares = m_effort.squares;
    } else if (cost > m_plainCost) {
        giveUp();
    }
    m_effort = {};
    m_generations = 0;
}

void LayerChoice::giveUp()
{
    if (std::exchange(m_isLayered, false))
        m_fewestSamples *= 4;
    m_effort = {};
    m_generations = 0;
}

} // namespace rainbow::hashlife
