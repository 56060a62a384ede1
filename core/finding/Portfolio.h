#pragma once

#include "core/finding/Finder.h"
#include "core/finding/Formula.h"

namespace rainbow::finding {

/// One SAT solver for each thread, all on the same formula. How long a solver takes is erratic, so each has
/// other settings, and the first to finish answers for all.
class Portfolio
{
public:
    /// What holds for one attempt only.
    struct Attempt {
        std::vector<Literal> assumed{};
        Clause oneOf{};         ///< Unless it is empty.
        int mostConflicts = -1; ///< Before it gives up; no limit if this is negative.
    };

    Portfolio(const Formula &formula, int threads, int seed);
    ~Portfolio();
    Portfolio(const Portfolio &) = delete;
    Portfolio &operator=(const Portfolio &) = delete;

    Verdict solve(const Attempt &attempt, const Deadline &deadline) noexcept(false);
    /// In the last solution that was found.
    bool holds(Literal literal) const { return m_solution[std::abs(literal)] == (literal > 0); }

private:
    class Member;

    const Formula &m_formula;
    std::vector<std::unique_ptr<Member>> m_members;
    std::vector<bool> m_solution;
};

} // namespace rainbow::finding
