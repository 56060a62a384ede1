#include "core/model/Rule.h"

#include "core/model/ValueText.h"
#include "core/model/rule/CountNotation.h"
#include "core/model/rule/GollySpelling.h"
#include "core/model/rule/GridNotation.h"
#include "core/model/rule/NamedRules.h"
#include "core/model/rule/RangeNotation.h"
#include "core/model/rule/TableNotations.h"

namespace rainbow {
namespace {

std::array<Transitions, 2> asStored(const Law &law)
{
    const Transitions &rule = law.table;
    if (law.kernel || !rule[0])
        return {rule, rule};
    constexpr Neighborhood all = neighborhoodCount - 1;
    const Transitions fromInverted = tabulate([&](Neighborhood cells) { return rule[cells ^ all]; });
    if (rule[all])
        return {~fromInverted, ~fromInverted};
    return {~rule, fromInverted};
}

Law parseLaw(const QString &text)
{
    // Each parser gives nothing for text that is not in its notation, and throws for a mistake in it.
    for (const auto parse : {parseMap, parseWolfram, parseRange, parseCounts}) {
        if (auto law = parse(text))
            return std::move(*law);
    }
    if (const NamedRule *named = findNamedRule(text))
        return parseLaw(named->rule);
    if (isRuleTable(text))
        throw Failure(Tr::tr("“%1” is a multi-state rule that Rainbow Life does not run").arg(excerpt(text)));
    throw Failure(Tr::tr("unknown rule “%1”; write a rule such as B3/S23, or a name such as HighLife")
                      .arg(excerpt(text)));
}

} // namespace

Rule::Rule()
{
    static const Rule life(lifeLaw());
    *this = life;
}

Rule::Rule(Law law)
{
    if (law.states > 2 && !law.kernel && law.table[0])
        throw Failure(Tr::tr("a rule with more than two states cannot have B0"));
    const auto stored = asStored(law);
    m_shared = std::make_shared<Shared>(Shared{std::move(law), stored});
}

Result<Rule> Rule::parse(const QString &text)
{
    return attempt([&] {
        const QString lawText = text.section(':', 0, 0).trimmed();
        if (lawText.isEmpty())
            throw Failure(Tr::tr("the rule is empty"));
        const Rule rule(parseLaw(lawText));
        return orThrow(rule.withGrid(text.contains(':') ? parseGrid(text.section(':', 1)) : Grid{}));
    });
}

Result<Rule> Rule::withGrid(const Grid &grid) const
{
    return attempt([&] {
        Rule rule = *this;
        Grid &shape = rule.m_grid;
        shape = checkedGrid(grid);
        if (bearsOrphans() && !shape.isFinite())
            throw Failure(
                Tr::tr("this rule gives birth in empty space, so it needs a bounded grid such as :T200,200"));
        if (range() == 1)
            return rule;
        if (shape.shape > Grid::Shape::Torus || shape.shiftX || shape.shiftY)
            throw Failure(
                Tr::tr("above range 1, the grid must be unbounded, a plane or a torus with no shift"));
        // Golly does the same, so the two agree on such files.
        for (Coord *side : {&shape.width, &shape.height})
            *side = *side ? std::max<Coord>(*side, 2 * range()) : 0;
        return rule;
    });
}

QString Rule::toString() const
{
    return law().text + gridSuffix(m_grid);
}

QString Rule::toFileString() const
{
    return gollySpelling(law(), m_grid) + gridSuffix(m_grid);
}

std::optional<Kernel> Rule::kernel(Generation generation) const
{
    return law().kernel ? law().kernel : Kernel::fromTransitions(transitions(generation), law().neighbors);
}

} // namespace rainbow
