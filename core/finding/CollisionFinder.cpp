#include "core/finding/CollisionFinder.h"

#include "core/analysis/Identify.h"
#include "core/model/pattern/PatternBuilder.h"
#include "core/model/pattern/PatternEdits.h"

#include <future>

namespace rainbow::finding {
namespace {

QStringList codesOf(const Census &census)
{
    QStringList codes;
    for (const CensusObject &object : census.objects)
        codes << object.code();
    codes.sort();
    return codes;
}

} // namespace

CollisionFinder::CollisionFinder(const Question &question, Resources resources)
    : m_question(question), m_collisions(question), m_known(question.world.rule)
{
    if (!question.world.cells.isEmpty())
        studyWanted();
    // What merely passes by is no collision.
    QStringList untouched(question.gliders, "xq4_153");
    if (!question.struck.isEmpty())
        untouched +=
            codesOf(takeCensus({question.struck, question.world.rule}, nullptr, {1}).value_or(Census{}));
    untouched.sort();
    m_shown.insert(untouched);
    constexpr std::size_t bytesPerThread = std::size_t{8} << 20;
    const auto threads =
        std::clamp<std::size_t>(resources.memoryBytes / bytesPerThread, 1, resources.threads);
    while (m_settlers.size() < threads)
        m_settlers.push_back(std::make_unique<search::Settler>(question.world.rule, m_known));
}

void CollisionFinder::studyWanted()
{
    constexpr Generation longestPeriod = 256;
    constexpr Population mostCells = 1000;
    const World &wanted = m_question.world;
    Experiment experiment(wanted.rule, 0, nullptr, {1});
    const std::optional<Cycle> cycle = wanted.cells.population() <= mostCells
                                           ? experiment.findCycle(wanted.cells, longestPeriod)
                                           : std::nullopt;
    if (!cycle)
        throw Failure(Tr::tr("a collision can leave a still life, an oscillator or a spaceship of up to %1 "
                             "cells and period %2")
                          .arg(static_cast<int>(mostCells))
                          .arg(longestPeriod));
    m_wantedApgcode = experiment.apgcode(wanted.cells, *cycle);
    for (experiment.start(wanted.cells); experiment.elapsed() < cycle->period; experiment.advance())
        m_wantedPopulations.insert(static_cast<int>(experiment.now().population()));
    const std::optional<Census> census = takeCensus(wanted, nullptr, {1});
    m_wantedCodes = census ? codesOf(*census) : QStringList{m_wantedApgcode};
}

/// Three gliders leave countless heaps of common ash, so of those only the tidy are shown.
bool CollisionFinder::isWorthShowing(const QStringList &codes) const
{
    if (!m_wantedCodes.isEmpty())
        return codes == m_wantedCodes;
    return m_collisions.areComplete() || codes.size() <= 2 ||
           (codes.size() <= 4 && codes.first() == codes.last());
}

void CollisionFinder::tryOut(const Collision &collision, search::Settler &settler, std::vector<Point> &cells)
{
    m_collisions.listCells(collision, collision.start, cells);
    const bool hasSettled = settler.run(cells, nullptr) == search::Settler::Fate::Repeats;
    if (hasSettled && !m_wantedPopulations.empty() && !m_wantedPopulations.contains(settler.population()))
        return;
    if (!hasSettled || !settler.takeObjects(nullptr)) {
        m_isInDoubt = true;
        return;
    }
    QStringList codes;
    for (const search::ObjectKind &kind : settler.objects())
        codes << kind.code;
    codes.sort();
    if (!isWorthShowing(codes))
        return;
    const std::scoped_lock lock(m_mutex);
    if (m_shown.contains(codes) || !m_collisions.comesFromAfar(collision))
        return;
    if (m_wantedCodes.isEmpty())
        m_shown.insert(codes);
    m_hits.push_back({collision, codes});
    m_hasHits = true;
}

void CollisionFinder::work(search::Settler &settler, const Deadline &deadline)
{
    std::vector<Point> cells;
    while (!m_hasHits && !deadline.hasPassed()) {
        const std::size_t number = m_nextBatch++;
        if (number >= m_collisions.batchCount())
            return;
        for (const Collision &collision : m_collisions.batch(number)) {
            // A batch that is cut short is not tried again, and only those of one collision give a proof.
            if (!m_collisions.areComplete() && deadline.hasPassed())
                return;
            tryOut(collision, settler, cells);
        }
    }
}

std::optional<Answer> CollisionFinder::checked(const Hit &hit) const
{
    // It starts a little further back, so that the gliders can be told apart, and in the object's own phase.
    constexpr Generation runUp = 12;
    const Generation period = m_collisions.objectPeriod();
    const Generation start = floorDiv(hit.collision.start - runUp, period) * period;
    std::vector<Point> cells;
    m_collisions.listCells(hit.collision, start, cells);
    World world{translated(patternOf(cells), m_collisions.origin()), m_question.world.rule,
                m_question.world.inheritance};
    const Identity identity = orThrow(identify(world, nullptr, {1}));
    if (codesOf(identity.census.value_or(Census{})) != hit.codes)
        return {};
    Experiment experiment(world.rule, 0, nullptr, {1});
    const Pattern product = experiment.after(world.cells, identity.generation);
    if (!m_wantedApgcode.isEmpty()) {
        const std::optional<Cycle> cycle = experiment.findCycle(product, Identity::mostGenerations / 100);
        if (!cycle || experiment.apgcode(product, *cycle) != m_wantedApgcode)
            return {};
    }
    return Answer{Verdict::Found, world, identity.generation, product, hit.codes};
}

Answer CollisionFinder::next(const Deadline &deadline)
{
    while (m_collisions.prepare(deadline)) {
        while (!m_hits.empty()) {
            const Hit hit = m_hits.front();
            m_hits.pop_front();
            if (std::optional<Answer> answer = checked(hit))
                return *answer;
        }
        m_hasHits = false;
        if (m_nextBatch >= m_collisions.batchCount())
            return {m_collisions.areComplete() && !m_isInDoubt ? Verdict::None : Verdict::Unknown};
        if (deadline.hasPassed())
            return {};
        std::vector<std::future<void>> threads;
        threads.reserve(m_settlers.size());
        for (const auto &settler : m_settlers)
            threads.push_back(
                std::async(std::launch::async, [&, own = settler.get()] { work(*own, deadline); }));
        for (std::future<void> &thread : threads)
            thread.get();
    }
    return {};
}

} // namespace rainbow::finding
