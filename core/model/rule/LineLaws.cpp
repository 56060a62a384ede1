#include "core/model/rule/LineLaws.h"

#include "core/base/Result.h"
#include "core/model/rule/CountNotation.h"

#include <QRegularExpression>

namespace rainbow {
namespace {

constexpr int mostBinaryRange = 4;
constexpr int mostTotalRange = 10;

/// The cells above, as a binary number, pick a bit of a code.
struct BinaryLineLaw final : LineLaw {
    BinaryLineLaw(int lineRange, std::vector<int> bits, bool isMCells)
        : LineLaw(lineRange, 2, isMCells), code(std::move(bits))
    {
        text = BinaryLineLaw::spelledWith(code);
    }

    std::vector<int> code; ///< The least significant first.

    bool fillsEmptySpace() const override { return code[0] != 0; }

    unsigned stateUnder(std::span<const std::uint8_t> above) const override
    {
        std::size_t index = 0;
        for (const std::uint8_t state : above)
            index = 2 * index + state;
        return code[index];
    }

    QString inWords() const override
    {
        return Tr::tr("Each step writes one row, in which a cell follows from the %1 cells above it.")
            .arg(2 * range() + 1);
    }

    std::vector<LawSetting> settings() const override
    {
        const QChar dead(0x25a1);
        const QChar alive(0x25a0);
        std::vector<LawSetting> all;
        for (int index = 0; index < std::ssize(code); ++index) {
            QString above = QString::number(index, 2).rightJustified(2 * range() + 1, '0');
            all.push_back({above.replace('0', dead).replace('1', alive), code[index], 0, 1, {dead, alive}});
        }
        return all;
    }

    QString spelledWith(const std::vector<int> &bits) const override
    {
        QString hex;
        for (std::size_t i = 0; i < bits.size(); i += 4)
            hex.prepend(
                QString::number(bits[i] + 2 * bits[i + 1] + 4 * bits[i + 2] + 8 * bits[i + 3], 16).toUpper());
        // An even Wolfram number is another law, which has no settings.
        return startsAtTop() || bits[0] == 0 ? QString("R%1,W").arg(range()) + hex
                                             : 'W' + QString::number(hex.toInt(nullptr, 16));
    }
};

/// Counts the cells above. With no fading, a survivor's state is its age.
struct TotalLineLaw final : LineLaw {
    static constexpr int oldest = 7;
    /// Its settings begin with these, and go on with birth and survival for each count.
    enum Setting { Range, States, CountsItself, FirstCount };

    explicit TotalLineLaw(std::vector<int> given)
        : LineLaw(given[Range], given[States] > 2 ? given[States] : oldest + 1, true),
          values(std::move(given))
    {
        text = TotalLineLaw::spelledWith(values);
    }

    std::vector<int> values;

    bool fillsEmptySpace() const override { return values[FirstCount] != 0; }

    unsigned stateUnder(std::span<const std::uint8_t> above) const override
    {
        const bool cellsFade = values[States] > 2;
        const auto counts = [cellsFade](std::uint8_t state) { return cellsFade ? state == 1 : state != 0; };
        const std::uint8_t own = above[range()];
        const auto count =
            std::ranges::count_if(above, counts) - (counts(own) && !values[CountsItself] ? 1 : 0);
        const bool lives = values[FirstCount + 2 * count + (own ? 1 : 0)] != 0;
        if (!cellsFade)
            return lives ? std::min(own + 1, oldest) : 0;
        if (own <= 1 && lives)
            return 1;
        return own ? (own + 1) % states : 0;
    }

    QString inWords() const override
    {
        return Tr::tr("Each step writes one row, in which a cell follows from how many of the %1 cells above "
                      "it are live.")
            .arg(2 * range() + 1);
    }

    std::vector<LawSetting> settings() const override
    {
        const QStringList noOrYes{Tr::tr("No"), Tr::tr("Yes")};
        std::vector<LawSetting> all{{Tr::tr("Range"), range(), 1, mostTotalRange},
                                    {Tr::tr("States"), values[States], 2, maxStates},
                                    {Tr::tr("Counts itself"), values[CountsItself], 0, 1, noOrYes}};
        for (int i = 0; i + FirstCount < std::ssize(values); ++i)
            all.push_back({(i % 2 ? Tr::tr("Survives with %1") : Tr::tr("Born with %1")).arg(i / 2),
                           values[FirstCount + i], 0, 1, noOrYes});
        return all;
    }

