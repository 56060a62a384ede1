#pragma once

#include "core/analysis/Experiment.h"

namespace rainbow {

/// An object works in every rule that has all the births and survivals of `least`, and none that `greatest`
/// lacks.
struct RuleRange {
    QString least;
    QString greatest;
};

/// Collects the neighbourhoods that occur in an object's phases, under Life or one of its kin.
class TransitionsInUse
{
public:
    explicit TransitionsInUse(Rule rule);

    void add(const Pattern &phase) noexcept(false);

    // There is none under another kind of rule or at a grid's edge, or if no rule of the notation would do.
    /// In counts of neighbours.
    std::optional<RuleRange> plainRange() const { return rangeOf(false); }
    /// In Hensel's letters.
    std::optional<RuleRange> isotropicRange() const { return rangeOf(true); }

private:
    std::optional<RuleRange> rangeOf(bool hasLetters) const;

    Rule m_rule;
    std::optional<Transitions> m_table;
    Transitions m_seen{1}; ///< Empty space is always there.
};

} // namespace rainbow
