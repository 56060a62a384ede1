#include "core/engines/hashlife/Leaper.h"

#include <QScopeGuard>

namespace rainbow::hashlife {
namespace {

/// Fewer squares take less time than it does to wake a thread.
constexpr std::uint64_t squaresWorthHelp = 4096;

} // namespace

Leaper::Leaper(NodeStore &store, ThreadTeam &team) : m_team(team), m_crew(team.threadCount())
{
    for (int thread = 0; thread < team.threadCount(); ++thread)
        m_solvers.emplace_back(store, m_crew, thread);
}

std::optional<Root> Leaper::tryLeap(Root square, Leap leap, bool isLayered,
                                    const std::function<bool()> &goesOn, std::vector<Square> &unfinished)
{
    const bool hasHelp = m_wantsHelp;
    const std::function<void()> supervise = [&] {
        m_wantsHelp = hasHelp || (m_solvers.size() > 1 && m_solvers[0].effort().squares > squaresWorthHelp);
        if (!goesOn() || m_wantsHelp != hasHelp)
            m_crew.dismiss();
    };
    std::optional<Root> result;
    const auto work = [&](int thread) {
        const auto dismissal = qScopeGuard([this] { m_crew.dismiss(); });
        Solver &solver = m_solvers[thread];
        solver.begin(leap, square.level, thread == 0 ? supervise : nullptr);
        try {
            if (thread == 0)
                result = {solver.resultOf(square.layers, square.level, isLayered), square.level - 1};
            else
                solver.serve();
        } catch (const Dismissed &) {
            return;
        } catch (const TableFull &) {
            return;
        }
    };
    const auto release = qScopeGuard([&] {
        for (Solver &solver : m_solvers)
            solver.release(unfinished);
    });
    m_crew.begin();
    if (hasHelp)
        m_team.runTogether(work);
    else
        work(0);
    return result;
}

Effort Leaper::takeEffort()
{
    Effort total;
    for (Solver &solver : m_solvers)
        total += solver.takeEffort();
    m_wantsHelp = m_solvers.size() > 1 && total.squares > squaresWorthHelp;
    return total;
}

} // namespace rainbow::hashlife
