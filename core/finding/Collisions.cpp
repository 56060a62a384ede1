#include "core/finding/Collisions.h"

#include "core/analysis/Identify.h"
#include "core/analysis/Orientations.h"
#include "core/formats/Apgcode.h"
#include "core/model/pattern/PatternBuilder.h"
#include "core/model/pattern/PatternEdits.h"

namespace rainbow::finding {
namespace {

constexpr Coord largestObject = 64;
constexpr Generation longestObjectPeriod = 64;
/// Two gliders may meet beside an object, and this long before one of them would have reached it.
constexpr Generation headStart = 48;

Coord reachOf(const Rect &area)
{
    return area.isEmpty() ? 0 : std::max({-area.x, -area.y, area.right(), area.bottom()});
}

} // namespace

Collisions::Collisions(const Question &question)
    : m_rule(question.world.rule), m_hasLastGlider(question.gliders == (question.struck.isEmpty() ? 3 : 2))
{
    const Rule &rule = question.world.rule;
    if (hasCensus(rule) && rule.periodInTime() == 1)
        m_headings = gliderHeadings(rule);
    if (m_headings.empty())
        throw Failure(Tr::tr("the glider does not fly under this rule"));
    if (!m_hasLastGlider && question.gliders != (question.struck.isEmpty() ? 2 : 1))
        throw Failure(Tr::tr("a collision is of two or three gliders, or of one or two with an object"));
    if (!question.struck.isEmpty())
        takeObject({question.struck, rule});
    for (const Point heading : m_headings)
        listApproaches(heading);
}

void Collisions::takeObject(const World &object)
{
    const Rect bounds = object.cells.bounds();
    m_origin = bounds.center();
    Experiment experiment(object.rule, 0, nullptr, {1});
    const std::optional<Cycle> cycle = std::max(bounds.width, bounds.height) <= largestObject
                                           ? experiment.findCycle(object.cells, longestObjectPeriod)
                                           : std::nullopt;
    if (!cycle || cycle->moves())
        throw Failure(
            Tr::tr("gliders can hit a still life or an oscillator of up to %1 cells across and period %2")
                .arg(largestObject)
                .arg(longestObjectPeriod));
    for (experiment.start(translated(object.cells, -m_origin)); experiment.elapsed() < cycle->period;
         experiment.advance()) {
        m_object.push_back(positionsOf(experiment.now().snapshot()));
        m_objectReach = std::max(m_objectReach, reachOf(experiment.now().bounds()));
    }
}

std::span<const Point> Collisions::objectAt(Generation generation) const
{
    return m_object.empty() ? std::span<const Point>() : m_object[floorMod(generation, objectPeriod())];
}

void Collisions::listCells(const Collision &collision, Generation generation, std::vector<Point> &cells) const
{
    cells.assign(objectAt(generation).begin(), objectAt(generation).end());
    for (const Glider &glider : collision.gliders)
        std::ranges::copy(glider.cellsAt(generation), std::back_inserter(cells));
}

bool Collisions::isTouchingAt(const Collision &collision, Generation generation) const
{
    for (std::size_t i = 0; i < collision.gliders.size(); ++i) {
        const std::array<Point, 5> cells = collision.gliders[i].cellsAt(generation);
        const auto touches = [&](const Glider &other) {
            return areTouching(cells, other.cellsAt(generation));
        };
        if (areTouching(cells, objectAt(generation)) ||
            std::ranges::any_of(std::span(collision.gliders).first(i), touches))
            return true;
    }
    return false;
}

std::optional<Generation> Collisions::firstTouch(const Collision &collision) const
{
    Generation first = 0;
    Generation last = 0;
    Coord widest = m_objectReach;
    for (const Glider &glider : collision.gliders) {
        first = std::min(first, glider.time);
        last = std::max(last, glider.time);
        widest = std::max(widest, std::abs(glider.lane));
    }
    const Generation margin = 4 * (widest + 8);
    for (Generation generation = first - margin; generation <= last + margin; ++generation) {
        if (isTouchingAt(collision, generation))
            return generation;
    }
    return {};
}

bool Collisions::comesFromAfar(const Collision &collision) const
{
    return firstTouch(collision).value_or(maxGeneration) > collision.start;
}

void Collisions::listApproaches(Point heading)
{
    const Coord widest = 2 * m_objectReach + 12;
    for (Coord lane = -widest; lane <= widest; ++lane) {
        for (Generation time = 0; time < std::ssize(m_object); ++time)
            m_approaches.push_back({{{heading, lane, time}}});
    }
    for (const Point other : m_headings) {
        if (!m_object.empty() || other == heading)
            continue;
        // Head on, only the lanes and phases matter. At a right angle, only when each comes to the crossing.
        const Rect lanesAndTimes = other == -heading ? Rect::centered(2 * widest, 8) : Rect::centered(2, 96);
        for (Coord lane = lanesAndTimes.x; lane <= lanesAndTimes.right(); ++lane) {
            for (Generation time = lanesAndTimes.y; time <= lanesAndTimes.bottom(); ++time)
                m_approaches.push_back({{{heading, 0, 0}, {other, lane, time}}});
        }
    }
}

bool Collisions::prepare(const Deadline &deadline)
{
    if (m_approaches.empty())
        return true;
    const std::vector<Orientation> symmetries = symmetriesOf(m_rule.law());
    for (; !m_approaches.empty() && !deadline.hasPassed(); m_approaches.pop_back()) {
        Collision collision = m_approaches.back();
        const std::optional<Generation> touch = firstTouch(collision);
        if (!touch)
            continue;
        collision.start = *touch - 1;
        std::vector<Point> cells;
        listCells(collision, collision.start, cells);
        if (m_shapes.contains(apgcodeBody(cells)))
            continue;
        // A last glider is tried from every side, so an opening that is only turned brings nothing new.
        for (const Orientation how : symmetries) {
            std::vector<Point> turned = cells;
            std::ranges::transform(turned, turned.begin(), how);
            m_shapes.insert(apgcodeBody(turned));
        }
        survey(m_openings.emplace_back(Opening{collision, {}}));
    }
    return m_approaches.empty();
}

void Collisions::survey(Opening &opening) const
{
    constexpr Coord farthest = 40;
    if (!m_hasLastGlider)
        return;
    std::vector<Point> cells;
    listCells(opening.collision, opening.collision.start, cells);
    Experiment experiment(m_rule, 0, nullptr, {1});
    experiment.start(patternOf(cells));
    Coord reach = 0;
    for (Pattern before; reach < m_objectReach + farthest && experiment.elapsed() < lastRound;) {
        const Pattern now = experiment.now().snapshot();
        reach = std::max(reach, reachOf(now.bounds()));
        opening.reach.push_back(reach);
        if (now == std::exchange(before, now)) {
            opening.end = experiment.elapsed() + 4 * (reach + 8);
            return;
        }
        experiment.advance(4);
    }
}

std::vector<Collision> Collisions::batch(std::size_t number) const
{
    const Opening &opening = m_openings[number % m_openings.size()];
    if (!m_hasLastGlider)
        return {opening.collision};
    // Rounds go outwards from the moment of the opening, and then only later.
    const auto round = static_cast<Generation>(number / m_openings.size());
    const Generation earliest = m_object.empty() ? 16 : headStart;
    const Generation outwards = round % 2 ? -(round + 1) / 2 : round / 2;
    const Generation delay = round <= 2 * earliest ? outwards : round - earliest;
    if (delay > opening.end)
        return {};
    const std::size_t then = std::min<std::size_t>((std::abs(delay) + 32) / 4, opening.reach.size() - 1);
    const Coord widest = opening.reach[then] * 3 / 2 + 8;
    Collision collision = opening.collision;
    collision.start -= m_object.empty() ? 0 : headStart;
    collision.gliders.emplace_back();
    std::vector<Collision> all;
    for (const Point heading : m_headings) {
        for (Coord lane = -widest; lane <= widest; ++lane) {
            collision.gliders.back() = {heading, lane, opening.collision.start + 8 + delay};
            if (!isTouchingAt(collision, collision.start))
                all.push_back(collision);
        }
    }
    return all;
}

} // namespace rainbow::finding
