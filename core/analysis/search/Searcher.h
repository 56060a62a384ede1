#pragma once

#include "core/analysis/search/Fence.h"
#include "core/analysis/search/Findings.h"

namespace rainbow::search {

/// Runs soups and counts what they leave, on one thread. The few that an Arena cannot settle go to
/// identify().
class Searcher
{
public:
    Searcher(const Recipe &recipe, KnownObjects &shared);

    /// Adds one soup. Its lifespan is measured only if it may be longer than `notableLifespan`.
    void search(quint64 soup, Findings &findings, Generation notableLifespan, Task *task) noexcept(false);

private:
    enum class Fate { Repeats, Explodes, Unclear };

    Fate run(quint64 soup, bool keepsPopulations, Task *task) noexcept(false);
    int population() const;
    bool takeObjects(Task *task) noexcept(false);
    Generation lifespan(quint64 soup, Task *task) noexcept(false);
    /// False if it does not settle.
    bool identifyFully(quint64 soup, Findings &findings, Task *task) noexcept(false);

    Rule m_rule;
    Soups m_soups;
    Arena m_arena;
    KnownObjects m_known;
    Fence m_fence;

    // Of the soup in hand.
    int m_strides = 0;
    int m_period = 1; ///< In strides.
    std::vector<int> m_populations;
    std::vector<ObjectKind> m_objects;
    std::vector<std::uint64_t> m_earlier;
    std::vector<std::uint64_t> m_present;
    std::vector<Point> m_cluster;
    Shape m_shape;
};

} // namespace rainbow::search
