#include "core/analysis/RuleRange.h"

#include "core/model/pattern/PatternBuilder.h"
#include "core/model/rule/CountNotation.h"
#include "core/model/rule/Hensel.h"

#include <map>

namespace rainbow {

TransitionsInUse::TransitionsInUse(Rule rule) : m_rule(std::move(rule))
{
    const Law &law = m_rule.law();
    constexpr std::array spelled{mooreNeighbors, hexagonalNeighbors, vonNeumannNeighbors};
    if (law.fades() && law.isLocal() && std::ranges::count(spelled, law.neighbors) > 0)
        m_table = law.statedTable();
    if (m_table && (*m_table)[0])
        m_table.reset();
}

void TransitionsInUse::add(const Pattern &phase)
{
    if (!m_rule.grid().rect().contains(phase.bounds().grown(1)))
        m_table.reset();
    if (!m_table)
        return;
    constexpr Neighborhood dying = neighborhoodCount;
    std::unordered_map<Point, Neighborhood, PointHash> around;
    around.reserve(4 * static_cast<std::size_t>(phase.population()));
    for (const PlacedCell &cell : phase.toCells()) {
        if (stateOf(cell.cell) > 1)
            around[cell.position] |= dying;
        for (int bit = 0; bit < 9 && stateOf(cell.cell) == 1; ++bit)
            around[cell.position - offsetOfBit(bit)] |= 1U << bit;
    }
    for (const auto &[place, cells] : around) {
        if (cells < dying)
            m_seen[cells] = true;
    }
}

std::optional<RuleRange> TransitionsInUse::rangeOf(bool hasLetters) const
{
    const Neighborhood neighbors = m_rule.law().neighbors;
    if (!m_table || (hasLetters && neighbors == vonNeumannNeighbors))
        return {};
    const auto classOf = [&](Neighborhood cells) {
        return std::tuple(cells & centerBit, std::popcount(cells & neighbors),
                          hasLetters ? henselLetter(cells, neighbors) : '\0');
    };
    std::map<decltype(classOf(0)), bool> needed;
    for (Neighborhood cells = 0; cells < neighborhoodCount; ++cells) {
        const bool lives = (*m_table)[cells];
        if (m_seen[cells] && needed.try_emplace(classOf(cells), lives).first->second != lives)
            return {};
    }
    const auto spelledWithRest = [&](bool restLives) {
        const Transitions table = tabulate([&](Neighborhood cells) {
            const auto found = needed.find(classOf(cells));
            return found == needed.end() ? restLives : found->second;
        });
        return countLaw(table, neighbors, m_rule.states()).text;
    };
    return RuleRange{spelledWithRest(false), spelledWithRest(true)};
}

} // namespace rainbow
