#include "core/model/rule/BlockLaws.h"

#include "core/base/Result.h"
#include "core/model/rule/CountNotation.h"

#include <QRegularExpression>

namespace rainbow {
namespace {

constexpr NibbleTable sameNibbles{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

std::optional<SixteenLaw::Tables> inverted(const SixteenLaw::Tables &tables)
{
    SixteenLaw::Tables inverse{};
    for (int parity = 0; parity < 2; ++parity) {
        if (!std::ranges::is_permutation(tables[parity], sameNibbles))
            return {};
        for (const std::uint8_t value : sameNibbles)
            inverse[parity][tables[parity][value]] = value;
    }
    return inverse;
}

NibbleTable nibblesIn(const QString &list)
{
    const std::vector<int> numbers = parseNumbers(list, 15);
    NibbleTable table{};
    if (numbers.size() != table.size())
        throw Failure(Tr::tr("this kind of rule has 16 numbers, and not %1").arg(numbers.size()));
    std::ranges::copy(numbers, table.begin());
    return table;
}

QString spellNibbles(const NibbleTable &table, const QString &separator)
{
    return spellNumbers(std::vector<int>(table.begin(), table.end()), separator);
}

} // namespace

QString SixteenLaw::spelled(const Tables &tables) const
{
    return spelled(tables[0]) + (tables[0] == tables[1] ? QString() : '|' + spelled(tables[1]));
}

std::vector<LawSetting> SixteenLaw::settings() const
{
    QStringList results;
    for (const int value : sameNibbles)
        results << pictureOf(value, true);
    const bool alternates = stated[0] != stated[1];
    std::vector<LawSetting> all;
    for (int i = 0; i < (alternates ? 32 : 16); ++i) {
        const QString from = pictureOf(i % 16, false);
        const QString when = i < 16 ? Tr::tr("%1, even") : Tr::tr("%1, odd");
        all.push_back({alternates ? when.arg(from) : from, stated[i / 16][i % 16], 0, 15, results, true});
    }
    return all;
}

QString SixteenLaw::spelledWith(const std::vector<int> &values) const
{
    Tables tables{};
    std::copy_n(values.begin(), 16, tables[0].begin());
    std::copy_n(values.end() - 16, 16, tables[1].begin());
    return spelled(tables);
}

QString SixteenLaw::wordsOnTime() const
{
    return reversed() ? Tr::tr("No two cases end alike, so time can run backwards.")
                      : Tr::tr("Some cases end alike, so time cannot run backwards.");
}

MargolusLaw::MargolusLaw(const Tables &tables, std::optional<int> mcellStates)
    : SixteenLaw(tables), m_mcellStates(mcellStates), m_steps(tables)
{
    const NibbleTable &table = tables[0];
    states = mcellStates.value_or(2);
    if (states == 2 && !fillsEmptySpace())
        m_mcellStates.reset();
    text = spelled(tables);
    if (m_mcellStates || table != tables[1] || table[0] != 15 || table[15] != 0)
        return;
    for (const int block : sameNibbles) {
        m_steps[0][block] = 15 - table[block];
        m_steps[1][block] = table[15 - block];
    }
}

QString MargolusLaw::spelled(const NibbleTable &table) const
{
    return m_mcellStates ? "MS,D" + spellNibbles(table, ";") + '/' + QString::number(states)
                         : 'M' + spellNibbles(table, ",");
}

QString MargolusLaw::pictureOf(int value, bool) const
{
    const auto cell = [value](int bit) { return QChar(value & bit ? 0x25a0 : 0x25a1); };
    return QString(cell(1)) + cell(2) + '\n' + cell(4) + cell(8);
}

void MargolusLaw::stepRows(const StateRows &rows, std::uint8_t *next) const
{
    stepBlocks(rows, m_steps[rows.generation & 1], next);
}

std::vector<Point> MargolusLaw::parentOffsets(Generation generation, int phase) const
{
    const Point corner = -Point{(phase + generation) & 1, (phase / 2 + generation) & 1};
    std::vector<Point> offsets{corner, corner + Point{1, 0}, corner + Point{0, 1}, corner + Point{1, 1}};
    std::erase(offsets, Point{});
    return offsets;
}

QString MargolusLaw::refusalOf(const Grid &grid) const
{
    if (grid.width % 2 || grid.height % 2)
        return Tr::tr("blocks of 2×2 need a grid whose sides are even");
    return RowLaw::refusalOf(grid);
}

LawPtr MargolusLaw::reversed() const
{
    const std::optional<Tables> inverse = inverted(m_steps);
    return inverse ? std::make_shared<MargolusLaw>(*inverse, states) : nullptr;
}

Point MargolusLaw::cornerAtOrBefore(Point place, Generation generation) const
{
    return place - Point{(place.x ^ generation) & 1, (place.y ^ generation) & 1};
}

QString MargolusLaw::inWords() const
{
    QStringList sentences{Tr::tr("The grid is cut into blocks of 2×2, and a table says what each block "
                                 "becomes. The cuts shift by one cell after each step.")};
    if (m_steps != stated)
        sentences << Tr::tr("Empty space would flash, so only what differs from it is drawn.");
    if (states > 2)
        sentences << Tr::tr("A block that holds a state above 1 is a wall.");
    return sentences.join(' ') + ' ' + wordsOnTime();
}

PartitionedLaw::PartitionedLaw(const Tables &tables)
    : SixteenLaw(tables), m_before{sameNibbles, sameNibbles}, m_after(tables)
{
    text = spelled(tables);
    states = 16;
    live = 0xfffe;
    neighbors = vonNeumannNeighbors;
    renewsCells = true;
    sowsEveryState = true;
    constexpr std::array<Color, 5> byCount{0x303030, 0x40c0ff, 0x60f080, 0xffd040, 0xff6050};
    for (const unsigned state : sameNibbles)
        m_styles.ofState[state] = {byCount[std::popcount(state)],
                                   state ? pictureOf(static_cast<int>(state), true) : QString()};
}

QString PartitionedLaw::spelled(const NibbleTable &table) const
{
    return "2PCA4," + spellNibbles(table, ",");
}

/// The ways in which its particles move.
QString PartitionedLaw::pictureOf(int value, bool isResult) const
{
    constexpr QStringView arrows = u"↑→↓←";
    QString picture;
    for (int side = 0; side < 4; ++side) {
        if (value >> (isResult ? side ^ 2 : side) & 1)
            picture += arrows[side];
    }
    return picture.isEmpty() ? QString(QChar(0x2013)) : picture;
}

void PartitionedLaw::stepRows(const StateRows &rows, std::uint8_t *next) const
{
    stepParticles(rows, m_before[rows.generation & 1], m_after[rows.generation & 1], next);
}

bool PartitionedLaw::isParent(unsigned state, Point offset, Generation generation) const
{
    const int upright = offset.y > 0 ? 4 : 1;
    const int sideways = offset.x < 0 ? 8 : 2;
    return (m_before[generation & 1][state] & (offset.y ? upright : sideways)) != 0;
}

LawPtr PartitionedLaw::reversed() const
{
    const std::optional<Tables> inverse = inverted(stated);
    if (!inverse)
        return nullptr;
    auto back = std::make_shared<PartitionedLaw>(stated);
    back->m_before = *inverse;
    back->m_after = {sameNibbles, sameNibbles};
    back->text += " reversed";
    return back;
}

QString PartitionedLaw::inWords() const
{
    return Tr::tr("A cell holds up to four particles, which each move to a neighbour. A table says which "
                  "leave a cell, from those that have come.") +
           ' ' + wordsOnTime();
}

LawPtr parseBlocks(const QString &text)
{
    static const QRegularExpression form(R"(^(M|MS,D|2PCA4,)(\d+[,;][\d,;]*)(?:/(\d+))?$)");
    const QStringList halves = text.toUpper().remove(' ').split('|');
    const QRegularExpressionMatch even = form.match(halves.first());
    const QRegularExpressionMatch odd = form.match(halves.last());
    if (!even.hasMatch() && !odd.hasMatch())
        return nullptr;
    if (halves.size() > 2 || even.captured(1).left(1) != odd.captured(1).left(1) ||
        even.captured(3) != odd.captured(3))
        throw Failure(Tr::tr("a rule of blocks or particles alternates only with one other of its kind"));
    const SixteenLaw::Tables tables{nibblesIn(even.captured(2)), nibblesIn(odd.captured(2))};
    if (even.captured(1).startsWith('M'))
        return std::make_shared<MargolusLaw>(
            tables, even.capturedLength(3) ? std::optional(parseStates(even.captured(3))) : std::nullopt);
    if (tables[0][0] || tables[1][0] || even.capturedLength(3))
        throw Failure(Tr::tr("a partitioned rule is 2PCA4 and 16 numbers, of which the first is 0"));
    return std::make_shared<PartitionedLaw>(tables);
}

} // namespace rainbow
