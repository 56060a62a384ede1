#include "core/model/pattern/Clusters.h"

#include <numeric>

namespace rainbow {

Clusters::Clusters(const Pattern &pattern, int reach)
{
    pattern.forEachRun([&](Point start, int length, Cell) {
        if (!m_runs.empty() && m_runs.back().bottomRight() + Point{1, 0} == start)
            m_runs.back().width += length;
        else
            m_runs.push_back({start.x, start.y, length, 1});
    });
    m_leaders.resize(m_runs.size());
    std::iota(m_leaders.begin(), m_leaders.end(), 0);

    for (int up = 0; up <= reach; ++up) {
        std::size_t first = 0;
        for (std::size_t run = 0; run < m_runs.size(); ++run) {
            const Point from{m_runs[run].x - reach, m_runs[run].y - up};
            const Point to{m_runs[run].right() + reach, from.y};
            while (m_runs[first].bottomRight() < from)
                ++first;
            for (std::size_t other = first; other < run && !(to < m_runs[other].topLeft()); ++other) {
                const std::size_t a = leaderOf(run);
                const std::size_t b = leaderOf(other);
                m_leaders[std::max(a, b)] = std::min(a, b);
            }
        }
    }
    for (std::size_t run = 0; run < m_runs.size(); ++run)
        m_leaders[run] = leaderOf(run);
}

std::size_t Clusters::leaderOf(std::size_t run)
{
    while (m_leaders[run] != run) {
        m_leaders[run] = m_leaders[m_leaders[run]];
        run = m_leaders[run];
    }
    return run;
}

} // namespace rainbow
