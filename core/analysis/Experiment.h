#pragma once

#include "core/base/Task.h"
#include "core/choice/EngineChoice.h"

namespace rainbow {

/// Cells that come back as they were, perhaps somewhere else.
struct Cycle {
    Generation period = 1;
    Point displacement;
    bool moves() const { return displacement != Point{}; }
};

/// Runs colourless experiments under one rule, each from the same generation. Everything throws Failure.
class Experiment
{
public:
    Experiment(const Rule &rule, Generation generation, Task *task, Resources resources);

    const Rule &rule() const { return m_engine->rule(); }
    void start(const Pattern &cells) noexcept(false);
    void advance(Generation count = 1) noexcept(false);
    Generation elapsed() const { return m_engine->generation() - m_generation; }
    const Automaton &now() const { return *m_engine; }

    /// The cycle, if the cells are now exactly as they started. Populations and bounds only pick when to
    /// look.
    std::optional<Cycle> recurrence() const noexcept(false);
    std::optional<Cycle> findCycle(const Pattern &cells, Generation longest) noexcept(false);
    Pattern after(const Pattern &cells, Generation count) noexcept(false);

    /// The same in every phase, and in every orientation that the rule treats alike. Empty if it would be
    /// huge.
    QString apgcode(const Pattern &cells, const Cycle &cycle) noexcept(false);

private:
    std::unique_ptr<Automaton> m_engine;
    Generation m_generation;
    Task *m_task;
    Pattern m_start;
};

/// The shortest period with which the end of `populations` repeats several times over.
std::optional<Generation> tailPeriod(const std::vector<Population> &populations);

} // namespace rainbow
