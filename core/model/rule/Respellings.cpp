#include "core/model/rule/Respellings.h"

#include "core/base/Bits.h"
#include "core/base/Result.h"
#include "core/model/ValueText.h"
#include "core/model/rule/CountNotation.h"
#include "core/model/rule/RangeNotation.h"
#include "core/model/rule/RowLaw.h"
#include "core/model/rule/TableNotations.h"

#include <QRegularExpression>

namespace rainbow {
namespace {

using Spelling = std::optional<QString>;

/// To MCell, any number below 3 means two states.
int mcellStates(const QString &digits)
{
    return digits.size() < 2 && digits.toInt() < 3 ? 2 : parseStates(digits);
}

/// Empty space may give birth, and is taken at its word. A kernel does that only if its states have weights.
QString spellLiteral(Kernel kernel, int states)
{
    if (states > 2 || !kernel.birth.contains(0) || kernel.stateWeights != std::vector{0, 1})
        return spellRange(kernel, states);
    for (SumSet *sums : {&kernel.birth, &kernel.survival}) {
        const SumSet single = std::exchange(*sums, {});
        for (const Interval span : single.intervals())
            sums->add({2 * span.low, 2 * span.high});
    }
    kernel.stateWeights = {0, 2};
    return spellRange(kernel, states);
}

Spelling ofWeightedLife(const QString &text)
{
    static const QRegularExpression item(R"(^(NW|NN|NE|WW|ME|EE|SW|SS|SE|HI|RS|RB)(-?\d{1,6})$)");
    const QStringList items = text.split(',', Qt::SkipEmptyParts);
    if (items.size() < 2 || !item.match(items.first()).hasMatch())
        return {};
    const QStringList places{"NW", "NN", "NE", "WW", "ME", "EE", "SW", "SS", "SE"};
    constexpr int greatestSum = 256;
    Kernel kernel = Kernel::shaped(Kernel::Shape::Weighted, 1, false);
    int states = 2;
    for (const QString &each : items) {
        const QRegularExpressionMatch match = item.match(each);
        const QString key = match.captured(1);
        const int number = match.captured(2).toInt();
        if (!match.hasMatch())
            throw Failure(Tr::tr("“%1” is no part of a Weighted Life rule").arg(excerpt(each)));
        if (places.contains(key))
            kernel.weights[places.indexOf(key)] = number;
        else if (key == "HI")
            states = number < 3 ? 2 : parseStates(match.captured(2));
        else if (number >= (key == "RB" ? 1 : 0) && number <= greatestSum)
            (key == "RB" ? kernel.birth : kernel.survival).add({number, number});
    }
    const auto [least, greatest] = std::ranges::minmax(kernel.weights);
    const bool raisesSums = least < 0 && kernel.survival.contains(0);
    if (!raisesSums && std::max(-least, greatest) <= Kernel::maxWeight)
        return spellRange(kernel, states);
    if (raisesSums)
        kernel.survival.add({9 * least, 0});
    return spellMap(kernel.transitions(), mooreNeighbors, states);
}

Spelling ofWeightedGenerations(const QString &text)
{
    if (!text.startsWith("WEIGHTEDGEN,"))
        return {};
    static const QRegularExpression form(
        R"(^WEIGHTEDGEN,C(\d+),SW([\d;]*),PW(-?\d{1,3}(?:;-?\d{1,3}){7});?(?:,RS([\d;]*))?(?:,RB([\d;]*))?$)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        throw Failure(Tr::tr(
            "write a Weighted Generations rule as WeightedGen,C4,SW0;2;1;0,PW1;1;1;1;1;1;1;1,RS4;5,RB4"));
    const int states = parseStates(match.captured(1));
    Kernel kernel = Kernel::shaped(Kernel::Shape::Weighted, 1, false);
    kernel.stateWeights = parseNumbers(match.captured(2), 15);
    kernel.stateWeights.resize(states);
    const QStringList weights = match.captured(3).split(';');
    for (int i = 0; i < 8; ++i) {
        const int size = parseNumbers(QString(weights[i]).remove('-'), Kernel::maxWeight).front();
        kernel.weights[i < 4 ? i : i + 1] = weights[i].startsWith('-') ? -size : size;
    }
    kernel.survival = parseSums(match.captured(4).replace(';', ','));
    kernel.birth = parseSums(match.captured(5).replace(';', ','));
    return spellLiteral(kernel, states);
}

Spelling ofVote(const QString &text)
{
    static const QRegularExpression form(R"(^VOTE,(\d*)$)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return {};
    Kernel kernel = Kernel::shaped(Kernel::Shape::Weighted, 1, true);
    for (const QChar digit : match.captured(1))
        kernel.birth.add({digit.digitValue(), digit.digitValue()});
    kernel.survival = kernel.birth;
    if (!kernel.birth.contains(0))
        return countLaw(kernel.transitions(), mooreNeighbors, 2).text;
    kernel.stateWeights = {0, 1};
    return spellLiteral(kernel, 2);
}

std::bitset<256> answersIn(const QString &runs)
{
    static const QRegularExpression run(R"((\d*)([AB]))");
    std::bitset<256> answers;
    std::size_t next = 0;
    for (const QRegularExpressionMatch &match : run.globalMatch(runs)) {
        for (int left = match.capturedLength(1) ? match.captured(1).toInt() : 1;
             left > 0 && next < answers.size(); --left)
            answers[next++] = match.captured(2) == "B";
    }
    return answers;
}

Spelling ofGeneralBinary(const QString &text)
{
    static const QRegularExpression form(R"(^C(\d+),N([MN]),S([\dAB]*),B([\dAB]*)$)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return {};
    const bool isMoore = match.captured(2) == "M";
    const std::vector<int> clockwise =
        isMoore ? std::vector{1, 2, 5, 8, 7, 6, 3, 0} : std::vector{1, 5, 7, 3};
    const std::array answers{answersIn(match.captured(4)), answersIn(match.captured(3))};
    const Transitions table = tabulate([&](Neighborhood cells) {
        std::size_t index = 0;
        for (std::size_t i = 0; i < clockwise.size(); ++i)
            index |= (cells >> clockwise[i] & 1) << i;
        return answers[cells & centerBit ? 1 : 0][index];
    });
    return spellMap(table, isMoore ? mooreNeighbors : vonNeumannNeighbors, mcellStates(match.captured(1)));
}

/// The lowest bit stands for a count of 1.
QString countsOfMask(const QString &hex)
{
    SumSet counts;
    for (int i = 0; i < hex.size(); ++i)
        forEachBit(QString(hex[hex.size() - 1 - i]).toUInt(nullptr, 16), [&](int bit) {
            counts.add({4 * i + bit + 1, 4 * i + bit + 1});
        });
    return spellSums(counts);
}

Spelling ofLifelib(const QString &text)
{
    static const QRegularExpression spans(R"(^(?:G(\d+))?R(\d+)B(\d+)T(\d+)S(\d+)T(\d+)$)");
    static const QRegularExpression masks(R"(^(?:G(\d+))?R(\d{1,2})B([0-9A-F]+)S([0-9A-F]+)$)");
    const auto start = [](const QRegularExpressionMatch &match) {
        return QString("R%1,C%2").arg(match.captured(2), match.capturedLength(1) ? match.captured(1) : "2");
    };
    if (const QRegularExpressionMatch match = spans.match(text); match.hasMatch())
        return start(match) +
               QString(",M1,S%3..%4,B%1..%2,NM")
                   .arg(match.captured(3), match.captured(4), match.captured(5), match.captured(6));
    if (const QRegularExpressionMatch match = masks.match(text); match.hasMatch())
        return start(match) + ",S" + countsOfMask(match.captured(4)) + ",B" + countsOfMask(match.captured(3));
    return {};
}

Spelling ofBareMarking(const QString &text)
{
    if (text == "HISTORY" || text == "SUPER")
        return "Life" + text.left(1) + text.mid(1).toLower();
    return {};
}

} // namespace

std::optional<QString> respelled(const QString &text)
{
    const QString compact = text.toUpper().remove(' ');
    for (const auto respell :
         {ofWeightedLife, ofWeightedGenerations, ofVote, ofGeneralBinary, ofLifelib, ofBareMarking}) {
        if (Spelling spelling = respell(compact))
            return spelling;
    }
    return {};
}

void refuseOtherFamilies(const QString &text)
{
    static const std::array<std::pair<QRegularExpression, const char *>, 8> families{{
        {QRegularExpression(R"(^R\d+,I\d+,)"), QT_TRANSLATE_NOOP("rainbow::Tr", "CAViewer's integer rules")},
        {QRegularExpression(R"(^R\d+,D\d+,|^B[^/,]*/S[^/,]*/D[01]?(/|$))"),
         QT_TRANSLATE_NOOP("rainbow::Tr", "CAViewer's deficient rules")},
        {QRegularExpression(R"(^R\d+,G\d+,L\d+,|^G\d+/L\d+/)"),
         QT_TRANSLATE_NOOP("rainbow::Tr", "CAViewer's regenerating Generations rules")},
        {QRegularExpression(R"(^R\d+,[^N]*,G\d+(-\d+)*(,|$)|^[^/,]*/[^/,]*/[GD]?\d+(-\d+)+[VH]?$)"),
         QT_TRANSLATE_NOOP("rainbow::Tr", "CAViewer's extended Generations rules")},
        {QRegularExpression(R"(^(R\d+,)?B[-\d,]*[,/]S[-\d,]*[,/]F[-\d,]*[,/]K)"),
         QT_TRANSLATE_NOOP("rainbow::Tr", "the BSFKL rules")},
        {QRegularExpression(R"(^R\d+,C\d+,B[^N]*,M[^N]*,S)"),
         QT_TRANSLATE_NOOP("rainbow::Tr", "CAViewer's multi-state cyclic rules")},
        {QRegularExpression(R"(^[BR][\d/].*[/,].*(SYMBIOSIS|DEADLYENEMIES)$)"),
         QT_TRANSLATE_NOOP("rainbow::Tr", "CAViewer's rules of two species")},
        {QRegularExpression(R"(^3D[\d,]*/[\d,]*[MFCEH]?$)"),
         QT_TRANSLATE_NOOP("rainbow::Tr", "the three-dimensional rules")},
    }};
    constexpr qsizetype telling = 2000;
    const QString compact = text.left(telling).toUpper().remove(' ');
    for (const auto &[form, name] : families) {
        if (form.match(compact).hasMatch())
            throw Failure(Tr::tr("“%1” is one of %2, which Rainbow Life does not run")
                              .arg(excerpt(text), Tr::tr(name)));
    }
}

} // namespace rainbow
