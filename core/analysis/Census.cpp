#include "core/analysis/Census.h"
#include "core/analysis/Trajectory.h"

#include "core/analysis/Separation.h"
#include "core/formats/Apgcode.h"
#include "core/model/pattern/PatternBuilder.h"
#include "core/model/pattern/PatternEdits.h"

#include <QHash>

#include <limits>
#include <numeric>

namespace rainbow {
namespace {

constexpr Generation longestObjectPeriod = 2048;
constexpr Generation longestCommonPeriod = 20'000;

/// What a group of cells turns out to be, counted from the group's own corner.
struct Species {
    std::vector<Point> cells; ///< With any sparks, which the group lacks since they die without issue.
    Rect envelope;            ///< All that it covers in one period.
    Cycle cycle;
    QString apgcode;
};

std::optional<Species> study(Experiment &experiment, const Pattern &group, Generation warmUp)
{
    const Pattern warm = experiment.after(group, warmUp);
    const std::optional<Cycle> cycle = experiment.findCycle(warm, std::max(warmUp, longestObjectPeriod));
    if (!cycle)
        return {};
    const Generation laps = (warmUp + cycle->period - 1) / cycle->period;
    const Pattern whole = translated(experiment.after(warm, laps * cycle->period - warmUp),
                                     {-laps * cycle->displacement.x, -laps * cycle->displacement.y});
    // A ship that lies across a seam cannot be moved back in one piece.
    if (!experiment.rule().grid().rect().contains(whole.bounds()))
        return {};
    const Point corner = group.bounds().topLeft();
    Species species{{}, {}, *cycle, experiment.apgcode(whole, *cycle)};
    for (const PlacedCell &placed : whole.toCells())
        species.cells.push_back(placed.position - corner);
    for (experiment.start(whole); experiment.elapsed() <= cycle->period; experiment.advance())
        species.envelope = species.envelope.united(experiment.now().bounds().translated(-corner));
    return species;
}

/// On a plain torus, the group in one piece, as its first cell sees it.
std::vector<Point> inOnePiece(std::vector<Point> group, const Grid &grid)
{
    const Point first = *std::min_element(group.begin(), group.end());
    const auto nearest = [](Coord offset, Coord side) {
        return side ? floorMod(offset + side / 2, side) - side / 2 : offset;
    };
    for (Point &p : group) {
        if (grid.shape == Grid::Shape::Torus && !grid.shiftX && !grid.shiftY)
            p = first + Point{nearest(p.x - first.x, grid.width), nearest(p.y - first.y, grid.height)};
    }
    return group;
}

class CensusTaker
{
public:
    CensusTaker(const World &world, Task *task, Resources resources)
        : m_world(world), m_task(task), m_inPlace(world.rule, world.generation, task, resources),
          m_inOpen(orThrow(world.rule.withGrid({})), world.generation, task, resources)
    {
    }

    std::optional<Census> take()
    {
        // Objects must be watched for a whole common period, which is known only once they have been found.
        for (Generation watched = Census::firstWatch;; watched = m_census.period * 2) {
            if (!findObjects(watched) || m_census.period > longestCommonPeriod)
                return {};
            if (watched % m_census.period == 0)
                return shipsEscape() ? std::optional(m_census) : std::nullopt;
            m_census.period = std::lcm(m_census.period, watched / 2);
        }
    }

    PartialCensus takeInPart()
    {
        PartialCensus census;
        for (const std::vector<Point> &points : independentGroups(m_world, Census::firstWatch, m_task)) {
            if (const std::optional<Species> species = speciesOf(patternOf(points), Census::firstWatch))
                census.objects.push_back(
                    {points, patternOf(points).bounds(), species->apgcode, species->cycle});
            else
                census.loose.insert(census.loose.end(), points.begin(), points.end());
        }
        return census;
    }

private:
    std::optional<Species> speciesOf(const Pattern &group, Generation warmUp)
    {
        // Only an object that is clear of the edges is sure to behave as it does in the open.
        const Grid &grid = m_world.rule.grid();
        const bool isPlainTorus = grid.shape == Grid::Shape::Torus && !grid.shiftX && !grid.shiftY;
        const Rect room = group.bounds().grown(4);
        const Rect area = grid.rect();
        if (!area.contains(room) &&
            (!isPlainTorus || room.width > area.width / 2 || room.height > area.height / 2))
            return {};
        const QString shape = apgcodeBody(group);
        if (!m_known.contains(shape))
            m_known[shape] = study(m_inOpen, group, warmUp);
        return m_known[shape];
    }