    QString spelledWith(const std::vector<int> &given) const override
    {
        QString spelling = QString("1D,R%1,C%2,M%3")
                               .arg(given[Range])
                               .arg(given[States] > 2 ? given[States] : 0)
                               .arg(given[CountsItself]);
        for (const int survives : {1, 0}) {
            for (int count = 0; FirstCount + 2 * count < std::ssize(given); ++count) {
                if (given[FirstCount + 2 * count + survives])
                    spelling += (survives ? ",S" : ",B") + QString::number(count);
            }
        }
        return spelling;
    }
};

int lineRangeIn(const QString &digits, int most)
{
    if (digits.toInt() < 1 || digits.toInt() > most)
        throw Failure(Tr::tr("the range is from 1 to %1").arg(most));
    return digits.toInt();
}

LawPtr binaryLine(int range, const QString &hex, bool isMCells)
{
    std::vector<int> bits(std::size_t{2} << 2 * range);
    for (std::size_t i = 0; i < bits.size() && i / 4 < static_cast<std::size_t>(hex.size()); ++i)
        bits[i] =
            QString(hex[hex.size() - 1 - static_cast<qsizetype>(i / 4)]).toInt(nullptr, 16) >> i % 4 & 1;
    return std::make_shared<BinaryLineLaw>(range, bits, isMCells);
}

LawPtr totalLine(const QString &text)
{
    static const QRegularExpression form(R"(^1D,R(\d+),C(\d+),M([01])((?:,[SB]\d{1,3})*+),?$)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        throw Failure(Tr::tr("write a one-dimensional totalistic rule as 1D,R3,C4,M0,S1,S3,B2"));
    const int range = lineRangeIn(match.captured(1), mostTotalRange);
    const bool fades = match.capturedLength(2) > 1 || match.captured(2).toInt() > 2;
    std::vector<int> values{range, fades ? parseStates(match.captured(2)) : 2, match.captured(3).toInt()};
    values.resize(TotalLineLaw::FirstCount + 2 * (2 * range + 2));
    for (const QString &item : match.captured(4).split(',', Qt::SkipEmptyParts)) {
        const int index = TotalLineLaw::FirstCount + 2 * item.mid(1).toInt() + (item[0] == 'S' ? 1 : 0);
        if (index < std::ssize(values))
            values[index] = 1;
    }
    return std::make_shared<TotalLineLaw>(values);
}

} // namespace

LineLaw::LineLaw(int range, int stateCount, bool startsAtTop) : m_range(range), m_startsAtTop(startsAtTop)
{
    states = stateCount;
    neighbors = upperNeighbors;
    for (int state = 1; state < states; ++state)
        live.set(state);
}

std::vector<Point> LineLaw::parentOffsets(Generation, int) const
{
    std::vector<Point> offsets;
    for (int dx = -m_range; dx <= m_range; ++dx)
        offsets.push_back({dx, -1});
    return offsets;
}

QString LineLaw::refusalOf(const Grid &grid) const
{
    if (fillsEmptySpace() && !grid.width)
        return Tr::tr("this rule gives birth in an empty row, so it needs a finite width such as :T200,0");
    return grid.isPlain() ? QString() : RowLaw::refusalOf(grid);
}

std::optional<Coord> LineLaw::rowWritten(const Grid &grid, Generation generation) const
{
    if (!grid.height)
        return clampCoord(Wide{generation} + 1);
    const Coord top = grid.rect().y;
    return top + floorMod(generation + 1 - (m_startsAtTop ? 0 : top), grid.height);
}

void LineLaw::stepRows(const StateRows &rows, std::uint8_t *next) const
{
    for (std::ptrdiff_t y = 0; y < rows.height; ++y) {
        const std::uint8_t *above = rows.states + (y - 1) * rows.stride - m_range;
        for (int x = 0; x < StateRows::width; ++x)
            next[y * StateRows::width + x] =
                stateUnder({above + x, above + x + 2 * std::ptrdiff_t{m_range} + 1});
    }
}

LawPtr parseLine(const QString &text)
{
    static const QRegularExpression binary(R"(^(?:1D,)?R(\d+),W([0-9A-F]*)$)");
    static const QRegularExpression wolfram(R"(^W(\d{1,3})$)");
    const QString compact = text.toUpper().remove(' ');
    if (const QRegularExpressionMatch match = binary.match(compact); match.hasMatch())
        return binaryLine(lineRangeIn(match.captured(1), mostBinaryRange), match.captured(2), true);
    if (const int code = wolfram.match(compact).captured(1).toInt(); code % 2 && code < 256)
        return binaryLine(1, QString::number(code, 16), false);
    return compact.startsWith("1D,") ? totalLine(compact) : nullptr;
}

} // namespace rainbow
