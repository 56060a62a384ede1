#pragma once

#include "core/analysis/Census.h"
#include <mutex>
#include <span>
#include <string>
#include <unordered_map>

namespace rainbow::search {

struct ObjectKind {
    QString code;
    Cycle cycle;
};

/// Some cells, wherever they lie.
class Shape
{
public:
    /// Sorts the cells, and gives their bounds.
    Rect assign(std::vector<Point> &cells);
    const std::u32string &key() const { return m_key; }
    std::vector<Point> cellsAt(Point corner) const;

private:
    std::u32string m_key; ///< A cell's row and column in each character.
};

/// What the census makes of each shape that repeats. The searchers share one, and each keeps the answers that
/// it has had in another, which it reads without waiting.
class KnownObjects
{
public:
    using Kinds = std::optional<std::vector<ObjectKind>>;

    explicit KnownObjects(Rule rule, KnownObjects *shared = nullptr)
        : m_rule(std::move(rule)), m_shared(shared)
    {
    }

    /// Nothing if the census cannot take it. The answer lasts until the next call.
    const Kinds &kindsOf(const Shape &shape, Task *task) noexcept(false);

private:
    Kinds sharedKindsOf(const Shape &shape, Task *task) noexcept(false);
    Kinds kindsOfParts(const World &world, Task *task) noexcept(false);
    Kinds study(const Shape &shape, Task *task) noexcept(false);
    const Kinds &remember(const Shape &shape, const Kinds &kinds);

    Rule m_rule;
    KnownObjects *m_shared;
    std::mutex m_mutex;
    std::unordered_map<std::u32string, Kinds> m_known;
    std::size_t m_bytes = 0;
};

} // namespace rainbow::search