    bool findObjects(Generation watched)
    {
        const Grid &grid = m_world.rule.grid();
        m_census = {};
        m_trajectories.clear();
        m_known.clear();
        std::vector<Point> all;
        for (const std::vector<Point> &points : independentGroups(m_world, watched, m_task)) {
            Pattern group = patternOf(inOnePiece(points, grid));
            std::optional<Species> species = speciesOf(group, watched);
            if (!species && !grid.isUnbounded())
                species = study(m_inPlace, group = patternOf(points), watched);
            if (!species)
                return false;
            const Point corner = group.bounds().topLeft();
            CensusObject object{{}, {}, species->apgcode, species->cycle};
            for (const Point p : species->cells) {
                object.place = object.place.united(Rect::spanning(p + corner, p + corner));
                all.push_back(object.cells.emplace_back(grid.cellSeenAt(p + corner).value_or(p + corner)));
            }
            m_census.period =
                std::min(std::lcm(m_census.period, object.cycle.period), longestCommonPeriod + 1);
            m_census.objects.push_back(std::move(object));
            m_trajectories.push_back({species->envelope.translated(corner), species->cycle});
        }
        return all.size() == m_world.cells.population() && patternOf(all) == recolored(m_world.cells, white);
    }

    bool shipsEscape()
    {
        if (std::ranges::none_of(m_census.objects,
                                 [](const CensusObject &object) { return object.cycle.moves(); }))
            return true;
        return m_world.rule.grid().isUnbounded() ? !anyMayMeet(m_trajectories) : shipsCircleFreely();
    }

    /// On a bounded grid nothing escapes, so ships count as settled if they have been all the way round.
    bool shipsCircleFreely()
    {
        constexpr Generation longestTour = 400'000;
        const Grid &grid = m_world.rule.grid();
        const Coord lap =
            std::min(std::lcm(std::max<Coord>(grid.width, 1), std::max<Coord>(grid.height, 1)), longestTour);
        const Generation tour = std::clamp<Generation>(2 * lap * m_census.period, 4096, longestTour);
        for (m_inPlace.start(m_world.cells); m_inPlace.elapsed() < tour;) {
            m_inPlace.advance(m_census.period);
            if (m_inPlace.now().population() != m_world.cells.population())
                return false;
        }
        return true;
    }

    const World &m_world;
    Task *m_task;
    Experiment m_inPlace;
    Experiment m_inOpen;
    QHash<QString, std::optional<Species>> m_known;
    Census m_census;
    std::vector<Trajectory> m_trajectories;
};

} // namespace

std::optional<Census> takeCensus(const World &world, Task *task, Resources resources)
{
    return CensusTaker(world, task, resources).take();
}

PartialCensus takePartialCensus(const World &world, Task *task, Resources resources)
{
    return CensusTaker(world, task, resources).takeInPart();
}

std::optional<Census> asOneObject(const World &world, Generation period, Task *task, Resources resources)
{
    Experiment experiment(world.rule, world.generation, task, resources);
    const std::optional<Cycle> cycle = experiment.findCycle(world.cells, 4 * period);
    if (!cycle)
        return {};
    CensusObject object{{}, world.cells.bounds(), experiment.apgcode(world.cells, *cycle), *cycle};
    for (const PlacedCell &placed : world.cells.toCells())
        object.cells.push_back(placed.position);
    return Census{{object}, cycle->period};
}

} // namespace rainbow
