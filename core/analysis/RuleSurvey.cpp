#include "core/analysis/RuleSurvey.h"

#include "core/analysis/Lab.h"
#include "core/base/Hash.h"
#include "core/model/rule/CountNotation.h"
#include "core/model/rule/RangeNotation.h"
#include "core/model/rule/TableNotations.h"

namespace rainbow {
namespace {

Transitions withCount(Neighborhood neighbors, Neighborhood center, int count)
{
    return tabulate([&](Neighborhood cells) {
        return (cells & centerBit) == center && countBits(cells & neighbors) == count;
    });
}

QStringList nudgedKernels(const KernelLaw &law)
{
    QStringList spellings;
    for (const auto sums : {&Kernel::birth, &Kernel::survival}) {
        const std::vector<Interval> &intervals = (law.stated.*sums).intervals();
        for (std::size_t change = 0; change < 4 * std::min<std::size_t>(intervals.size(), 4); ++change) {
            std::vector<Interval> nudged = intervals;
            (change & 2 ? nudged[change / 4].high : nudged[change / 4].low) += change & 1 ? 1 : -1;
            Kernel kernel = law.stated;
            kernel.*sums = {};
            for (const Interval interval : nudged) {
                if (interval.low <= interval.high)
                    (kernel.*sums).add(interval);
            }
            spellings << spellRange(kernel, law.states);
        }
    }
    return spellings;
}

QStringList toggledCounts(const LifeLaw &law)
{
    QStringList spellings;
    for (const Neighborhood center : {0U, centerBit}) {
        for (int count = center || law.table[0] ? 0 : 1; count <= countBits(law.neighbors); ++count) {
            const Transitions cases = withCount(law.neighbors, center, count);
            const Transitions table = (law.table & cases) == cases ? law.table & ~cases : law.table | cases;
            spellings << (law.notation == LifeLaw::Notation::Map
                              ? spellMap(table, law.neighbors, law.states)
                              : countLaw(table, law.neighbors, law.states).text);
        }
    }
    return spellings;
}

} // namespace

std::vector<Rule> neighborsOf(const Rule &rule)
{
    const FadingLaw *law = rule.law().life();
    const auto *life = law ? law->as<LifeLaw>() : nullptr;
    QStringList spellings;
    if (life && life->notation == LifeLaw::Notation::Wolfram) {
        for (int bit = 1; bit < 8; ++bit)
            spellings << 'W' + QString::number(life->text.mid(1).toInt() ^ (1 << bit));
    } else if (life) {
        spellings = toggledCounts(*life);
    } else if (const auto *sums = rule.law().as<KernelLaw>()) {
        spellings = nudgedKernels(*sums);
    }
    spellings.removeDuplicates();
    std::vector<Rule> rules;
    for (const QString &spelling : spellings) {
        if (const Result<Rule> parsed = Rule::parse(spelling))
            rules.push_back(*parsed);
    }
    return rules;
}

std::vector<Rule> randomRules(int count, std::uint64_t seed)
{
    std::vector<Rule> rules;
    const auto chance = [&](unsigned percent) { return (seed = mix(seed)) % 100 < percent; };
    while (static_cast<int>(rules.size()) < count) {
        // Nearly all rules with B1 or B2 explode alike, and nearly all without B3 die alike.
        Transitions table;
        for (int neighbors = 0; neighbors <= 8; ++neighbors) {
            if (chance(std::array{0U, 0U, 10U, 85U, 30U}.at(std::min(neighbors, 4))))
                table |= withCount(mooreNeighbors, 0, neighbors);
            if (chance(40))
                table |= withCount(mooreNeighbors, centerBit, neighbors);
        }
        rules.push_back(
            orThrow(Rule::parse(countLaw(table, mooreNeighbors, chance(20) ? 3 + seed / 100 % 6 : 2).text)));
    }
    return rules;
}

Temper measureTemper(const World &world)
{
    Lab lab(world.rule, world.generation, nullptr, {.threads = 1});
    std::vector<Population> populations;
    int widestCover = 0;
    constexpr int coarseness = 3;
    const Rect squares = Viewport{{}, 0, 0, coarseness}.covering(world.rule.grid().rect());
    Samples samples;
    for (lab.start(world.cells); lab.elapsed() < 1000; lab.advance()) {
        populations.push_back(lab.now().population());
        if (populations.back() == 0)
            return Temper::Dies;
        if (lab.elapsed() % 100 == 99) {
            lab.now().sample({squares.topLeft(), static_cast<int>(squares.width),
                              static_cast<int>(squares.height), coarseness},
                             samples);
            widestCover = std::max<int>(widestCover,
                                        samples.cells.size() - std::ranges::count(samples.cells, deadCell));
        }
    }
    if (widestCover * 10 > squares.area() * 9)
        return Temper::Explodes;
    return tailPeriod(populations) ? Temper::Settles : Temper::Chaotic;
}

} // namespace rainbow
