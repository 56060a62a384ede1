#include "core/formats/rules/RuleSections.h"

#include "core/base/Tr.h"
#include "core/formats/rules/RuleText.h"
#include "core/formats/rules/TransitionTable.h"
#include "core/model/ValueText.h"
#include <cctype>
#include <unordered_map>

namespace rainbow {
namespace {

struct Ring {
    std::string_view name;
    std::vector<int> places;
    QStringList symmetries; ///< Besides none and permute.
};

const std::array<Ring, 4> &rings()
{
    static const std::array<Ring, 4> all{
        {{"vonNeumann", {1, 5, 7, 3}, {"rotate4", "rotate4reflect", "reflect_horizontal"}},
         {"Moore",
          {1, 2, 5, 8, 7, 6, 3, 0},
          {"rotate4", "rotate4reflect", "reflect_horizontal", "rotate8", "rotate8reflect"}},
         {"hexagonal", {1, 5, 8, 7, 3, 0}, {"rotate2", "rotate3", "rotate6", "rotate6reflect"}},
         {"oneDimensional", {3, 5}, {"reflect"}}}};
    return all;
}

QStringList symmetriesOf(const Ring &ring)
{
    return QStringList{"none", "permute"} + ring.symmetries;
}

std::vector<std::vector<int>> ordersOf(const QString &symmetry, int size)
{
    if (symmetry == "reflect")
        return {{0, 1}, {1, 0}};
    const int turns = symmetry.startsWith("rotate") ? symmetry[6].digitValue() : 1;
    std::vector<std::vector<int>> orders;
    for (int image = 0; symmetry != "permute" && image < turns * (symmetry.contains("reflect") ? 2 : 1);
         ++image) {
        std::vector<int> &order = orders.emplace_back(size);
        for (int i = 0; i < size; ++i)
            order[i] = ((image < turns ? i : size - i) + image * size / turns) % size;
    }
    return orders;
}

[[noreturn]] void rejectSetting(const Lines &lines, std::string_view word, const QString &expected)
{
    lines.fail(Tr::tr("“%1” cannot stand here; expected: %2").arg(excerpt(stringOf(word)), expected));
}

[[noreturn]] void rejectEntry(const Lines &lines, std::string_view word, int states)
{
    lines.fail(Tr::tr("“%1” is neither a variable nor a state below %2")
                   .arg(excerpt(stringOf(word)), QString::number(states)));
}

[[noreturn]] void rejectStart(const Lines &lines)
{
    lines.fail(Tr::tr("a table must begin with n_states, neighborhood and symmetries"));
}

class TableReader
{
public:
    TableReader(const Lines &lines, Guesses &guesses) : m_lines(lines), m_guesses(guesses)
    {
        for (int state = 0; state < Law::maxStates; ++state)
            m_variables.push_back({{}, {static_cast<std::uint8_t>(state)}, StateSet().set(state)});
    }

    std::shared_ptr<TableLaw> read(const QString &name)
    {
        for (std::string_view line = nextStatement(m_lines); !line.empty(); line = nextStatement(m_lines)) {
            if (isSetting(line))
                readSetting(line);
            else if (startsWithWord(line, "var") && blankLength(line.substr(3)))
                readVariable(line.substr(3));
            else
                readTransition(line);
        }
        requireSettings();
        m_layout.orders = ordersOf(m_symmetry, static_cast<int>(m_ring->places.size()));
        Neighborhood neighbors = 0;
        for (const int place : m_layout.ring)
            neighbors |= 1U << place;
        const auto table =
            std::make_shared<TransitionTable>(m_layout, std::move(m_variables), std::move(m_transitions));
        return std::make_shared<TableLaw>(
            name, m_layout.states, neighbors,
            [table](const Surroundings &around) { return table->nextState(around); });
    }

private:
    static constexpr std::size_t mostVariables = 100'000;
    static constexpr std::size_t mostTransitions = 1'000'000;
    static constexpr std::size_t mostTransitionsTimesStates = 32'000'000;

    void requireSettings() const
    {
        if (!m_hasStates || !m_ring || m_symmetry.isEmpty())
            rejectStart(m_lines);
        // The neighbourhood may have been set again.
        if (m_transitions.empty() && !symmetriesOf(*m_ring).contains(m_symmetry))
            rejectSetting(m_lines, m_symmetry.toStdString(), symmetriesOf(*m_ring).join(", "));
    }

    /// A transition may have a colon in the text after it, or in a variable's name.
    bool isSetting(std::string_view line) const
    {
        const std::size_t colon = line.find(':');
        return colon != std::string_view::npos && line.find(',') > colon &&
               wordsOf(line.substr(0, colon), 2).size() == 1 && !std::isdigit(static_cast<uchar>(line[0])) &&
               !m_named.contains(takeWord(line, ","));
    }

    void readSetting(std::string_view line)
    {
        const QString key = stringOf(takeWord(line, ":")).toLower();
        const std::string_view value = takeWord(line, ":");
        if (key == "n_states")
            readStates(value);
        else if (key == "neighborhood")
            readRing(value);
        else if (key == "symmetries")
            readSymmetry(value);
        else
            rejectSetting(m_lines, key.toStdString(), "n_states, neighborhood, symmetries");
        m_guesses.passOver(m_lines, line);
    }

    void readStates(std::string_view value)
    {
        const std::optional<int> states = m_guesses.leadingNumber(m_lines, value, 2, Law::maxStates);
        if (!states)
            m_lines.fail(Tr::tr("a rule has from 2 to %1 states").arg(Law::maxStates));
        if (m_highestState >= *states)
            m_lines.fail(
                Tr::tr("state %1 does not exist in a rule with %2 states").arg(m_highestState).arg(*states));
        if (m_hasStates)
            m_guesses.noteRepeat(m_lines, "n_states");
        m_hasStates = true;
        m_layout.states = *states;
        if (m_transitions.size() > mostTransitionsNow())
            rejectLength();
    }

