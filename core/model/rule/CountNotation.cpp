#include "core/model/rule/CountNotation.h"

#include "core/base/Result.h"
#include "core/model/ValueText.h"
#include "core/model/rule/Hensel.h"
#include "core/model/rule/TableNotations.h"

#include <QRegularExpression>

#include <bit>

namespace rainbow {
namespace {

struct CountParts {
    QString birth;
    QString survival;
    QString states;
};

std::optional<CountParts> splitCounts(const QString &text)
{
    static const std::array forms = [] {
        // Any letter but b, g and s, so that a wrong one can be named.
        const QString list = "(?:\\d[-ac-fh-rt-z]*)*";
        const QString birth = "(?<b>" + list + ")";
        const QString survival = "(?<s>" + list + ")";
        const QString states = "(?:/[cg]?(?<c>\\d+))?";
        const auto form = [](const QString &pattern) { return QRegularExpression('^' + pattern + '$'); };
        return std::array{form("b" + birth + "(?:(?:/?s|/)" + survival + states + ")?"),
                          form("s" + survival + "(?:(?:/?b|/)" + birth + states + ")?"),
                          form(survival + "/b?" + birth + states),
                          form("g(?<c>\\d+)/?b" + birth + "/?s" + survival),
                          form(birth + "/s" + survival + states)};
    }();
    for (const QRegularExpression &form : forms) {
        if (const auto match = form.match(text); match.hasMatch())
            return CountParts{match.captured("b"), match.captured("s"), match.captured("c")};
    }
    return {};
}

void checkLetters(int count, const QString &letters, Neighborhood neighbors)
{
    if (letters.isEmpty())
        throw Failure(Tr::tr("letters must follow the minus sign after %1").arg(count));
    for (const QChar letter : letters) {
        if (henselLetters(count, neighbors).find(letter.toLatin1()) == std::string_view::npos)
            throw Failure(Tr::tr("there is no arrangement “%1%2” of neighbours").arg(count).arg(letter));
    }
}

void addConditions(Transitions &table, const QString &list, Neighborhood center, Neighborhood neighbors)
{
    for (qsizetype at = 0; at < list.size();) {
        const int count = list[at++].digitValue();
        if (count > std::popcount(neighbors))
            throw Failure(Tr::tr("a cell has at most %1 neighbours, so a count of %2 is impossible")
                              .arg(std::popcount(neighbors))
                              .arg(count));
        QString letters;
        while (at < list.size() && !list[at].isDigit())
            letters += list[at++];
        const bool excludes = letters.isEmpty() || letters.startsWith('-');
        if (!letters.isEmpty())
            checkLetters(count, letters.remove(0, excludes ? 1 : 0), neighbors);
        table |= tabulate([&](Neighborhood cells) {
            return (cells & centerBit) == center && std::popcount(cells & neighbors) == count &&
                   letters.contains(QChar(henselLetter(cells, neighbors))) != excludes;
        });
    }
}

QString spellConditions(const Transitions &table, Neighborhood center, Neighborhood neighbors)
{
    QString text;
    Neighborhood example = 0;
    for (int count = 0; count <= std::popcount(neighbors); ++count) {
        QString present;
        QString absent;
        for (const char letter : henselLetters(count, neighbors))
            (table[henselExample(count, letter, neighbors) | center] ? present : absent) += QChar(letter);
        if (!present.isEmpty() && !absent.isEmpty())
            text += QString::number(count) + (present.size() <= absent.size() + 1 ? present : '-' + absent);
        else if (table[example | center])
            text += QString::number(count);
        const Neighborhood unused = neighbors & ~example;
        example |= unused & (0 - unused);
    }
    return text;
}

} // namespace

int parseStates(const QString &digits)
{
    const int states = digits.toInt();
    if (states < 2 || states > Law::maxStates)
        throw Failure(Tr::tr("a rule has from 2 to %1 states").arg(Law::maxStates));
    return states;
}

std::optional<LifeLaw> parseCounts(const QString &text)
{
    constexpr qsizetype longest = 400;
    QString compact = text.simplified().remove(' ').replace('_', '/').toLower();
    Neighborhood neighbors = mooreNeighbors;
    if (compact.endsWith('v') || compact.endsWith('h')) {
        neighbors = compact.endsWith('v') ? vonNeumannNeighbors : hexagonalNeighbors;
        compact.chop(1);
    }
    const auto parts = compact.size() <= longest ? splitCounts(compact) : std::nullopt;
    if (!parts)
        return {};
    try {
        Transitions table;
        addConditions(table, parts->birth, 0, neighbors);
        addConditions(table, parts->survival, centerBit, neighbors);
        return countLaw(table, neighbors, parts->states.isEmpty() ? 2 : parseStates(parts->states));
    } catch (const Failure &mistake) {
        throw Failure(Tr::tr("rule %1: %2").arg(excerpt(text), mistake.message));
    }
}

LifeLaw countLaw(const Transitions &table, Neighborhood neighbors, int states)
{
    const QString birth = spellConditions(table, 0, neighbors);
    const QString survival = spellConditions(table, centerBit, neighbors);
    QString suffix;
    if (neighbors != mooreNeighbors)
        suffix = neighbors == hexagonalNeighbors ? "H" : "V";
    LifeLaw law(LifeLaw::Notation::Counts, table, neighbors, states);
    law.text = 'B' + birth + "/S" + survival + (states > 2 ? "/C" + QString::number(states) : "") + suffix;
    const bool hasLetters = std::ranges::any_of(birth + survival, [](QChar each) { return each.isLetter(); });
    if (hasLetters && neighbors == hexagonalNeighbors)
        law.fileText = spellMap(table, neighbors, states);
    else if (states > 2)
        law.fileText = survival + '/' + birth + '/' + QString::number(states) + suffix;
    return law;
}

LifeLaw lifeLaw()
{
    Transitions table;
    addConditions(table, "3", 0, mooreNeighbors);
    addConditions(table, "23", centerBit, mooreNeighbors);
    return countLaw(table, mooreNeighbors, 2);
}

} // namespace rainbow
