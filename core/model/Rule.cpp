#include "core/model/Rule.h"

#include "core/model/ValueText.h"
#include "core/model/rule/CountNotation.h"
#include "core/model/rule/GridNotation.h"
#include "core/model/rule/LawParser.h"

namespace rainbow {

Rule::Rule()
{
    static const LawPtr life = std::make_shared<LifeLaw>(lifeLaw());
    m_law = life;
}

Rule::Rule(LawPtr law, const Grid &grid) : m_law(std::move(law)), m_grid(checkedGrid(grid))
{
    if (m_law->fillsEmptySpace() && !m_grid.isFinite())
        throw Failure(
            Tr::tr("this rule gives birth in empty space, so it needs a bounded grid such as :T200,200"));
    if (m_law->reach() == 1)
        return;
    if (m_grid.shape > Grid::Shape::Torus || m_grid.shiftX || m_grid.shiftY)
        throw Failure(Tr::tr("above range 1, the grid must be unbounded, a plane or a torus with no shift"));
    // Golly does the same, so the two agree on such files.
    for (Coord *side : {&m_grid.width, &m_grid.height})
        *side = *side ? std::max<Coord>(*side, 2 * range()) : 0;
}

Rule Rule::parseWith(const QString &text, const std::function<LawPtr(const QString &)> &find)
{
    const QString lawText = text.section(':', 0, 0).trimmed();
    if (lawText.isEmpty())
        throw Failure(Tr::tr("the rule is empty"));
    const LawPtr law = find(lawText);
    if (!law)
        throw Failure(Tr::tr("unknown rule “%1”; write a rule such as B3/S23, or a name such as HighLife")
                          .arg(excerpt(lawText)));
    const Grid grid = text.contains(':') ? parseGrid(text.section(':', 1)) : Grid{};
    return {law, grid};
}

Result<Rule> Rule::parse(const QString &text)
{
    return attempt([&] { return parseWith(text, parseLaw); });
}

Result<Rule> Rule::withGrid(const Grid &grid) const
{
    return attempt([&] { return Rule(m_law, grid); });
}

QString Rule::toString() const
{
    return law().text + gridSuffix(m_grid);
}

QString Rule::toFileString() const
{
    return law().gollySpelling(m_grid) + gridSuffix(m_grid);
}

bool Rule::hasLawOf(const Rule &other) const
{
    return m_law == other.m_law || (law().text == other.law().text && law().source() == other.law().source());
}

} // namespace rainbow
