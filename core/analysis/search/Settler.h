#pragma once

#include "core/analysis/search/Fence.h"

namespace rainbow::search {

/// Runs one pattern after another in an Arena until it repeats, and says what it has left.
class Settler
{
public:
    enum class Fate { Repeats, Explodes, Unclear };

    Settler(const Rule &rule, KnownObjects &shared)
        : m_arena(rule), m_known(rule, &shared), m_fence(rule, m_arena, m_known)
    {
    }

    Fate run(std::span<const Point> cells, Task *task) noexcept(false) { return run(cells, nullptr, task); }
    /// Runs them to see from when their population repeats.
    Generation lifespanOf(std::span<const Point> cells, Task *task) noexcept(false);

    // Of the last run.
    Generation generations() const { return Generation{m_strides} * halo; }
    int population() const;
    /// Once, and only if it repeats. False if the census cannot tell what they are.
    bool takeObjects(Task *task) noexcept(false);
    const std::vector<ObjectKind> &objects() const { return m_objects; }

private:
    Fate run(std::span<const Point> cells, std::vector<int> *populations, Task *task) noexcept(false);

    Arena m_arena;
    KnownObjects m_known;
    Fence m_fence;

    int m_strides = 0;
    int m_period = 1; ///< In strides.
    std::vector<ObjectKind> m_objects;
    std::vector<std::uint64_t> m_earlier;
    std::vector<std::uint64_t> m_present;
    std::vector<Point> m_cluster;
    Shape m_shape;
};

} // namespace rainbow::search
