#include "core/finding/ShrinkingFinder.h"

#include "core/analysis/Experiment.h"
#include "core/finding/Heirlooms.h"
#include "core/model/pattern/PatternEdits.h"

namespace rainbow::finding {
namespace {

Rect boxOf(const Question &question)
{
    if (question.world.cells.isEmpty())
        throw Failure(Tr::tr("there are no cells to start from"));
    return question.box.united(question.world.cells.bounds());
}

} // namespace

ShrinkingFinder::ShrinkingFinder(const Question &question, Resources resources)
    : m_question(question), m_box(boxOf(question)),
      m_firstGeneration(floorMod(question.world.generation - (isParent() ? question.back : 0),
                                 question.world.rule.periodInTime())),
      m_formula(question.world.rule.law()),
      m_solvers(m_formula, solversFor(cellSteps(), resources), question.seed),
      m_sheet(isParent() ? stateParent() : stateStillLife())
{
}

Rect ShrinkingFinder::areaAt(int step) const
{
    const int reach = m_question.margin + step;
    return m_box.grown(m_question.allowsDebris ? std::min(reach, m_question.back - step) : reach);
}

Wide ShrinkingFinder::cellSteps() const
{
    if (!isParent())
        return m_box.grown(m_question.margin + 1).area();
    Wide total = 0;
    for (int step = 1; step <= m_question.back; ++step)
        total += std::min<Wide>(areaAt(step).area(), Wide{1} << 100);
    return total;
}

Sheet ShrinkingFinder::stateParent()
{
    Sheet first = Sheet::unknown(areaAt(0), m_formula);
    Sheet now = first;
    for (int step = 1; step <= m_question.back; ++step) {
        const auto wanted = [this](Point place) {
            return m_question.world.cells.at(place) ? alwaysTrue : alwaysFalse;
        };
        Sheet next = step == m_question.back ? Sheet(m_box, wanted) : Sheet::unknown(areaAt(step), m_formula);
        now.leadTo(next, areaAt(step), m_firstGeneration + step - 1, m_formula);
        now = std::move(next);
    }
    return first;
}

Sheet ShrinkingFinder::stateStillLife()
{
    Sheet sheet(m_box.grown(m_question.margin), [this](Point place) {
        return m_question.world.cells.at(place) ? alwaysTrue : m_formula.newVariable();
    });
    for (Generation generation = 0; generation < m_question.world.rule.periodInTime(); ++generation)
        sheet.leadTo(sheet, sheet.area().grown(1), generation, m_formula);
    sheet.pin(m_question, m_formula);
    return sheet;
}

Answer ShrinkingFinder::checked(const Pattern &cells) const
{
    const World &wanted = m_question.world;
    World world{cells, wanted.rule, wanted.inheritance, m_firstGeneration};
    const Generation steps = isParent() ? m_question.back : 1;
    const Pattern later = Experiment(world.rule, world.generation, nullptr, {1}).after(cells, steps);
    const Pattern expected = isParent() ? recolored(wanted.cells, white) : overlaid(wanted.cells, cells);
    if ((isParent() && m_question.allowsDebris ? cropped(later, m_box) : later) != expected)
        throwWrongAnswer();
    world.cells = paintedToBecome(world, isParent() ? steps : 0, wanted.cells);
    return {Verdict::Found, world, steps};
}

Answer ShrinkingFinder::next(const Deadline &deadline)
{
    if (m_hasFound && !m_thinning)
        m_thinning.emplace(m_sheet, m_formula, m_solvers);
    const Verdict verdict = m_thinning ? m_thinning->improve(deadline) : m_solvers.solve({}, deadline);
    if (verdict != Verdict::Found)
        return {verdict};
    m_hasFound = true;
    return checked(m_sheet.cellsIn(m_solvers));
}

} // namespace rainbow::finding
