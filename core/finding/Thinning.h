#pragma once

#include "core/finding/Sheet.h"

namespace rainbow::finding {

/// Leads a solver to solutions with ever fewer live cells in one sheet.
///
/// The sheet is halved again and again, and each part has a counter. Asking for fewer cells in one part while
/// the rest stays as it is gains quickly, even in a large sheet. The last part is the whole, which gives the
/// proof.
class Thinning
{
public:
    /// The solvers must have a solution already.
    Thinning(const Sheet &sheet, Formula &formula, Portfolio &solvers);

    Verdict improve(const Deadline &deadline) noexcept(false);

private:
    struct Part {
        Rect area;
        std::vector<Literal> atLeast; ///< Number n is true if more than n cells are live.
    };

    std::vector<Literal> count(const Rect &area, Formula &formula);
    Verdict improveIn(const Part &part, int mostConflicts, const Deadline &deadline) noexcept(false);

    const Sheet &m_sheet;
    Portfolio &m_solvers;
    std::size_t m_highestCount;
    std::vector<Part> m_parts; ///< The smallest first.
    std::size_t m_next = 0;
    int m_patience = 2000; ///< In conflicts. It grows with each round of the parts.
    bool m_isWorthAnotherRound = false;
};

} // namespace rainbow::finding
