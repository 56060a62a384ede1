#include "core/model/rule/RangeNotation.h"

#include "core/base/Result.h"
#include "core/model/ValueText.h"
#include "core/model/rule/CountNotation.h"

#include <QRegularExpression>

#include <numeric>

namespace rainbow {
namespace {

constexpr QStringView shapeLetters = u"MNC2+X*#BDHA3LW"; // In the order of Kernel::Shape.

void readWeights(Kernel &kernel, const QString &hex)
{
    const auto count = static_cast<qsizetype>(kernel.weights.size());
    if (hex.size() != count && hex.size() != 2 * count)
        throw Failure(Tr::tr("a kernel of range %1 has %2 weights of one or two hex digits each")
                          .arg(kernel.range)
                          .arg(count));
    const qsizetype digits = hex.size() / count;
    const unsigned sign = digits == 1 ? 0x8 : 0x80;
    for (qsizetype i = 0; i < count; ++i) {
        bool isHex = false;
        const QStringView item = QStringView(hex).sliced(i * digits, digits);
        const unsigned value = item.toUInt(&isHex, 16);
        if (!isHex || !item[0].isLetterOrNumber())
            throw Failure(Tr::tr("the weight “%1” is not hexadecimal").arg(excerpt(item)));
        kernel.weights[i] = static_cast<int>(value & (sign - 1)) * (value & sign ? -1 : 1);
    }
}

QString spellWeights(const Kernel &kernel)
{
    const bool areSmall =
        std::ranges::all_of(kernel.weights, [](int weight) { return std::abs(weight) < 8; });
    const int sign = areSmall ? 0x8 : 0x80;
    QString hex;
    for (const int weight : kernel.weights)
        hex += QString::number(std::abs(weight) | (weight < 0 ? sign : 0), 16)
                   .rightJustified(areSmall ? 1 : 2, '0');
    if (!kernel.stateWeights.empty())
        hex += ',';
    for (const int weight : kernel.stateWeights)
        hex += QString::number(weight, 16);
    return hex.toUpper() + std::array{"", "H", "L"}.at(static_cast<int>(kernel.tiling));
}

void readStateWeights(Kernel &kernel, const QString &hex, int states)
{
    static const QRegularExpression form("^[0-9A-F]*$");
    if (hex.size() != states || !form.match(hex).hasMatch())
        throw Failure(Tr::tr("state weights are one hex digit for each of the %1 states").arg(states));
    for (const QChar digit : hex)
        kernel.stateWeights.push_back(QString(digit).toInt(nullptr, 16));
    if (kernel.stateWeights == std::vector{0, 1})
        kernel.stateWeights.clear();
}

/// One bit a cell, in reading order, without the middle.
void readMask(Kernel &kernel, const QString &hex)
{
    static const QRegularExpression form("^[0-9A-F]*$");
    const qsizetype cells = std::ssize(kernel.weights) - 1;
    if (hex.size() != cells / 4 || !form.match(hex).hasMatch())
        throw Failure(Tr::tr("at range %1, N@ takes %2 hex digits").arg(kernel.range).arg(cells / 4));
    for (qsizetype i = 0; i < cells; ++i)
        kernel.weights[i < cells / 2 ? i : i + 1] =
            (QStringView(hex).sliced(i / 4, 1).toInt(nullptr, 16) >> (3 - i % 4)) & 1;
}

void weighAsGaussian(Kernel &kernel)
{
    constexpr int mostRange = 10; // Beyond it, the middle weighs more than Kernel::maxWeight.
    if (kernel.range > mostRange)
        throw Failure(Tr::tr("the neighbourhood NG runs only up to range %1").arg(mostRange));
    const int itself = kernel.weightAt(0, 0);
    const auto along = [&](int index) { return kernel.range + 1 - std::abs(index - kernel.range); };
    for (int i = 0; i < std::ssize(kernel.weights); ++i)
        kernel.weights[i] = along(i % kernel.side()) * along(i / kernel.side());
    kernel.weights[kernel.weights.size() / 2] += itself;
}

/// From what follows the N.
Kernel readNeighborhood(const QString &text, int range, bool countsItself, int states)
{
    const bool hasDigits = text[0] == 'W' || text[0] == '@';
    if (text == "L" && range > Kernel::maxRange / 2)
        throw Failure(Tr::tr("the range is from 1 to %1").arg(Kernel::maxRange / 2));
    if (!hasDigits && text != "G") {
        if (text.size() > 1 || !shapeLetters.contains(text[0]))
            throw Failure(Tr::tr("there is no neighbourhood N%1").arg(excerpt(text)));
        return Kernel::shaped(static_cast<Kernel::Shape>(shapeLetters.indexOf(text[0])), range, countsItself);
    }
    Kernel kernel = Kernel::shaped(Kernel::Shape::Weighted, range, countsItself);
    if (text.endsWith('H') || text.endsWith('L'))
        kernel.tiling = text.endsWith('H') ? Tiling::Hexagons : Tiling::Triangles;
    const QString digits = text.mid(1).chopped(kernel.tiling == Tiling::Squares ? 0 : 1);
    if (text[0] == 'W' && digits.contains(','))
        readStateWeights(kernel, digits.section(',', 1), states);
    if (text[0] == 'W')
        readWeights(kernel, digits.section(',', 0, 0));
    else if (text[0] == '@')
        readMask(kernel, digits);
    else
        weighAsGaussian(kernel);
    return kernel;
}

Kernel readKernel(const QRegularExpressionMatch &match, int states)
{
    const int range = match.captured("r").toInt();
    if (range < 1 || range > Kernel::maxRange)
        throw Failure(Tr::tr("the range is from 1 to %1").arg(Kernel::maxRange));
    Kernel kernel = readNeighborhood(match.capturedLength("n") ? match.captured("n") : "M", range,
                                     match.captured("m") == "1", states);
    kernel.survival = parseSums(match.captured("s"));
    kernel.birth = parseSums(match.captured("b"));
    if (kernel.shape == Kernel::Shape::Weighted)
        return kernel;
    const int most = std::accumulate(kernel.weights.begin(), kernel.weights.end(), 0);
    for (const SumSet *sums : {&kernel.birth, &kernel.survival}) {
        if (!sums->intervals().empty() && sums->intervals().back().high > most)
            throw Failure(Tr::tr("a cell has at most %1 neighbours, so a count of %2 is impossible")
                              .arg(most)
                              .arg(sums->intervals().back().high));
    }
    return kernel;
}

} // namespace

SumSet parseSums(const QString &list)
{
    static const QRegularExpression form(R"(^(\d{1,9})(?:(?:-|\.\.)(\d{1,9}))?$)");
    constexpr qsizetype mostItems = 4096;
    const QStringList items = QString(list).remove(' ').split(',', Qt::SkipEmptyParts);
    if (items.size() > mostItems)
        throw Failure(Tr::tr("a list holds at most %1 counts").arg(mostItems));
    SumSet sums;
    for (const QString &item : items) {
        const auto match = form.match(item);
        const Interval interval{match.captured(1).toInt(),
                                match.captured(match.capturedLength(2) ? 2 : 1).toInt()};
        if (!match.hasMatch() || interval.low > interval.high)
            throw Failure(
                Tr::tr("“%1” is neither a count nor a rising span such as 7-12").arg(excerpt(item)));
        sums.add(interval);
    }
    return sums;
}

QString spellSums(const SumSet &sums)
{
    QStringList items;
    for (const Interval i : sums.intervals())
        items << (i.low == i.high ? QString::number(i.low) : QString("%1-%2").arg(i.low).arg(i.high));
    return items.join(',');
}

std::optional<KernelLaw> parseRange(const QString &text)
{
    if (!text.contains(','))
        return {};
    static const QRegularExpression fiveNumbers(R"(^(\d+),(\d+),(\d+),(\d+),(\d+)$)");
    static const QRegularExpression start(R"(^R\d+,)");
    static const QRegularExpression form(
        R"(^R(?<r>\d+),C(?<c>\d+),(?:M(?<m>[01]),)?S(?<s>[-\d.,]*),B(?<b>[-\d.,]*?)(?:,N(?<n>.+))?$)");
    const QString compact =
        text.toUpper().remove(' ').replace(fiveNumbers, R"(R\1,C0,M1,S\4..\5,B\2..\3,NM)");
    if (!start.match(compact).hasMatch())
        return {};
    const auto match = form.match(compact);
    if (!match.hasMatch())
        throw Failure(
            Tr::tr("write a Larger than Life rule as R5,C0,M1,S34..58,B34..45,NM or R3,C2,S7-12,B8,12"));
    const int states =
        match.captured("c") == "0" || match.captured("c") == "1" ? 2 : parseStates(match.captured("c"));
    KernelLaw law(readKernel(match, states), states);
    law.text = spellRange(law.stated, states);
    // B0 is stored otherwise if a cell counts itself, and the canonical spelling may not say that it does.
    if (law.hidesBackground() && law.text != compact)
        return parseRange(law.text);
    return law;
}

QString spellRange(const Kernel &kernel, int states)
{
    const QString shape = QString(",N") + shapeLetters[static_cast<int>(kernel.shape)];
    const auto &births = kernel.birth.intervals();
    const auto &survivals = kernel.survival.intervals();
    const int itself = kernel.shape == Kernel::Shape::Weighted ? 0 : kernel.weightAt(0, 0);
    // The oldest spelling is the one that every Golly reads.
    if (kernel.shape <= Kernel::Shape::Disc && births.size() == 1 && survivals.size() == 1) {
        return QString("R%1,C%2,M%3,S%4..%5,B%6..%7")
                   .arg(kernel.range)
                   .arg(states > 2 ? states : 0)
                   .arg(itself)
                   .arg(survivals[0].low)
                   .arg(survivals[0].high)
                   .arg(births[0].low)
                   .arg(births[0].high) +
               shape;
    }
    // In the list spelling a cell never counts itself.
    const int most = std::accumulate(kernel.weights.begin(), kernel.weights.end(), -itself);
    const auto withoutItself = [&](const SumSet &sums, int own) {
        SumSet result;
        for (const Interval i : sums.intervals()) {
            const Interval moved{std::max(i.low - own, 0), itself ? std::min(i.high - own, most) : i.high};
            if (moved.low <= moved.high)
                result.add(moved);
        }
        return spellSums(result);
    };
    if (itself) {
        Kernel plain = Kernel::shaped(kernel.shape, kernel.range, false);
        plain.survival = parseSums(withoutItself(kernel.survival, 1));
        plain.birth = parseSums(withoutItself(kernel.birth, 0));
        return spellRange(plain, states);
    }
    return QString("R%1,C%2,S%3,B%4")
               .arg(kernel.range)
               .arg(states)
               .arg(spellSums(kernel.survival), spellSums(kernel.birth)) +
           (kernel.shape == Kernel::Shape::Square ? "" : shape) +
           (kernel.shape == Kernel::Shape::Weighted ? spellWeights(kernel) : "");
}

} // namespace rainbow
