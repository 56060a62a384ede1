#include "core/analysis/Experiment.h"
#include "core/model/pattern/PatternBuilder.h"

#include "core/formats/Apgcode.h"
#include "core/model/pattern/PatternEdits.h"

namespace rainbow {
namespace {

/// `how` is as for reflected().
std::vector<Point> oriented(std::vector<Point> cells, int how)
{
    for (Point &cell : cells) {
        cell = {how & 1 ? -cell.x : cell.x, how & 2 ? -cell.y : cell.y};
        cell = how & 4 ? Point{cell.y, cell.x} : cell;
    }
    return cells;
}

} // namespace

Experiment::Experiment(const Rule &rule, Generation generation, Task *task, Resources resources)
    : m_engine(orThrow(makeAutomaton(refusal(Engine::Tiles, rule, Inheritance::None).isEmpty() ? Engine::Tiles
                                                                                               : Engine::Auto,
                                     rule, Inheritance::None, resources))),
      m_generation(floorMod(generation, std::max<Generation>(rule.periodInTime(), 2))), m_task(task)
{
}

void Experiment::start(const Pattern &cells)
{
    m_start = recolored(cells, white);
    orThrow(m_engine->load(m_start, m_generation));
}

void Experiment::advance(Generation count)
{
    orThrow(m_engine->advance(count));
    if (m_task && m_task->isCancelled())
        Task::report(m_task, 0, 0);
}

std::optional<Cycle> Experiment::recurrence() const
{
    if (!rule().stepsAlikeAfter(elapsed()) || m_engine->population() != m_start.population())
        return {};
    const Rect box = m_engine->bounds();
    const Point moved = box.topLeft() - m_start.bounds().topLeft();
    if (rule().phaseAt(box.topLeft()) != rule().phaseAt(m_start.bounds().topLeft()) ||
        box != m_start.bounds().translated(moved) || translated(m_start, moved) != m_engine->snapshot())
        return {};
    return Cycle{elapsed(), moved};
}

std::optional<Cycle> Experiment::findCycle(const Pattern &cells, Generation longest)
{
    start(cells);
    // No cycle comes near such growth, and an explosion would be slow to follow.
    const Population most = 1000 + 100 * cells.population();
    while (elapsed() < longest && m_engine->population() > 0 && m_engine->population() < most) {
        advance();
        if (const auto cycle = recurrence())
            return cycle;
    }
    return {};
}

Pattern Experiment::after(const Pattern &cells, Generation count)
{
    start(cells);
    advance(count);
    return m_engine->snapshot();
}

QString Experiment::apgcode(const Pattern &cells, const Cycle &cycle)
{
    constexpr Coord longestSide = 1000;
    constexpr Population mostCellsToTurn = 2'000'000;
    if (std::max(cells.bounds().width, cells.bounds().height) > longestSide ||
        (cells.population() + 200) * cycle.period > mostCellsToTurn)
        return {};
    std::vector<int> orientations;
    for (int how = 0; how < 8; ++how) {
        const auto isSymmetric = [&](Generation parity) {
            const Transitions &table = *rule().law().bitTable(parity);
            static const auto reflections = [] {
                std::array<std::array<std::uint16_t, neighborhoodCount>, 8> all{};
                for (std::size_t i = 0; i < all.size() * neighborhoodCount; ++i)
                    all[i % 8][i / 8] = reflected(i / 8, i % 8);
                return all;
            }();
            return table == tabulate([&](Neighborhood around) { return table[reflections[how][around]]; });
        };
        if (isSymmetric(0) && isSymmetric(1))
            orientations.push_back(how);
    }
    QString best;
    const Generation stride = rule().law().periodInTime();
    start(cells);
    for (advance(m_generation % stride); elapsed() < cycle.period; advance(stride)) {
        const std::vector<Point> phase = positionsOf(m_engine->snapshot());
        for (const int how : orientations) {
            const QString body = apgcodeBody(oriented(phase, how));
            if (best.isEmpty() || std::pair(body.size(), body) < std::pair(best.size(), best))
                best = body;
        }
    }
    if (cycle.period == 1 && !cycle.moves())
        return QString("xs%1_").arg(static_cast<quint64>(cells.population())) + best;
    return QString(cycle.moves() ? "xq%1_" : "xp%1_").arg(cycle.period) + best;
}

std::optional<Generation> tailPeriod(const std::vector<Population> &populations)
{
    constexpr std::size_t shortestTail = 48;
    for (std::size_t period = 1; period + std::max(2 * period, shortestTail) <= populations.size();
         ++period) {
        const auto last = populations.rbegin();
        if (std::equal(last, last + std::max(2 * period, shortestTail), last + period))
            return period;
    }
    return {};
}

} // namespace rainbow
