#include "core/model/rule/TableNotations.h"

#include "core/base/Bits.h"
#include "core/base/Result.h"
#include "core/model/rule/CountNotation.h"

#include <QRegularExpression>

namespace rainbow {
namespace {

constexpr QStringView base64Digits = u"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// The cells at `positions`, read as a binary number with the first in reading order highest.
int tableIndex(Neighborhood cells, Neighborhood positions)
{
    int index = 0;
    forEachBit(positions, [&](int bit) { index = index << 1 | ((cells >> bit) & 1); });
    return index;
}

int mapIndex(Neighborhood cells, Neighborhood neighbors, int states)
{
    if (neighbors != hexagonalNeighbors || states > 2)
        return tableIndex(cells, neighbors | centerBit);
    // Golly reads the two-state hexagonal table with its rows from the bottom up.
    return tableIndex(cells, 0b110'000'000) << 5 | tableIndex(cells, 0b000'111'000) << 2 |
           tableIndex(cells, 0b000'000'011);
}

int mapLength(Neighborhood neighbors)
{
    return ((2 << std::popcount(neighbors)) + 5) / 6;
}

} // namespace

std::optional<LifeLaw> parseMap(const QString &text)
{
    if (!text.startsWith("MAP", Qt::CaseInsensitive))
        return {};
    // The table may itself hold a slash, so only its length tells where it ends.
    for (const Neighborhood neighbors : {mooreNeighbors, hexagonalNeighbors, vonNeumannNeighbors}) {
        const QRegularExpression form(
            QString("^...([A-Za-z0-9+/]{%1})(?:==)?(?:/[CcGg]?(\\d+))?$").arg(mapLength(neighbors)));
        const auto match = form.match(text);
        if (!match.hasMatch())
            continue;
        const QString digits = match.captured(1);
        const int states = match.capturedLength(2) ? parseStates(match.captured(2)) : 2;
        const Transitions table = tabulate([&](Neighborhood cells) {
            const int index = mapIndex(cells, neighbors, states);
            return ((base64Digits.indexOf(digits[index / 6]) >> (5 - index % 6)) & 1) != 0;
        });
        LifeLaw law(LifeLaw::Notation::Map, table, neighbors, states);
        law.text = spellMap(table, neighbors, states);
        return law;
    }
    throw Failure(Tr::tr("a MAP rule has 86, 22 or 6 base64 characters after MAP"));
}

QString spellMap(const Transitions &table, Neighborhood neighbors, int states)
{
    std::vector<int> digits(mapLength(neighbors));
    for (Neighborhood cells = 0; cells < neighborhoodCount; ++cells) {
        const int index = mapIndex(cells, neighbors, states);
        digits[index / 6] |= table[cells] ? 32 >> (index % 6) : 0;
    }
    QString text = "MAP";
    for (const int digit : digits)
        text += base64Digits[digit];
    return states > 2 ? text + '/' + QString::number(states) : text;
}

std::optional<LifeLaw> parseWolfram(const QString &text)
{
    if (text.size() < 2 || text[0].toUpper() != 'W' || !text[1].isDigit())
        return {};
    bool isNumber = false;
    const int code = text.mid(1).toInt(&isNumber);
    if (!isNumber || code > 254 || code % 2)
        throw Failure(Tr::tr("a one-dimensional rule is W and a number up to 255"));
    const Transitions table = tabulate([&](Neighborhood cells) {
        return (cells & centerBit) || ((code >> tableIndex(cells, upperNeighbors)) & 1);
    });
    LifeLaw law(LifeLaw::Notation::Wolfram, table, upperNeighbors, 2);
    law.text = 'W' + QString::number(code);
    return law;
}

} // namespace rainbow
