#include "core/finding/Formula.h"

#include "core/analysis/Orientations.h"

namespace rainbow::finding {
namespace {

constexpr unsigned caseCount = 2 * neighborhoodCount;
using Cases = std::bitset<caseCount>;

template <class Visit>
void forEachSubset(unsigned bits, Visit visit)
{
    for (unsigned subset = bits;; subset = (subset - 1) & bits) {
        visit(subset);
        if (!subset)
            return;
    }
}

} // namespace

Formula::Formula(const Law &law)
{
    for (Generation generation = 0; generation < law.periodInTime(); ++generation)
        m_bans.push_back(bansOf(transitionsOf(law, generation)));
}

/// The bans that cannot be made any wider. With all of them a solver sees every consequence at once; Life has
/// 190. Of a rule with far more, it takes enough to say the same.
std::vector<Formula::Ban> Formula::bansOf(const Transitions &table)
{
    constexpr std::size_t mostBans = 300;
    constexpr unsigned all = caseCount - 1;
    std::vector<Cases> isBanned(caseCount); // By the cells that are fixed, and their values.
    for (unsigned cells = 0; cells < caseCount; ++cells)
        isBanned[all][cells] = table[cells % neighborhoodCount] != (cells >= neighborhoodCount);
    std::vector<Ban> widest;
    for (unsigned fixed = all; fixed-- > 0;) {
        const unsigned free = ~fixed & (fixed + 1);
        forEachSubset(fixed, [&](unsigned values) {
            isBanned[fixed][values] = isBanned[fixed | free][values] && isBanned[fixed | free][values | free];
        });
    }
    for (unsigned fixed = 0; fixed < caseCount; ++fixed) {
        forEachSubset(fixed, [&](unsigned values) {
            bool isWidest = isBanned[fixed][values];
            forEachBit(isWidest ? fixed : 0, [&](int bit) {
                isWidest = isWidest && !isBanned[fixed ^ 1U << bit][values & ~(1U << bit)];
            });
            if (isWidest)
                widest.push_back({static_cast<std::uint16_t>(fixed), static_cast<std::uint16_t>(values)});
        });
    }
    if (widest.size() <= mostBans)
        return widest;
    std::ranges::stable_sort(widest, {}, [](Ban ban) { return std::popcount(ban.fixed); });
    Cases covered;
    std::erase_if(widest, [&](Ban ban) {
        const Cases before = covered;
        forEachSubset(all ^ ban.fixed, [&](unsigned rest) { covered[ban.values | rest] = true; });
        return covered == before;
    });
    return widest;
}

void Formula::add(std::span<const Literal> clause)
{
    if (std::ranges::count(clause, alwaysTrue) > 0)
        return;
    std::ranges::remove_copy(clause, std::back_inserter(m_literals), alwaysFalse);
    m_literals.push_back(0);
}

void Formula::addStep(const Step &cells, Generation generation)
{
    m_steps.emplace_back(cells, floorMod<Generation>(generation, std::ssize(m_bans)));
}

Literal Formula::differing(Literal a, Literal b)
{
    if (a == b)
        return alwaysFalse;
    const Literal differs = newVariable();
    add({-differs, a, b});
    add({-differs, -a, -b});
    return differs;
}

bool Formula::read(Bookmark &from, const std::function<bool(std::span<const Literal>)> &take) const
{
    bool goesOn = true;
    for (; goesOn && from.steps < m_steps.size(); ++from.steps) {
        const Step &cells = m_steps[from.steps].first;
        unsigned known = 0;
        unsigned values = 0;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            known |= std::abs(cells[i]) == alwaysTrue ? 1U << i : 0;
            values |= cells[i] == alwaysTrue ? 1U << i : 0;
        }
        for (const Ban ban : m_bans[m_steps[from.steps].second]) {
            if ((ban.values ^ values) & ban.fixed & known)
                continue;
            Step clause;
            std::size_t size = 0;
            forEachBit(ban.fixed & ~known,
                       [&](int i) { clause[size++] = (ban.values >> i) & 1 ? -cells[i] : cells[i]; });
            goesOn = take(std::span(clause).first(size)) && goesOn;
        }
    }
    while (goesOn && from.literals < m_literals.size()) {
        const auto first = m_literals.begin() + static_cast<std::ptrdiff_t>(from.literals);
        const std::span clause(first, std::find(first, m_literals.end(), 0));
        from.literals += clause.size() + 1;
        goesOn = take(clause);
    }
    return goesOn;
}

} // namespace rainbow::finding
