#include "core/ancestry/Past.h"

#include "core/choice/EngineChoice.h"
#include "core/model/pattern/PatternEdits.h"

namespace rainbow {

const World &Past::latestBefore(Generation generation) const
{
    return *std::prev(
        std::ranges::upper_bound(kept, std::max(generation, earliest()), {}, &World::generation));
}

std::unique_ptr<Automaton> Past::replay(Generation generation, const Rect &focus, Generation until,
                                        Task *task) const
{
    World world = latestBefore(generation);
    const Wide reach = Wide{until - world.generation} * world.rule.law().reach();
    constexpr Coord furthestWorthCutting = 1 << 20;
    if (reach < furthestWorthCutting) {
        const Rect cone = focus.grown(static_cast<Coord>(reach));
        const bool wraps = world.rule.grid().hasSeams() || world.rule.law().rowWritten(world.rule.grid(), 0);
        if (!wraps || world.rule.grid().rect().contains(cone))
            world.cells = cropped(world.cells, cone);
    }
    auto automaton = orThrow(makeAutomaton(Engine::Auto, world, resources));
    advanceOrThrow(*automaton, generation - world.generation, task);
    return automaton;
}

void advanceOrThrow(Automaton &automaton, Generation count, Task *task)
{
    orThrow(automaton.advance(count, [task](const Progress &) { return !task || !task->isCancelled(); }));
    if (task)
        Task::report(task, task->fractionDone(), 1);
}

ParentFinder::ParentFinder(const World &before) : m_rule(before.rule), m_generation(before.generation)
{
    for (int phase = 0; phase < std::ssize(m_offsets); ++phase)
        m_offsets[phase] = m_rule.law().parentOffsets(m_generation, phase);
}

} // namespace rainbow
