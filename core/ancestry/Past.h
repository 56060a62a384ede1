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

/// Finds the parents of a cell that is born in the next step.
class ParentFinder
{
public:
    explicit ParentFinder(const World &before);

    /// Calls visit(place) for each, in reading order. stateAt(place) is of the world before.
    template <class StateAt, class Visit>
    void forEachParent(Point child, StateAt stateAt, Visit visit) const
    {
        for (const Point offset : m_offsets[m_rule.phaseAt(child)]) {
            const std::optional<Point> seen = m_rule.cellSeenAt(child + offset);
            if (seen && m_rule.law().isParent(stateAt(*seen), offset, m_generation))
                visit(*seen);
        }
    }

private:
    Rule m_rule;
    Generation m_generation;
    std::array<std::vector<Point>, 4> m_offsets; ///< By phase.
};

} // namespace rainbow
