#pragma once

#include "core/model/Pattern.h"

namespace rainbow {

/// Groups a pattern's cells into clusters: two cells are joined if neither coordinate differs by more
/// than `reach`.
class Clusters
{
public:
    Clusters(const Pattern &pattern, int reach) noexcept(false);

    /// The pattern's horizontal stretches of cells, in reading order.
    const std::vector<Rect> &runs() const { return m_runs; }
    /// The first run of the cluster that holds `run`.
    std::size_t firstRunOf(std::size_t run) const { return m_leaders[run]; }

private:
    std::size_t leaderOf(std::size_t run);

    std::vector<Rect> m_runs;
    std::vector<std::size_t> m_leaders;
};

} // namespace rainbow
