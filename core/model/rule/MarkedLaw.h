#pragma once

#include "core/model/rule/FadingLaw.h"
#include "core/model/rule/StateStyles.h"

namespace rainbow {

enum class Marking { History, Super, Investigator };

/// A two-state law of range 1, with more states that mark cells or interfere with them.
struct MarkedLaw final : Law {
    static constexpr unsigned boundaryState = 6; ///< Of History and Super.

    static bool suits(const Law &base);
    /// Throws Failure unless the base suits.
    MarkedLaw(LawPtr base, Marking kind) noexcept(false);

    Marking marking;

    const LawPtr &base() const { return m_base; }

    QString spelledAfter(const QString &baseText) const;

    unsigned nextState(const Surroundings &around, Generation generation) const override;
    bool bearsOrphans() const override { return marking == Marking::Investigator; }
    bool countsOnlyOddStates() const override { return marking != Marking::Investigator; }
    const FadingLaw *life() const override { return m_base->life(); }
    const StateStyles *styles() const override { return &m_styles; }

private:
    LawPtr m_base;
    StateStyles m_styles;
};

/// The marking that `text` ends in, and what stands before that.
std::optional<std::pair<Marking, QString>> splitMarking(const QString &text);
QString suffixOf(Marking marking);

/// What a state of one law becomes when its cell is put under another. Marks that mean nothing there are
/// dropped.
unsigned stateCarriedOver(unsigned state, const Law &from, const Law &to);

} // namespace rainbow
