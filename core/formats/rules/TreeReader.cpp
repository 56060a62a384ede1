#include "core/formats/rules/RuleSections.h"

#include "core/formats/rules/RuleText.h"
#include <limits>

namespace rainbow {
namespace {

int readTreeSetting(Lines &lines, const char *key, int least, int most)
{
    std::string_view line = nextStatement(lines);
    const std::optional<int> value =
        takeWord(line, "=") == key ? numberIn(takeWord(line, "="), least, most) : std::nullopt;
    if (!value)
        lines.fail(Tr::tr("%1 must stand here, with a number from %2 to %3").arg(key).arg(least).arg(most));
    return *value;
}

} // namespace

std::shared_ptr<TableLaw> readTree(const QString &name, Lines lines)
{
    const int states = readTreeSetting(lines, "num_states", 2, Law::maxStates);
    const int neighbors = readTreeSetting(lines, "num_neighbors", 4, 8);
    if (neighbors % 4)
        lines.fail(Tr::tr("a tree has 4 or 8 neighbours"));
    const int nodeCount = readTreeSetting(lines, "num_nodes", 1, maxRuleBytes / 2 / states);

    std::vector<int> levels;
    const auto values = std::make_shared<std::vector<int>>();
    for (std::string_view line = nextStatement(lines); !line.empty(); line = nextStatement(lines)) {
        const std::optional<int> level = numberIn(takeWord(line), 1, neighbors + 1);
        for (int state = 0; state < states; ++state) {
            const std::optional<int> value = numberIn(takeWord(line), 0, std::numeric_limits<int>::max());
            if (!level || !value)
                lines.fail(
                    Tr::tr("a node is a level from 1 to %1, and %2 numbers").arg(neighbors + 1).arg(states));
            if (level == 1 && *value >= states)
                lines.fail(
                    Tr::tr("state %1 does not exist in a rule with %2 states").arg(*value).arg(states));
            if (level > 1 && *value >= std::ssize(levels))
                lines.fail(Tr::tr("node %1 is used before it is defined").arg(*value));
            if (level > 1 && levels[*value] != *level - 1)
                lines.fail(Tr::tr("node %1 is not one level lower").arg(*value));
            values->push_back(*value);
        }
        levels.push_back(level.value());
    }
    if (std::ssize(levels) != nodeCount || levels.back() != neighbors + 1)
        lines.fail(Tr::tr("the tree must have %1 nodes, and end with one of level %2")
                       .arg(nodeCount)
                       .arg(neighbors + 1));

    const auto next = [values, states, neighbors, root = nodeCount - 1](const Surroundings &around) {
        static constexpr std::array descent{0, 2, 6, 8, 1, 3, 5, 7, 4};
        int node = root;
        for (const int place : std::span(descent).last(neighbors + 1))
            node = (*values)[node * states + around[place]];
        return static_cast<unsigned>(node);
    };
    return std::make_shared<TableLaw>(name, states, neighbors == 4 ? vonNeumannNeighbors : mooreNeighbors,
                                      next);
}

} // namespace rainbow
