#pragma once

#include "core/model/rule/FadingLaw.h"
#include "core/model/rule/StateStyles.h"

namespace rainbow {

/// The spelling of a law under a marking.
QString withMarking(const QString &baseText, Marking marking);

/// A two-state law of range 1, with more states that mark cells or interfere with them.
struct MarkedLaw final : Law {
    static constexpr unsigned boundaryState = 6; ///< Of History and Super.

    static bool suits(const Law &base);
    /// Throws Failure unless the base suits.
    MarkedLaw(LawPtr base, Marking kind) noexcept(false);

    unsigned nextState(const Surroundings &around, Generation generation) const override;
    bool bearsOrphans() const override { return m_marking == Marking::Investigator; }
    bool countsOnlyOddStates() const override { return m_marking != Marking::Investigator; }
    const Transitions *bitTable(Generation generation) const override { return m_base->bitTable(generation); }
    std::optional<Marking> marking() const override { return m_marking; }
    LawPtr unmarked() const override { return m_base; }
    QString inWords() const override;
    std::optional<Transitions> statedTable() const override { return m_base->statedTable(); }
    QStringList variations() const override { return m_base->variations(); }
    GollyAlgorithm gollyAlgorithm() const override { return GollyAlgorithm::RuleLoader; }
    QString gollySpelling(const Grid &grid) const override
    {
        return withMarking(m_base->gollySpelling(grid), m_marking);
    }
    const StateStyles *styles() const override { return &m_styles; }

private:
    Marking m_marking;
    LawPtr m_base;
    StateStyles m_styles;
};

/// The marking that `text` ends in, and what stands before that.
std::optional<std::pair<Marking, QString>> splitMarking(const QString &text);

/// What a state of one law becomes when its cell is put under another. Marks that mean nothing there are
/// dropped.
unsigned stateCarriedOver(unsigned state, const Law &from, const Law &to);

} // namespace rainbow
