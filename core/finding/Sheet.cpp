#include "core/finding/Sheet.h"

#include "core/model/ValueText.h"
#include "core/model/pattern/PatternBuilder.h"

namespace rainbow::finding {

int solversFor(Wide cellSteps, Resources resources)
{
    constexpr Wide bytesPerCellStep = 24'000;
    if (cellSteps > mostCellSteps)
        throw Failure(
            ErrorKind::Limit,
            Tr::tr("this search is too large: it has %1 cells, counting each generation, and the limit is %2")
                .arg(grouped(cellSteps), grouped(mostCellSteps)));
    const Wide fitting = resources.memoryBytes / (cellSteps * bytesPerCellStep + 1);
    if (fitting == 0)
        throw Failure(
            ErrorKind::Limit,
            Tr::tr("this search needs more than the memory limit of %1 MB").arg(resources.memoryBytes >> 20));
    return static_cast<int>(std::min<Wide>(fitting, resources.threads));
}

Sheet::Sheet(const Rect &area, const std::function<Literal(Point)> &literalAt) : m_area(area)
{
    forEachPlace(area, [&](Point place) { m_literals.push_back(literalAt(place)); });
}

Sheet Sheet::unknown(const Rect &area, Formula &formula, Symmetry symmetry)
{
    std::unordered_map<Point, Literal, PointHash> given;
    return {area, [&](Point place) {
                if (!given.contains(place)) {
                    const Literal literal = formula.newVariable();
                    for (const Point image : symmetricImages(place, area, symmetry))
                        given[image] = literal;
                }
                return given[place];
            }};
}

Sheet Sheet::movedBy(Point by) const
{
    Sheet moved = *this;
    moved.m_area = m_area.translated(by);
    return moved;
}

Pattern Sheet::cellsIn(const Portfolio &solvers) const
{
    PatternBuilder cells;
    forEachPlace(m_area, [&](Point place) {
        if (solvers.holds(at(place)))
            cells.set(place);
    });
    return cells.finish();
}

void Sheet::leadTo(const Sheet &next, const Rect &area, Generation generation, Formula &formula) const
{
    forEachPlace(area, [&](Point place) {
        Formula::Step step;
        for (int bit = 0; bit < 9; ++bit)
            step[bit] = at(place + offsetOfBit(bit));
        step.back() = next.at(place);
        formula.addStep(step, generation);
    });
}

void Sheet::pin(const Question &question, Formula &formula) const
{
    if (!m_area.contains(question.pinnedLive.bounds()))
        throw Failure(Tr::tr("a cell that is pinned live is out of reach; select it too, or clear the pins"));
    forEachPlace(m_area, [&](Point place) {
        if (question.pinnedLive.at(place))
            formula.add({at(place)});
        if (question.pinnedDead.at(place))
            formula.add({-at(place)});
    });
}

void throwWrongAnswer()
{
    throw Failure(ErrorKind::System, Tr::tr("internal error: %1").arg("an answer did not stand its check"));
}

} // namespace rainbow::finding
