#pragma once

#include "core/engines/Automaton.h"

namespace rainbow {

/// The `hashlife` engine, for rules of range 1 on an unbounded grid. NodeStore.h explains the data, and
/// Solver.h the recursion.
///
/// It advances in leaps of a power of two that double as it goes, so that a run which is stopped, or outgrows
/// its memory, has still got somewhere. The world changes only when a leap is complete. To grow a table or to
/// collect garbage, all threads give the leap up and begin it again; the results so far are remembered.
class HashLifeAutomaton : public Automaton
{
public:
    /// When the world is held in two layers, under a rule that allows it.
    enum class Layering { WhereItPays, Always, Never };

    HashLifeAutomaton(const Rule &rule, Inheritance inheritance, Resources resources,
                      Layering layering = Layering::WhereItPays);
    ~HashLifeAutomaton() override;
    HashLifeAutomaton(const HashLifeAutomaton &) = delete;
    HashLifeAutomaton &operator=(const HashLifeAutomaton &) = delete;

    static QString refusal(const Rule &rule);
    QString engineName() const override { return "hashlife"; }
    Pattern snapshot() const override;
    std::size_t bytes() const;
    bool isLayered() const;

private:
    struct State;
    enum class Outcome { Done, Stopped, TooLong };

    void replaceCells(const Pattern &cells, Generation generation) noexcept(false) override;
    void runTo(Generation target, const Monitor &monitor) noexcept(false) override;

    std::unique_ptr<State> makeState(std::optional<Color> plainColor);
    bool canLayer() const;
    Outcome leap(int power, const Monitor &monitor) noexcept(false);
    /// False if results had to go too.
    template <class Roots>
    bool collect(State &state, const Roots &roots) noexcept(false);

    std::unique_ptr<State> m_state;
    mutable std::optional<Pattern> m_snapshot;
    Layering m_layering;
    std::optional<int> m_highestPower; ///< Of the next leap.
};

} // namespace rainbow
