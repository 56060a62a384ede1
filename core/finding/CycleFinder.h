#pragma once

#include "core/finding/Sheet.h"

namespace rainbow::finding {

/// Finds oscillators and spaceships. An answer has no cell that it could do without, and no later answer
/// holds an earlier one, however it is turned, placed or phased.
class CycleFinder : public Finder
{
public:
    CycleFinder(const Question &question, Resources resources) noexcept(false);

    Answer next(const Deadline &deadline) noexcept(false) override;

private:
    /// The cells of each generation of one period.
    using Phases = std::vector<std::vector<Point>>;

    void stateLeastPeriod();
    void dropSpareCells(const Deadline &deadline) noexcept(false);
    /// If the answer is several objects side by side, one of them that has the whole period.
    Phases essenceOf(const Pattern &cells) const noexcept(false);
    void forbid(Phases phases);
    void forbidInEveryPlace(const Phases &phases);

    Question m_question;
    Formula m_formula;
    Portfolio m_solvers;
    std::vector<Sheet> m_sheets; ///< By generation; the last is the first again, moved.
    Pattern m_lastAnswer;        ///< Until it is forbidden.
};

} // namespace rainbow::finding
