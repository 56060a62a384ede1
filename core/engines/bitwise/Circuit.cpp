#include "core/engines/bitwise/Circuit.h"
#include <mutex>
#include <unordered_map>

#include "core/base/Bits.h"

#include <cmath>
#include <functional>

namespace rainbow {
namespace {

/// Builds a decision diagram from the top. A branch matters only for the neighbourhoods that reach it, so
/// it reuses any wire that agrees with the rule on those.
class Synthesizer
{
public:
    /// Selects on the wires of `order` in turn; after them, on whichever cell tells the most.
    Synthesizer(const Transitions &rule, std::vector<int> order) : m_rule(rule), m_order(std::move(order))
    {
        for (int bit = 0; bit < Circuit::firstSumWire; ++bit)
            m_wires.push_back(tabulate([bit](Neighborhood cells) { return ((cells >> bit) & 1) != 0; }));
        for (int bit = 0; bit < 4; ++bit)
            m_wires.push_back(
                tabulate([bit](Neighborhood cells) { return ((countBits(cells) >> bit) & 1) != 0; }));
        m_wires.emplace_back();
        m_wires.push_back(~Transitions());
        m_circuit.output = wireFor(m_wires.back(), 0);
    }

    const Circuit &circuit() const { return m_circuit; }

private:
    std::uint16_t wireFor(Transitions cases, std::size_t depth)
    {
        for (std::size_t wire = 0; wire < m_wires.size(); ++wire) {
            if (((m_wires[wire] ^ m_rule) & cases).none())
                return wire;
        }
        const std::uint16_t selector = depth < m_order.size() ? m_order[depth] : mostTelling(cases);
        const Transitions on = m_wires[selector];
        if ((cases & on).none() || (cases & ~on).none())
            return wireFor(cases, depth + 1);
        const std::uint16_t ifOn = wireFor(cases & on, depth + 1);
        if (((m_wires[ifOn] ^ m_rule) & cases).none())
            return ifOn;
        const std::uint16_t ifOff = wireFor(cases & ~on, depth + 1);
        if (((m_wires[ifOff] ^ m_rule) & cases).none())
            return ifOff;
        m_circuit.gates.push_back({selector, ifOn, ifOff});
        m_wires.push_back((on & m_wires[ifOn]) | (~on & m_wires[ifOff]));
        return m_wires.size() - 1;
    }

    int mostTelling(const Transitions &cases) const
    {
        const auto disorder = [&](const Transitions &part) {
            return std::sqrt(static_cast<double>((part & m_rule).count() * (part & ~m_rule).count()));
        };
        int best = 0;
        double least = neighborhoodCount;
        for (int wire = 0; wire < Circuit::firstSumWire; ++wire) {
            const Transitions on = cases & m_wires[wire];
            const double left = disorder(on) + disorder(cases & ~on);
            if (on.any() && on != cases && left < least) {
                best = wire;
                least = left;
            }
        }
        return best;
    }

    Transitions m_rule;
    std::vector<int> m_order;
    std::vector<Transitions> m_wires;
    Circuit m_circuit;
};

Circuit synthesized(const Transitions &table)
{
    // In a fixed order of the nine cells, no rule needs more than 141 gates.
    Circuit best = Synthesizer(table, {0, 1, 2, 3, 5, 6, 7, 8, 4}).circuit();
    std::vector<int> order{4, 9, 10, 11, 12};
    do {
        const Synthesizer candidate(table, order);
        if (candidate.circuit().gates.size() < best.gates.size())
            best = candidate.circuit();
    } while (std::next_permutation(order.begin(), order.end()));
    return best;
}

} // namespace

Circuit Circuit::compile(const Transitions &table)
{
    std::array<std::array<bool, 10>, 2> fates{};
    const auto fateOf = [&](Neighborhood cells) -> bool & {
        return fates[cells & centerBit ? 1 : 0][countBits(cells)];
    };
    for (Neighborhood cells = 0; cells < neighborhoodCount; ++cells)
        fateOf(cells) = table[cells];
    // These two cannot happen, and are chosen so that two terms vanish.
    fates[1][0] = fates[0][0];
    fates[0][9] = fates[1][9] ^ fates[0][8] ^ fates[1][8] ^ fates[0][1] ^ fates[1][1];

    Circuit counting;
    counting.onlyCounts = true;
    for (unsigned term = 0; term < 10; ++term) {
        for (unsigned sum = 0; sum < 10; ++sum) {
            const std::uint64_t isWithin = sum & ~term ? 0 : ~std::uint64_t{0};
            counting.terms[0][term] ^= fates[0][sum] ? isWithin : 0;
            counting.terms[1][term] ^= fates[0][sum] != fates[1][sum] ? isWithin : 0;
        }
    }
    counting.isLife = table == tabulate([](Neighborhood cells) {
                          return countBits(cells) == 3 || (countBits(cells) == 4 && (cells & centerBit));
                      });
    if (table == tabulate(fateOf))
        return counting;

    // That takes milliseconds, and a rule's engines are made again and again.
    static std::mutex mutex;
    static std::unordered_map<Transitions, Circuit> known;
    const std::scoped_lock lock(mutex);
    if (known.size() > 256)
        known.clear();
    if (!known.contains(table))
        known[table] = synthesized(table);
    return known[table];
}

} // namespace rainbow