    void readRing(std::string_view value)
    {
        const auto ring = std::ranges::find_if(rings(), [&](const Ring &each) {
            return value.size() == each.name.size() && startsWithWord(value, each.name);
        });
        if (ring == rings().end())
            rejectSetting(m_lines, value, "vonNeumann, Moore, hexagonal, oneDimensional");
        if (!m_transitions.empty() && m_ring != &*ring)
            m_lines.fail(Tr::tr("the neighbourhood cannot change after the first transition"));
        if (m_ring)
            m_guesses.noteRepeat(m_lines, "neighborhood");
        m_ring = &*ring;
        m_layout.ring = ring->places;
    }

    /// As in Golly, the last one holds for the transitions before it too.
    void readSymmetry(std::string_view value)
    {
        if (!m_ring)
            m_lines.fail(Tr::tr("neighborhood must come before symmetries"));
        const QString symmetry = stringOf(value).toLower();
        if (!symmetriesOf(*m_ring).contains(symmetry))
            rejectSetting(m_lines, value, symmetriesOf(*m_ring).join(", "));
        if (!m_symmetry.isEmpty())
            m_guesses.noteRepeat(m_lines, "symmetries");
        m_symmetry = symmetry;
    }

    std::uint32_t variableFor(std::string_view word)
    {
        if (const auto named = m_named.find(word); named != m_named.end())
            return named->second;
        const std::optional<int> state = stateIn(word);
        if (!state)
            rejectEntry(m_lines, word, m_layout.states);
        return *state;
    }

    std::optional<int> stateIn(std::string_view word)
    {
        const std::optional<int> state = m_guesses.leadingNumber(m_lines, word, 0, m_layout.states - 1);
        m_highestState = std::max(m_highestState, state.value_or(0));
        return state;
    }

    /// Golly takes such a variable for the number that its name starts with.
    quint32 stateForUnbound(std::string_view name)
    {
        const std::optional<int> state = stateIn(name);
        if (!state)
            m_lines.fail(Tr::tr("the new state “%1” must also be among the transition's other entries")
                             .arg(excerpt(stringOf(name))));
        return *state;
    }

    std::size_t mostTransitionsNow() const
    {
        return std::min(mostTransitions, mostTransitionsTimesStates / m_layout.states);
    }

    [[noreturn]] void rejectLength() const
    {
        throw Failure(ErrorKind::Limit,
                      Tr::tr("a table with %1 states has at most %2 transitions")
                          .arg(m_layout.states)
                          .arg(grouped(mostTransitionsNow())),
                      m_lines.number());
    }

    void readVariable(std::string_view line)
    {
        constexpr std::string_view separators = "={,}";
        requireSettings();
        const std::string_view name = takeWord(line, separators);
        TransitionTable::Variable variable{std::string(name), {}, {}};
        for (std::string_view word = takeWord(line, separators); !word.empty();
             word = takeWord(line, separators)) {
            const TransitionTable::Variable &part = m_variables[variableFor(word)];
            if ((part.set & ~variable.set).none())
                continue;
            std::ranges::copy_if(part.values, std::back_inserter(variable.values),
                                 [&](std::uint8_t state) { return !variable.set[state]; });
            variable.set |= part.set;
        }
        if (variable.values.empty())
            m_lines.fail(Tr::tr("a variable needs a name and states, as in var a={1,2}"));
        if (m_variables.size() - Law::maxStates == mostVariables)
            throw Failure(ErrorKind::Limit,
                          Tr::tr("a table has at most %1 variables").arg(grouped(mostVariables)),
                          m_lines.number());
        m_named[name] = m_variables.size();
        m_variables.push_back(std::move(variable));
    }

    void readTransition(std::string_view line)
    {
        requireSettings();
        if (m_transitions.size() == mostTransitionsNow())
            rejectLength();
        const bool isCompact =
            m_layout.states <= 10 && m_named.empty() && line.find(',') == std::string_view::npos;
        const std::size_t places = m_layout.ring.size() + 1;
        const auto nextEntry = [&] {
            line = isCompact ? trimmed(line) : line;
            const std::string_view word = isCompact && !line.empty()
                                              ? std::exchange(line, line.substr(1)).substr(0, 1)
                                              : takeWord(line, ",");
            if (word.empty())
                m_lines.fail(Tr::tr("a transition needs %1 entries").arg(places + 1));
            return variableFor(word);
        };
        TransitionTable::Transition transition;
        std::generate_n(transition.inputs.begin(), places, nextEntry);
        transition.result = nextEntry();
        const TransitionTable::Variable &result = m_variables[transition.result];
        if (result.values.size() > 1 && std::ranges::count(transition.inputs, transition.result) == 0)
            transition.result = stateForUnbound(result.name);
        m_guesses.passOver(m_lines, line);
        m_transitions.push_back(transition);
    }

    Lines m_lines;
    Guesses &m_guesses;
    bool m_hasStates = false;
    int m_highestState = 0;
    const Ring *m_ring = nullptr;
    QString m_symmetry;
    TransitionTable::Layout m_layout;
    std::vector<TransitionTable::Variable> m_variables;
    std::unordered_map<std::string_view, std::uint32_t> m_named;
    std::vector<TransitionTable::Transition> m_transitions;
};

} // namespace

std::shared_ptr<TableLaw> readTable(const QString &name, Lines lines, Guesses &guesses)
{
    return TableReader(lines, guesses).read(name);
}

} // namespace rainbow
