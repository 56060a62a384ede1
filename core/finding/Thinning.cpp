#include "core/finding/Thinning.h"

namespace rainbow::finding {

Thinning::Thinning(const Sheet &sheet, Formula &formula, Portfolio &solvers)
    : m_sheet(sheet), m_solvers(solvers)
{
    // Counters take about as many clauses as the cells times the highest count.
    constexpr std::size_t mostClauses = 500'000;
    m_highestCount =
        std::clamp<std::size_t>(static_cast<std::size_t>(sheet.cellsIn(solvers).population()), 1,
                                std::max<std::size_t>(mostClauses / sheet.literals().size(), 16));
    count(sheet.area(), formula);
    std::ranges::stable_sort(m_parts, {}, [](const Part &part) { return part.area.area(); });
}

std::vector<Literal> Thinning::count(const Rect &area, Formula &formula)
{
    constexpr Wide smallestPart = 48;
    std::vector<Literal> sum;
    if (area.area() == 1) {
        sum = {m_sheet.at(area.topLeft())};
    } else {
        Rect first = area;
        (area.width > area.height ? first.width : first.height) /= 2;
        const Point secondCorner =
            area.width > area.height ? Point{first.right() + 1, area.y} : Point{area.x, first.bottom() + 1};
        const std::vector<Literal> left = count(first, formula);
        const std::vector<Literal> right = count(Rect::spanning(secondCorner, area.bottomRight()), formula);
        sum.resize(std::min(left.size() + right.size(), m_highestCount));
        std::ranges::generate(sum, [&] { return formula.newVariable(); });
        for (std::size_t i = 0; i <= left.size(); ++i) {
            for (std::size_t j = i ? 0 : 1; j <= right.size() && i + j <= sum.size(); ++j)
                formula.add(
                    {i ? -left[i - 1] : alwaysFalse, j ? -right[j - 1] : alwaysFalse, sum[i + j - 1]});
        }
    }
    if (area.area() >= smallestPart || area == m_sheet.area())
        m_parts.push_back({area, sum});
    return sum;
}

Verdict Thinning::improveIn(const Part &part, int mostConflicts, const Deadline &deadline)
{
    Portfolio::Attempt attempt{.mostConflicts = mostConflicts};
    std::size_t live = 0;
    forEachPlace(m_sheet.area(), [&](Point place) {
        const Literal cell = m_sheet.at(place);
        if (part.area.contains(place))
            live += m_solvers.holds(cell) ? 1 : 0;
        else
            attempt.assumed.push_back(m_solvers.holds(cell) ? cell : -cell);
    });
    if (live == 0)
        return Verdict::None;
    if (live > part.atLeast.size())
        return Verdict::Unknown;
    attempt.assumed.push_back(-part.atLeast[live - 1]);
    const Verdict verdict = m_solvers.solve(attempt, deadline);
    m_isWorthAnotherRound = m_isWorthAnotherRound || verdict != Verdict::None;
    return verdict;
}

Verdict Thinning::improve(const Deadline &deadline)
{
    while (!deadline.hasPassed()) {
        const bool isWhole = m_next + 1 == m_parts.size();
        const Verdict verdict = improveIn(m_parts[m_next], isWhole ? 8 * m_patience : m_patience, deadline);
        if (verdict == Verdict::Found || (isWhole && verdict == Verdict::None))
            return verdict;
        m_next = isWhole ? 0 : m_next + 1;
        if (isWhole && !std::exchange(m_isWorthAnotherRound, false))
            break;
        if (isWhole)
            m_patience = std::min(2 * m_patience, 1 << 26);
    }
    return Verdict::Unknown;
}

} // namespace rainbow::finding
