#include "core/model/rule/TriangleNotation.h"

#include "core/base/Result.h"
#include "core/model/rule/CountNotation.h"

#include <QRegularExpression>

namespace rainbow {
namespace {

constexpr QStringView countDigits = u"0123456789XYZ";

Kernel kernelOfSuffix(const QString &suffix)
{
    if (suffix == "HT" || suffix == "L")
        return Kernel::shaped(suffix == "L" ? Kernel::Shape::Triangle : Kernel::Shape::Tripod, 1, false);
    // Around a triangle that points down: those at its edges, those across its corners, and the others.
    constexpr QStringView places = u".....ROEOROE.EO.ORO......";
    static const QMap<QString, QString> counted{{"LE", "E"}, {"LV", "RO"}, {"LI", "ER"},
                                                {"LO", "O"}, {"LB", "EO"}, {"LR", "R"}};
    Kernel kernel = Kernel::shaped(Kernel::Shape::Weighted, 2, false);
    kernel.tiling = Tiling::Triangles;
    std::ranges::transform(places, kernel.weights.begin(),
                           [&](QChar place) { return counted[suffix].contains(place) ? 1 : 0; });
    return kernel;
}

SumSet countsOfDigits(const QString &digits, int most)
{
    SumSet counts;
    for (const QChar digit : digits) {
        const auto count = static_cast<int>(countDigits.indexOf(digit));
        if (count > most)
            throw Failure(Tr::tr("a cell has at most %1 neighbours, so a count of %2 is impossible")
                              .arg(most)
                              .arg(count));
        counts.add({count, count});
    }
    return counts;
}

QString digitsOfCounts(const SumSet &counts)
{
    QString digits;
    for (const Interval span : counts.intervals())
        digits += countDigits.sliced(span.low, span.high - span.low + 1);
    return digits.toLower();
}

} // namespace

std::optional<KernelLaw> parseTriangles(const QString &text)
{
    static const QRegularExpression form(
        R"(^(?|B(?<first>[\dXYZ]*)/?S(?<second>[\dXYZ]*)|S?(?<first>[\dXYZ]*)/B?(?<second>[\dXYZ]*)))"
        R"((?:/[CG]?(?<early>\d+))?(?<suffix>HT|L[EVIOBR]?)(?:/[CG]?(?<late>\d+))?$)");
    const QString compact = text.toUpper().remove(' ');
    const QRegularExpressionMatch match = form.match(compact);
    if (!match.hasMatch())
        return {};
    const QString suffix = match.captured("suffix");
    const QString stateDigits = match.captured(match.capturedLength("late") ? "late" : "early");
    const int states = stateDigits.isEmpty() ? 2 : parseStates(stateDigits);
    Kernel kernel = kernelOfSuffix(suffix);
    kernel.birth = countsOfDigits(match.captured("first"), kernel.greatestSum());
    kernel.survival = countsOfDigits(match.captured("second"), kernel.greatestSum());
    if (!compact.startsWith('B'))
        std::swap(kernel.birth, kernel.survival);

    KernelLaw law(kernel, states);
    law.text = 'B' + digitsOfCounts(kernel.birth) + "/S" + digitsOfCounts(kernel.survival) +
               (states > 2 ? "/C" + QString::number(states) : QString()) + suffix;
    law.startsAtEvenPlace = true;
    return law;
}

} // namespace rainbow
