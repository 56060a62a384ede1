#include "core/formats/rules/RuleSections.h"

#include "core/formats/rules/RuleText.h"
#include <limits>
#include <span>

namespace rainbow {
namespace {

class TreeReader
{
public:
    TreeReader(const Lines &lines, Guesses &guesses) : m_lines(lines), m_guesses(guesses) {}

    std::shared_ptr<TableLaw> read(const QString &name)
    {
        for (std::string_view line = nextStatement(m_lines); !line.empty(); line = nextStatement(m_lines)) {
            if (!readSetting(line))
                readNode(line);
        }
        requireSettings();
        const int states = m_states.value;
        const int neighbors = m_neighbors.value;
        if (std::ssize(m_levels) != m_nodes.value || m_levels.back() != neighbors + 1)
            m_lines.fail(Tr::tr("the tree must have %1 nodes, and end with one of level %2")
                             .arg(m_nodes.value)
                             .arg(neighbors + 1));

        const auto values = std::make_shared<std::vector<int>>(std::move(m_values));
        const auto next = [values, states, neighbors, root = m_nodes.value - 1](const Surroundings &around) {
            static constexpr std::array descent{0, 2, 6, 8, 1, 3, 5, 7, 4};
            int node = root;
            for (const int place : std::span(descent).last(neighbors + 1))
                node = (*values)[node * states + around[place]];
            return static_cast<unsigned>(node);
        };
        return std::make_shared<TableLaw>(name, states, neighbors == 4 ? vonNeumannNeighbors : mooreNeighbors,
                                          next);
    }

private:
    struct Setting {
        const char *key;
        int least;
        int most;
        int value = 0; ///< Until it is read.
    };

    [[noreturn]] void reject(const Setting &setting) const
    {
        m_lines.fail(Tr::tr("%1 must stand here, with a number from %2 to %3")
                         .arg(setting.key)
                         .arg(setting.least)
                         .arg(setting.most));
    }

    void requireSettings() const
    {
        for (const Setting *setting : {&m_states, &m_neighbors, &m_nodes}) {
            if (setting->value == 0)
                reject(*setting);
        }
    }

    /// False if the line is none.
    bool readSetting(std::string_view line)
    {
        const std::array settings{&m_states, &m_neighbors, &m_nodes};
        const std::string_view key = takeWord(line, "=");
        const auto found = std::ranges::find(settings, key, &Setting::key);
        if (found == settings.end())
            return false;
        Setting &setting = **found;
        const std::optional<int> value =
            m_guesses.leadingNumber(m_lines, takeWord(line, "="), setting.least, setting.most);
        if (!value)
            reject(setting);
        if (&setting == &m_neighbors && *value % 4)
            m_lines.fail(Tr::tr("a tree has 4 or 8 neighbours"));
        if (&setting != &m_nodes && !m_levels.empty() && *value != setting.value)
            m_lines.fail(Tr::tr("%1 cannot change after the first node").arg(setting.key));
        const auto missing = std::ranges::find(settings, 0, &Setting::value);
        if (setting.value != 0)
            m_guesses.noteRepeat(m_lines, setting.key);
        else if (missing < found)
            m_guesses.add(m_lines, Tr::tr("%1 usually comes after %2").arg(setting.key, (*missing)->key));
        m_guesses.passOver(m_lines, line);
        setting.value = *value;
        return true;
    }

    [[noreturn]] void rejectNode() const
    {
        m_lines.fail(Tr::tr("a node is a level from 1 to %1, and %2 numbers")
                         .arg(m_neighbors.value + 1)
                         .arg(m_states.value));
    }

    void readNode(std::string_view line)
    {
        requireSettings();
        // A level is one digit, so Golly needs no blank after it.
        const std::optional<int> level = numberIn(line.substr(0, 1), 1, m_neighbors.value + 1);
        if (!level)
            rejectNode();
        line.remove_prefix(1);
        if (!line.empty() && !blankLength(line))
            m_guesses.add(m_lines, Tr::tr("the first digit was read as the node's level"));
        for (int state = 0; state < m_states.value; ++state)
            addValue(*level, nextValue(line, state == m_states.value - 1));
        m_guesses.passOver(m_lines, line);
        m_levels.push_back(*level);
    }

    int nextValue(std::string_view &line, bool isLast)
    {
        const std::string_view word = takeWord(line);
        if (word.empty() && isLast && m_lines.text().ends_with(' ')) {
            m_guesses.add(m_lines, Tr::tr("the blank at the end was read as 0"));
            return 0;
        }
        const std::optional<int> value = numberIn(word, 0, std::numeric_limits<int>::max());
        if (!value)
            rejectNode();
        return *value;
    }

    void addValue(int level, int value)
    {
        if (level == 1 && value >= m_states.value)
            m_lines.fail(
                Tr::tr("state %1 does not exist in a rule with %2 states").arg(value).arg(m_states.value));
        if (level > 1 && value >= std::ssize(m_levels))
            m_lines.fail(Tr::tr("node %1 is used before it is defined").arg(value));
        if (level > 1 && m_levels[value] != level - 1)
            m_lines.fail(Tr::tr("node %1 is not one level lower").arg(value));
        m_values.push_back(value);
    }

    Lines m_lines;
    Guesses &m_guesses;
    Setting m_states{"num_states", 2, Law::maxStates};
    Setting m_neighbors{"num_neighbors", 4, 8};
    Setting m_nodes{"num_nodes", 1, maxRuleBytes / 4};
    std::vector<int> m_levels;
    std::vector<int> m_values;
};

} // namespace

std::shared_ptr<TableLaw> readTree(const QString &name, Lines lines, Guesses &guesses)
{
    return TreeReader(lines, guesses).read(name);
}

} // namespace rainbow
