#include "core/finding/CycleFinder.h"

#include "core/analysis/Identify.h"
#include "core/analysis/Orientations.h"
#include "core/model/SoupSymmetry.h"
#include "core/model/pattern/Clusters.h"
#include "core/model/pattern/PatternBuilder.h"
#include "core/model/pattern/PatternEdits.h"

#include <map>

namespace rainbow::finding {
namespace {

Question checkedCycle(Question question)
{
    const Rect &box = question.box;
    if (question.kind == Kind::Oscillator)
        question.move = {};
    else if (question.move == Point())
        throw Failure(Tr::tr("a spaceship must move"));
    if (box.isEmpty())
        throw Failure(Tr::tr("there is no box to search in"));
    if (std::max(std::abs(question.move.x), std::abs(question.move.y)) > question.period)
        throw Failure(Tr::tr("nothing moves more than one cell in a generation"));
    if (!question.world.rule.stepsAlikeAfter(question.period))
        throw Failure(Tr::tr("this rule has two steps that take turns, so a period must be even"));
    if (needsSquare(question.symmetry) && box.width != box.height)
        throw Failure(Tr::tr("this symmetry needs a square box"));
    const std::vector<Point> moves = symmetricImages(question.move, Rect::centered(1, 1), question.symmetry);
    if (std::ranges::count(moves, question.move) != std::ssize(moves))
        throw Failure(Tr::tr("a spaceship with this symmetry cannot move that way"));
    question.world.generation = floorMod(question.world.generation, question.world.rule.periodInTime());
    return question;
}

Wide cellStepsOf(const Question &question)
{
    return std::min<Wide>(question.box.grown(1).area(), Wide{1} << 100) * question.period;
}

} // namespace

CycleFinder::CycleFinder(const Question &question, Resources resources)
    : m_question(checkedCycle(question)), m_formula(question.world.rule.law()),
      m_solvers(m_formula, solversFor(cellStepsOf(question), resources), question.seed)
{
    for (int step = 0; step < m_question.period; ++step)
        m_sheets.push_back(Sheet::unknown(m_question.box, m_formula, m_question.symmetry));
    m_sheets.push_back(m_sheets.front().movedBy(m_question.move));
    for (int step = 0; step < m_question.period; ++step) {
        const Sheet &next = m_sheets[step + 1];
        m_sheets[step].leadTo(next, m_question.box.grown(1).united(next.area()),
                              m_question.world.generation + step, m_formula);
    }
    m_formula.add(m_sheets.front().literals());
    m_sheets.front().pin(m_question, m_formula);
    stateLeastPeriod();
}

void CycleFinder::stateLeastPeriod()
{
    const Point move = m_question.move;
    for (int parts = 2; parts <= m_question.period; ++parts) {
        const int shorter = m_question.period / parts;
        if (m_question.period % parts || move.x % parts || move.y % parts ||
            !m_question.world.rule.stepsAlikeAfter(shorter))
            continue;
        const Sheet again = m_sheets.front().movedBy({move.x / parts, move.y / parts});
        Clause differences;
        forEachPlace(m_question.box.united(again.area()), [&](Point place) {
            differences.push_back(m_formula.differing(again.at(place), m_sheets[shorter].at(place)));
        });
        m_formula.add(differences);
    }
}

void CycleFinder::dropSpareCells(const Deadline &deadline)
{
    Portfolio::Attempt fewer;
    do {
        fewer = {.mostConflicts = 20'000};
        for (const Sheet &sheet : std::span(m_sheets).first(m_question.period)) {
            for (const Literal cell : sheet.literals())
                (m_solvers.holds(cell) ? fewer.oneOf : fewer.assumed).push_back(-cell);
        }
    } while (m_solvers.solve(fewer, deadline) == Verdict::Found);
}

CycleFinder::Phases CycleFinder::essenceOf(const Pattern &cells) const
{
    Experiment experiment(m_question.world.rule, m_question.world.generation, nullptr, {1});
    Pattern envelope;
    for (experiment.start(cells); experiment.elapsed() <= m_question.period; experiment.advance())
        envelope = overlaid(envelope, experiment.now().snapshot());
    const Clusters clusters(envelope, 2);
    std::map<std::size_t, PatternBuilder> areas;
    for (std::size_t run = 0; run < clusters.runs().size(); ++run)
        areas[clusters.firstRunOf(run)].setRun(clusters.runs()[run].topLeft(), clusters.runs()[run].width);
    Pattern essence = cells;
    for (auto &[first, area] : areas) {
        const Pattern part = within(cells, area.finish());
        const std::optional<Cycle> cycle = experiment.findCycle(part, m_question.period);
        if (cycle && cycle->period == m_question.period && part.population() < essence.population())
            essence = part;
    }
    Phases phases;
    for (experiment.start(essence); experiment.elapsed() < m_question.period; experiment.advance())
        phases.push_back(positionsOf(experiment.now().snapshot()));
    return phases;
}

void CycleFinder::forbidInEveryPlace(const Phases &phases)
{
    Rect bounds;
    for (const std::vector<Point> &phase : phases) {
        for (const Point cell : phase)
            bounds = bounds.united({cell.x, cell.y, 1, 1});
    }
    const Rect &box = m_question.box;
    const Rect shifts{box.x - bounds.x, box.y - bounds.y, box.width - bounds.width + 1,
                      box.height - bounds.height + 1};
    forEachPlace(shifts, [&](Point shift) {
        Clause oneIsDead;
        for (std::size_t step = 0; step < phases.size(); ++step) {
            for (const Point cell : phases[step])
                oneIsDead.push_back(-m_sheets[step].at(cell + shift));
        }
        m_formula.add(oneIsDead);
    });
}

void CycleFinder::forbid(Phases phases)
{
    const Rule &rule = m_question.world.rule;
    const std::vector<Orientation> symmetries = symmetriesOf(rule.law());
    for (int step = 0; step < m_question.period; ++step) {
        for (const Orientation how : symmetries) {
            if (how(m_question.move) != m_question.move || !rule.stepsAlikeAfter(step))
                continue;
            Phases turned = phases;
            for (std::vector<Point> &phase : turned)
                std::ranges::transform(phase, phase.begin(),
                                       [&](Point cell) { return how(cell - m_question.box.center()); });
            forbidInEveryPlace(turned);
        }
        phases.push_back(phases.front());
        phases.erase(phases.begin());
        for (Point &cell : phases.back())
            cell = cell + m_question.move;
    }
}

Answer CycleFinder::next(const Deadline &deadline)
{
    if (!m_lastAnswer.isEmpty())
        forbid(essenceOf(std::exchange(m_lastAnswer, {})));
    if (const Verdict verdict = m_solvers.solve({}, deadline); verdict != Verdict::Found)
        return {verdict};
    dropSpareCells(deadline);
    World world = m_question.world;
    m_lastAnswer = world.cells = m_sheets.front().cellsIn(m_solvers);
    Experiment experiment(world.rule, world.generation, nullptr, {1});
    const std::optional<Cycle> cycle = experiment.findCycle(world.cells, m_question.period);
    if (!cycle || cycle->period != m_question.period || cycle->displacement != m_question.move)
        throwWrongAnswer();
    return {.verdict = Verdict::Found,
            .world = world,
            .generations = m_question.period,
            .apgcode = hasCensus(world.rule) ? experiment.apgcode(world.cells, *cycle) : QString()};
}

} // namespace rainbow::finding
