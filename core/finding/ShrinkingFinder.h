#pragma once

#include "core/finding/Thinning.h"

namespace rainbow::finding {

/// Finds a parent, or completes a still life, and then smaller ones.
class ShrinkingFinder : public Finder
{
public:
    ShrinkingFinder(const Question &question, Resources resources) noexcept(false);

    Answer next(const Deadline &deadline) noexcept(false) override;

private:
    bool isParent() const { return m_question.kind == Kind::Parent; }
    /// Of a parent's generation `step`, counted from itself: all that can be live, and matters.
    Rect areaAt(int step) const;
    Wide cellSteps() const;
    Sheet stateParent();
    Sheet stateStillLife() noexcept(false);
    Answer checked(const Pattern &cells) const noexcept(false);

    Question m_question;
    Rect m_box;
    Generation m_firstGeneration;
    Formula m_formula;
    Portfolio m_solvers;
    Sheet m_sheet;
    bool m_hasFound = false;
    std::optional<Thinning> m_thinning;
};

} // namespace rainbow::finding
