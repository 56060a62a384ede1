#pragma once

#include "core/base/Task.h"
#include "core/engines/Automaton.h"

namespace rainbow {

/// What a timeline has kept of a world up to now, from which any generation between can be replayed.
struct Past {
    std::vector<World> kept; ///< By generation, each as it was after any edit there. The last is the present.
    Resources resources{};

    const World &present() const { return kept.back(); }
    Generation earliest() const { return kept.front().generation; }
    /// The latest that is not after `generation`.
    const World &latestBefore(Generation generation) const;
    /// An engine at `generation`. To save work it may leave out whatever cannot affect `focus` up to `until`.
    std::unique_ptr<Automaton> replay(Generation generation, const Rect &focus, Generation until,
                                      Task *task) const noexcept(false);
};

/// Throws Failure if the engine fails or the task is cancelled.
void advanceOrThrow(Automaton &automaton, Generation count, Task *task) noexcept(false);

/// Where the parents can lie of a cell that is born in the next step.
class ParentFinder
{
public:
    explicit ParentFinder(const World &before);

    /// In reading order.
    template <class Visit>
    void forEachPlace(Point child, Visit visit) const
    {
        for (const Point offset : m_offsets[m_rule.isOddPlace(child) ? 1 : 0]) {
            if (const std::optional<Point> seen = m_rule.grid().cellSeenAt(child + offset))
                visit(*seen);
        }
    }

private:
    Rule m_rule;
    std::array<std::vector<Point>, 2> m_offsets;
};

} // namespace rainbow
