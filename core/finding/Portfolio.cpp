#include "core/finding/Portfolio.h"

#include <QScopeGuard>
#include <cadical.hpp>

#include <future>

namespace rainbow::finding {

class Portfolio::Member : private CaDiCaL::Terminator
{
public:
    Member(int place, int seed)
    {
        m_solver.set("quiet", 1);
        m_solver.set("seed", seed + 1000 * place);
        // Most cells of most answers are dead.
        m_solver.set("phase", place % 4 == 3 ? 1 : 0);
        m_solver.set("lucky", 0);
        m_solver.set("terminateint", 0);
        // Eliminating variables cannot be interrupted, and takes tenths of a second.
        m_solver.set("elim", 0);
        if (place % 2 == 1)
            m_solver.set("stabilizeonly", 1);
        if (place > 0 || seed > 1) {
            m_solver.set("shuffle", 1);
            m_solver.set("shufflerandom", 1);
        }
        m_solver.connect_terminator(this);
    }

    Verdict solve(const Formula &formula, const Attempt &attempt, std::function<bool()> mustEnd)
    {
        constexpr int satisfiable = 10;
        constexpr int unsatisfiable = 20;
        m_mustEnd = std::move(mustEnd);
        m_solver.reserve(formula.variableCount());
        const bool isRead =
            formula.read(m_bookmark, [this, count = 0U](std::span<const Literal> clause) mutable {
                for (const Literal literal : clause)
                    m_solver.add(literal);
                m_solver.add(0);
                return ++count % 1024 != 0 || !m_mustEnd();
            });
        if (!isRead)
            return Verdict::Unknown;
        for (const Literal literal : attempt.assumed)
            m_solver.assume(literal);
        for (const Literal literal : attempt.oneOf)
            m_solver.constrain(literal);
        if (!attempt.oneOf.empty())
            m_solver.constrain(0);
        m_solver.limit("conflicts", attempt.mostConflicts);
        const int status = m_solver.solve();
        if (status == satisfiable)
            return Verdict::Found;
        return status == unsatisfiable ? Verdict::None : Verdict::Unknown;
    }

    bool holds(Literal literal) { return m_solver.val(literal) > 0; }

private:
    bool terminate() override { return m_mustEnd(); }

    CaDiCaL::Solver m_solver;
    Formula::Bookmark m_bookmark;
    std::function<bool()> m_mustEnd;
};

Portfolio::Portfolio(const Formula &formula, int threads, int seed) : m_formula(formula)
{
    for (int place = 0; place < threads; ++place)
        m_members.push_back(std::make_unique<Member>(place, seed));
}

Portfolio::~Portfolio() = default;

Verdict Portfolio::solve(const Attempt &attempt, const Deadline &deadline)
{
    std::atomic<bool> isAnswered = false;
    const auto mustEnd = [&] { return isAnswered.load(std::memory_order_relaxed) || deadline.hasPassed(); };
    Verdict verdict = Verdict::Unknown;
    const auto work = [&](Member *member) {
        const auto endOthers = qScopeGuard([&] {
            if (std::uncaught_exceptions() > 0)
                isAnswered = true;
        });
        const Verdict own = member->solve(m_formula, attempt, mustEnd);
        if (own == Verdict::Unknown || isAnswered.exchange(true))
            return;
        verdict = own;
        if (own != Verdict::Found)
            return;
        m_solution.resize(m_formula.variableCount() + 1);
        for (Literal variable = 1; variable <= m_formula.variableCount(); ++variable)
            m_solution[variable] = member->holds(variable);
    };
    // A search may take hours, so it has threads of its own, and leaves the pool to the engines.
    std::vector<std::future<void>> others;
    for (const auto &member : std::span(m_members).subspan(1))
        others.push_back(std::async(std::launch::async, work, member.get()));
    work(m_members.front().get());
    for (std::future<void> &other : others)
        other.get();
    return verdict;
}

} // namespace rainbow::finding
