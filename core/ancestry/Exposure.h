#pragma once

#include "core/base/Task.h"
#include "core/choice/EngineChoice.h"
#include "core/model/EditHistory.h"

// A long exposure is every place that has been live since the start, in its last colour. It is a Pattern, as
// Automaton::exposure() gives it. It needs every generation, so a run can be too vast for one, in time or in
// size; whatever finds that throws a Failure of the kind Limit.

namespace rainbow {

/// Gives up on an exposure once it is plain that it will take too long.
class TimeLimit
{
public:
    static constexpr double secondsOnCanvas = 120;
    static constexpr double secondsForExport = 3600;

    explicit TimeLimit(double seconds) : m_most(seconds) {}

    /// With no generations `left`, it starts afresh.
    void spend(double seconds, Generation gained, Generation left) noexcept(false);

private:
    double m_most;
    double m_spent = 0;
    double m_gained = 0;
};

/// About the most memory that an exposure of these places takes.
Population exposureBytes(const Pattern &places);
/// Gives it back, unless it is too large.
Pattern requireExposable(const Pattern &places) noexcept(false);

/// As Automaton::advance(), for an engine that is exposing. False if the monitor stopped it first.
bool advanceExposing(Automaton &automaton, Generation target, TimeLimit &limit,
                     const Monitor &monitor) noexcept(false);

/// For an export, whether the engine is exposing or not. Throws Failure if the task is cancelled.
void runOrThrow(Automaton &automaton, Generation target, Task *task) noexcept(false);

/// Runs a world through its later edits, on an engine of its own.
class ExposureReplay
{
public:
    ExposureReplay(const World &from, const Pattern &earlier, Resources resources) noexcept(false);

    /// False if the monitor stopped it first.
    bool advanceTo(Generation goal, const EditHistory &history, TimeLimit &limit,
                   const Monitor &monitor) noexcept(false);
    Automaton &automaton() { return *m_automaton; }

private:
    void take(const World &world, const Pattern &earlier) noexcept(false);

    Resources m_resources;
    std::unique_ptr<Automaton> m_automaton;
};

/// From the earliest generation of `history` to `generation`.
Pattern exposureOf(const EditHistory &history, Generation generation, Resources resources, Task *task,
                   TimeLimit limit = TimeLimit(TimeLimit::secondsForExport)) noexcept(false);

} // namespace rainbow
