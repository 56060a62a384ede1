#include "core/model/rule/LookupLaws.h"

#include "core/base/Bits.h"
#include "core/base/Result.h"
#include "core/model/rule/RowLaw.h"
#include "core/model/rule/StateStyles.h"

#include <QRegularExpression>

namespace rainbow {
namespace {

struct RulesTableLaw final : Law {
    static constexpr int rowLength = 10;
    /// Its numbers begin with these, and go on with a row for each state.
    enum Setting { Shape, CountsItself, CountsOddStates, FirstEntry };

    explicit RulesTableLaw(std::vector<int> given) : numbers(std::move(given))
    {
        numbers.resize(std::max<std::size_t>(numbers.size(), FirstEntry + 1));
        const int rows = (static_cast<int>(numbers.size()) - FirstEntry + rowLength - 1) / rowLength;
        states = std::max({2, rows, *std::max_element(numbers.begin() + FirstEntry, numbers.end()) + 1});
        if (states > maxStates)
            throw Failure(Tr::tr("a rule has from 2 to %1 states").arg(maxStates));
        numbers.resize(FirstEntry + states * rowLength);
        numbers[Shape] = numbers[Shape] == 2 ? 2 : 1;
        for (const Setting flag : {CountsItself, CountsOddStates})
            numbers[flag] = numbers[flag] == 1 ? 1 : 0;
        numbers[FirstEntry] = 0;
        text = RulesTableLaw::spelledWith(numbers);
        neighbors = numbers[Shape] == 2 ? vonNeumannNeighbors : mooreNeighbors;
        looks = StateStyles::unnamed(states);
        for (int state = 1; state < states; ++state)
            live.set(state);
    }

    std::vector<int> numbers;
    StateStyles looks;

    unsigned nextState(const Surroundings &around, Generation) const override
    {
        int count = 0;
        forEachBit(neighbors | (numbers[CountsItself] ? centerBit : 0), [&](int place) {
            count += (numbers[CountsOddStates] ? around[place] % 2 : around[place]) == 1 ? 1 : 0;
        });
        return numbers[FirstEntry + around[4] * rowLength + count];
    }

    const StateStyles *styles() const override { return &looks; }

    QString inWords() const override
    {
        return Tr::tr(
                   "A table gives a cell's next state, from its own state and a count of its %1 neighbours.")
            .arg(countBits(neighbors));
    }

    std::vector<LawSetting> settings() const override
    {
        const QStringList noOrYes{Tr::tr("No"), Tr::tr("Yes")};
        std::vector<LawSetting> all{
            {Tr::tr("Neighbours"),
             numbers[Shape],
             1,
             2,
             {{}, Tr::tr("Eight (Moore)"), Tr::tr("Four (von Neumann)")}},
            {Tr::tr("Counts itself"), numbers[CountsItself], 0, 1, noOrYes},
            {Tr::tr("Counts every odd state"), numbers[CountsOddStates], 0, 1, noOrYes}};
        for (int i = 0; i < states * rowLength; ++i)
            all.push_back({Tr::tr("State %1, count %2").arg(i / rowLength).arg(i % rowLength),
                           numbers[FirstEntry + i], 0, i ? maxStates - 1 : 0});
        return all;
    }

    QString spelledWith(const std::vector<int> &values) const override
    {
        return "RulesTable," + spellNumbers(values);
    }
};

/// Beyond a wall, a cell sees its own state.
struct NeumannLaw final : RowLaw {
    NeumannLaw(int stateCount, std::vector<int> given)
        : results(std::move(given)), looks(StateStyles::unnamed(stateCount))
    {
        states = stateCount;
        text = NeumannLaw::spelledWith(results);
        neighbors = vonNeumannNeighbors;
        feelsWalls = true;
        for (int state = 1; state < states; ++state)
            live.set(state);
    }

    std::vector<int> results;
    StateStyles looks;

    void stepRows(const StateRows &rows, std::uint8_t *next) const override
    {
        for (std::ptrdiff_t y = 0; y < rows.height; ++y) {
            for (int x = 0; x < StateRows::width; ++x) {
                const std::uint8_t *cell = rows.states + y * rows.stride + x;
                const int own = *cell == StateRows::wall ? 0 : *cell;
                int index = own;
                for (const int offset : {-rows.stride, 1, rows.stride, -1})
                    index = index * states + (cell[offset] == StateRows::wall ? own : cell[offset]);
                next[y * StateRows::width + x] = results[index];
            }
        }
    }

    bool bearsOrphans() const override { return fillsEmptySpace(); }
    const StateStyles *styles() const override { return states > 2 ? &looks : nullptr; }

    QString inWords() const override
    {
        return Tr::tr(
            "A table gives a cell's next state, from its own and those to its north, east, south and west.");
    }

    std::vector<LawSetting> settings() const override
    {
        std::vector<LawSetting> all;
        for (int index = 0; index < std::ssize(results); ++index) {
            const QString digits = QString::number(index, states).rightJustified(5, '0');
            all.push_back(
                {QString("%1   ↑%2 →%3 ↓%4 ←%5").arg(digits[0], digits[1], digits[2], digits[3], digits[4]),
                 results[index], 0, states - 1});
        }
        return all;
    }

    QString spelledWith(const std::vector<int> &values) const override
    {
        return "Neumann," + QString::number(states) + spellNumbers(values, {});
    }
};

} // namespace

LawPtr parseRulesTable(const QString &text)
{
    if (!text.startsWith("RulesTable,", Qt::CaseInsensitive))
        return nullptr;
    return std::make_shared<RulesTableLaw>(
        parseNumbers(text.section(',', 1).remove(' '), Law::maxStates - 1));
}

LawPtr parseNeumann(const QString &text)
{
    if (!text.startsWith("Neumann,", Qt::CaseInsensitive))
        return nullptr;
    static const QRegularExpression form("^(?:2[01]{32}|3[012]{243})$");
    const QString digits = text.section(',', 1).remove(' ');
    if (!form.match(digits).hasMatch())
        throw Failure(
            Tr::tr("a Neumann binary rule is 2 and 32 digits below 2, or 3 and 243 digits below 3"));
    std::vector<int> results;
    for (const QChar digit : digits.mid(1))
        results.push_back(digit.digitValue());
    return std::make_shared<NeumannLaw>(digits[0].digitValue(), results);
}

} // namespace rainbow
