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
    if (const QString reason = m_law->refusalOf(m_grid); !reason.isEmpty())
        throw Failure(reason);
    if (m_law->reach() == 1 || m_law->stepsRows())
        return;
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

Point Rule::cornerAtOrBefore(Point position, Generation generation) const
{
    const Point place = placeOf(position);
    return position + (law().cornerAtOrBefore(place, generation) - place);
}

Generation Rule::periodInTime() const
{
    if (!law().rowWritten(m_grid, 0))
        return law().periodInTime();
    return m_grid.height ? m_grid.height : maxGeneration;
}

std::optional<Point> Rule::cellSeenAt(Point position) const
{
    // A one-dimensional law goes from the last row to the first, whatever the grid.
    if (m_grid.height && law().rowWritten(m_grid, 0))
        position.y = m_grid.rect().y + floorMod(placeOf(position).y, m_grid.height);
    return m_grid.cellSeenAt(position);
}

std::optional<Rule> Rule::reversed() const
{
    const LawPtr back = hasWalls() ? nullptr : law().reversed();
    return back ? std::optional(Rule(back, m_grid)) : std::nullopt;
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
