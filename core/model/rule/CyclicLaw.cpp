#include "core/model/rule/CyclicLaw.h"

#include "core/base/Result.h"
#include "core/model/rule/RowKernels.h"

#include <QColor>
#include <QRegularExpression>

namespace rainbow {
namespace {

constexpr int mostCyclicRange = 10;
constexpr int mostInAByte = 255;

QString spellCyclic(const CyclicLaw::Recipe &recipe)
{
    return QString("R%1/T%2/C%3/N").arg(recipe.range).arg(recipe.threshold).arg(recipe.states) +
           (recipe.isDiamond ? 'N' : 'M') + (recipe.testsOnlyZero ? "/GH" : "");
}

} // namespace

CyclicLaw::CyclicLaw(const Recipe &recipe) : m_recipe(recipe)
{
    if (recipe.range < 1 || recipe.range > mostCyclicRange)
        throw Failure(Tr::tr("the range is from 1 to %1").arg(mostCyclicRange));
    if (recipe.threshold < 1 || recipe.threshold > mostInAByte)
        throw Failure(Tr::tr("the threshold is from 1 to %1").arg(mostInAByte));
    if (recipe.states < 2 || recipe.states > StateRows::wall)
        throw Failure(Tr::tr("a rule has from 2 to %1 states").arg(StateRows::wall));
    text = spellCyclic(recipe);
    states = recipe.states;
    neighbors = recipe.isDiamond ? vonNeumannNeighbors : mooreNeighbors;
    feelsWalls = !recipe.testsOnlyZero;
    sowsEveryState = true;
    for (int dy = -recipe.range; dy <= recipe.range; ++dy) {
        for (int dx = -recipe.range; dx <= recipe.range; ++dx) {
            if ((dx || dy) && (!recipe.isDiamond || std::abs(dx) + std::abs(dy) <= recipe.range))
                m_offsets.push_back({dx, dy});
        }
    }
    m_styles = StateStyles::unnamed(states);
    for (int state = 1; state < states; ++state)
        m_styles.ofState[state].color =
            QColor::fromHsv(300 * (state - 1) / (states - 1), 190, 255).rgb() & white;
}

void CyclicLaw::stepRows(const StateRows &rows, std::uint8_t *next) const
{
    stepCyclic(rows, {m_offsets, states, m_recipe.threshold, m_recipe.testsOnlyZero}, next);
}

QString CyclicLaw::inWords() const
{
    const QString words = m_recipe.testsOnlyZero
                              ? Tr::tr("An empty cell wakes if at least %1 of its %2 neighbours have just "
                                       "woken. Then it counts up through %3 states, back to empty.")
                              : Tr::tr("A cell takes the next of a ring of %3 states if at least %1 of its "
                                       "%2 neighbours are in that state.");
    return words.arg(m_recipe.threshold).arg(m_offsets.size()).arg(states);
}

std::vector<LawSetting> CyclicLaw::settings() const
{
    return {{Tr::tr("Range"), m_recipe.range, 1, mostCyclicRange},
            {Tr::tr("Threshold"), m_recipe.threshold, 1, mostInAByte},
            {Tr::tr("States"), states, 2, StateRows::wall},
            {Tr::tr("Shape"), m_recipe.isDiamond, 0, 1, {Tr::tr("Square"), Tr::tr("Diamond")}},
            {Tr::tr("Only empty cells wait"), m_recipe.testsOnlyZero, 0, 1, {Tr::tr("No"), Tr::tr("Yes")}}};
}

QString CyclicLaw::spelledWith(const std::vector<int> &values) const
{
    return spellCyclic({values.at(0), values.at(1), values.at(2), values.at(3) != 0, values.at(4) != 0});
}

LawPtr parseCyclic(const QString &text)
{
    static const QRegularExpression start(R"(^R\d+/T\d)");
    static const QRegularExpression form(R"(^R(\d+)/T(\d+)/C(\d+)(?:/N([MN]))?(/GH)?$)");
    const QString compact = text.toUpper().remove(' ');
    if (!start.match(compact).hasMatch())
        return nullptr;
    const QRegularExpressionMatch match = form.match(compact);
    if (!match.hasMatch())
        throw Failure(
            Tr::tr("write a cyclic rule as R2/T4/C4/NM, with NN for a diamond, and an optional /GH"));
    return std::make_shared<CyclicLaw>(CyclicLaw::Recipe{match.captured(1).toInt(), match.captured(2).toInt(),
                                                         match.captured(3).toInt(), match.captured(4) == "N",
                                                         match.capturedLength(5) > 0});
}

} // namespace rainbow
