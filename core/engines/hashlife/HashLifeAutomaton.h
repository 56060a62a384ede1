#pragma once

#include "core/engines/Automaton.h"
#include "core/engines/hashlife/LeafStepper.h"
#include "core/engines/hashlife/PatternBridge.h"
#include "core/engines/hashlife/StateLeafStepper.h"

namespace rainbow {

/// The `hashlife` engine, for rules of range 1 on an unbounded grid. NodeStore.h explains the data.
///
/// It advances in leaps of a power of two that double as it goes, so that a run which is stopped, or outgrows
/// its memory, has still got somewhere. The root changes only when a leap is complete.
class HashLifeAutomaton : public Automaton
{
public:
    HashLifeAutomaton(const Rule &rule, Inheritance inheritance, Resources resources);

    static QString refusal(const Rule &rule);
    QString engineName() const override { return "hashlife"; }
    Pattern snapshot() const override;
    std::size_t bytes() const { return m_store.bytes() + (m_stateStepper ? m_stateStepper->bytes() : 0); }

private:
    using Id = hashlife::Id;
    using Square = hashlife::NodeStore::Root;

    /// What one call of computeResult() holds, and a collection must keep.
    struct Frame {
        Id whole = 0;
        std::array<Id, 5> squares{}; ///< One level down.
        std::array<Id, 9> results{}; ///< Two levels down.
    };

    void replaceCells(const Pattern &cells, Generation generation) noexcept(false) override;
    void runTo(Generation target, const Monitor &monitor) noexcept(false) override;

    void leap(int power) noexcept(false);
    Square enlarged(Square square);
    Square shrunk(Square square);
    Pattern toPattern(Square square) const;

    Id resultOf(Id id, int level) noexcept(false);
    Id computeResult(Id id, int level) noexcept(false);
    Id middleOf(const hashlife::Children &children, int level);
    Id leavesAfter(const hashlife::Children &leaves, int generations);
    void stopOrCollect(int level) noexcept(false);
    void collect(const std::vector<Square> &roots) noexcept(false);

    mutable hashlife::NodeStore m_store;
    std::optional<hashlife::LeafStepper> m_bitStepper;        ///< For Life and its kin;
    std::optional<hashlife::StateLeafStepper> m_stateStepper; ///< and for any other law.
    mutable hashlife::PatternBridge m_bridge;
    Square m_root{0, blockShift + 1};
    mutable std::optional<Pattern> m_snapshot;
    int m_highestPower = 0; ///< Of the next leap.
    std::size_t m_nextCollection = 0;

    // The leap in progress.
    int m_power = 0;
    int m_parity = 0;
    int m_hardCollections = 0;
    unsigned m_computed = 0;
    const Monitor *m_monitor = nullptr;
    int m_topLevel = 0;
    std::array<Frame, rootLevel + 4> m_frames{}; ///< By level.
};

} // namespace rainbow
