#pragma once

#include "core/engines/hashlife/Solver.h"
#include "core/engines/hashlife/Tree.h"

namespace rainbow::hashlife {

/// Runs one Solver on each thread of a team.
class Leaper
{
public:
    Leaper(NodeStore &store, ThreadTeam &team);

    /// The central half of `square` after the leap. There is none if a table was full, if the work has turned
    /// out to be worth more threads, or if goesOn(), which is called often on this thread, said no. Then
    /// `unfinished` gains the squares that another try would need.
    std::optional<Root> tryLeap(Root square, Leap leap, bool isLayered, const std::function<bool()> &goesOn,
                                std::vector<Square> &unfinished) noexcept(false);
    /// Since the last call, which should follow each whole leap.
    Effort takeEffort();

private:
    ThreadTeam &m_team;
    Crew m_crew;
    std::vector<Solver> m_solvers;
    bool m_wantsHelp = false;
};

} // namespace rainbow::hashlife
