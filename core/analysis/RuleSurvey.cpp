#include "core/analysis/RuleSurvey.h"

#include "core/analysis/Experiment.h"
#include "core/base/Hash.h"
#include "core/model/rule/CountNotation.h"

namespace rainbow {

std::vector<Rule> neighborsOf(const Rule &rule)
{
    QStringList spellings = rule.law().variations();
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
    const auto chance = [&](unsigned percent) {
        seed = mix(seed);
        return seed % 100 < percent;
    };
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

Behavior measureBehavior(const World &world)
{
    Experiment experiment(world.rule, world.generation, nullptr, {.threads = 1});
    std::vector<Population> populations;
    int widestCover = 0;
    constexpr int coarseness = 3;
    const Rect squares = Viewport{{}, 0, 0, coarseness}.covering(world.rule.grid().rect());
    Samples samples;
    for (experiment.start(world.cells); experiment.elapsed() < 1000; experiment.advance()) {
        populations.push_back(experiment.now().population());
        if (populations.back() == 0)
            return Behavior::Dies;
        if (experiment.elapsed() % 100 == 99) {
            experiment.now().sample({squares.topLeft(), static_cast<int>(squares.width),
                                     static_cast<int>(squares.height), coarseness},
                                    samples);
            widestCover = std::max<int>(widestCover,
                                        samples.cells.size() - std::ranges::count(samples.cells, deadCell));
        }
    }
    if (widestCover * 10 > squares.area() * 9)
        return Behavior::Explodes;
    return tailPeriod(populations) ? Behavior::Settles : Behavior::Chaotic;
}

} // namespace rainbow
