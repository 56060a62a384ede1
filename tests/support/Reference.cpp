#include "tests/support/Reference.h"
#include "core/model/rule/FadingLaw.h"

#include "core/model/InheritanceKinds.h"
#include "core/model/PointHash.h"
#include "tests/support/RowReference.h"

#include <unordered_map>

namespace rainbow::test {
namespace {

using Channels = std::array<qint64, 3>;

Channels channelsOf(Color color)
{
    return {redOf(color), greenOf(color), blueOf(color)};
}

Color naiveTone(const std::vector<Color> &parents)
{
    const auto n = static_cast<qint64>(parents.size());
    Channels sums{};
    qint64 top = n / 2;
    qint64 bottom = n / 2;
    for (const Color parent : parents) {
        const Channels own = channelsOf(parent);
        sums = {sums[0] + own[0], sums[1] + own[1], sums[2] + own[2]};
        top += std::ranges::max(own);
        bottom += std::ranges::min(own);
    }
    top /= n;
    bottom /= n;
    const auto [lo, hi] = std::ranges::minmax(sums);
    for (qint64 &s : sums)
        s = hi == lo ? (s + n / 2) / n : bottom + ((s - lo) * (top - bottom) + (hi - lo) / 2) / (hi - lo);
    return rgb(sums[0], sums[1], sums[2]);
}

/// Walks round the rainbow one step at a time.
Color naiveDrift(std::vector<Color> parents, int strength)
{
    const auto ungrey = [](Color color) {
        return color == (color & 0xff) * 0x010101 ? Color{0xff0000} : color;
    };
    std::ranges::transform(parents, parents.begin(), ungrey);
    Channels color = channelsOf(ungrey(naiveTone(parents)));
    const auto [least, greatest] = std::ranges::minmax(color);
    auto &[r, g, b] = color;
    for (qint64 steps = std::max<qint64>(1, (strength * (greatest - least) + 127) / 255); steps > 0;
         --steps) {
        if (r == greatest && b == least && g < greatest)
            ++g;
        else if (g == greatest && b == least && r > least)
            --r;
        else if (g == greatest && r == least && b < greatest)
            ++b;
        else if (b == greatest && r == least && g > least)
            --g;
        else if (b == greatest && g == least && r < greatest)
            ++r;
        else
            --b;
    }
    return rgb(r, g, b);
}

} // namespace

Color naiveColor(Inheritance inheritance, const std::vector<Color> &parents)
{
    const auto n = static_cast<qint64>(parents.size());
    if (inheritance == Inheritance::None || n == 0)
        return white;
    if (inheritance.kind().name == "tone")
        return naiveTone(parents);
    if (inheritance.kind().name == "drift")
        return naiveDrift(parents, inheritance.strength());
    if (inheritance == Inheritance::Majority || inheritance == Inheritance::Quad) {
        const auto votes = [&](Color color) { return std::ranges::count(parents, color); };
        const Color winner = *std::ranges::max_element(parents, {}, votes);
        return inheritance == Inheritance::Quad && n == 3 && votes(winner) == 1
                   ? parents[0] ^ parents[1] ^ parents[2]
                   : winner;
    }
    std::array<qint64, 3> sums{};
    for (const Color parent : parents)
        sums = {sums[0] + redOf(parent), sums[1] + greenOf(parent), sums[2] + blueOf(parent)};
    const qint64 low = std::ranges::min(sums);
    const qint64 span = std::ranges::max(sums) - low;
    for (qint64 &sum : sums)
        sum = inheritance == Inheritance::Vivid && span ? ((sum - low) * 255 + span / 2) / span : sum / n;
    return rgb(sums[0], sums[1], sums[2]);
}

namespace {

using CellMap = std::unordered_map<Point, Cell, PointHash>;

int naiveWeight(const Rule &rule, Point position, Point offset)
{
    const auto *sums = rule.law().as<KernelLaw>();
    if (!sums)
        return static_cast<int>(rule.law().neighbors >> (offset.y * 3 + offset.x + 4)) & 1;
    const Point corner = Rect::centered(rule.grid().width, rule.grid().height).topLeft();
    const bool isUpsideDown =
        sums->tiling == Tiling::Triangles && (position.x - corner.x + position.y - corner.y) % 2 != 0;
    return sums->stated.weightAt(static_cast<int>(offset.x),
                                 static_cast<int>(isUpsideDown ? -offset.y : offset.y));
}

Cell naiveCell(const World &world, const CellMap &cells, Point position)
{
    const Law &law = world.rule.law();
    const auto at = [&](Point offset) {
        const std::optional<Point> seen = world.rule.grid().cellSeenAt(position + offset);
        return seen && cells.contains(*seen) ? cells.at(*seen) : deadCell;
    };
    const Cell own = at({});
    unsigned next = 0;
    if (const auto *sums = law.as<KernelLaw>()) {
        const Kernel kernel = sums->kernel(world.generation).value();
        int sum = 0;
        for (int dy = -law.reach(); dy <= law.reach(); ++dy) {
            for (int dx = -law.reach(); dx <= law.reach(); ++dx) {
                const unsigned state = stateOf(at({dx, dy}));
                sum += naiveWeight(world.rule, position, {dx, dy}) *
                       (kernel.stateWeights.empty() ? state == 1 : kernel.stateWeights[state]);
            }
        }
        const bool lives = stateOf(own) < 2 && (own ? kernel.survival : kernel.birth).contains(sum);
        next = lives || !own ? lives : (stateOf(own) + 1) % law.states;
    } else {
        Surroundings around{};
        for (int place = 0; place < 9; ++place)
            around[place] = stateOf(at(offsetOfBit(place)));
        next = law.nextState(around, world.generation);
    }
    if (next == 0)
        return deadCell;
    if (law.isLive(own) || !law.live[next])
        return makeCell(own ? colorOf(own) : white, next);
    std::vector<Color> parents;
    for (const Point place : naiveNeighbors(world.rule, position)) {
        if (cells.contains(place) && law.isLive(cells.at(place)))
            parents.push_back(colorOf(cells.at(place)));
    }
    return makeCell(naiveColor(world.inheritance, parents), next);
}

Cell naiveCellOfRows(const World &world, const NaiveRows &rows, Point position)
{
    const Law &law = world.rule.law();
    const NaiveFate fate = rows.fateOf(position);
    const Cell own = world.cells.at(position);
    if (fate.state == 0)
        return deadCell;
    if ((law.isLive(own) && !fate.isRenewed) || !law.live[fate.state])
        return makeCell(own ? colorOf(own) : white, fate.state);
    std::vector<Color> parents(fate.parents.size());
    std::ranges::transform(fate.parents, parents.begin(),
                           [&](Point place) { return colorOf(world.cells.at(place)); });
    return makeCell(naiveColor(world.inheritance, parents), fate.state);
}

} // namespace

std::vector<Point> naiveNeighbors(const Rule &rule, Point position)
{
    std::vector<Point> places;
    for (int dy = -rule.law().reach(); dy <= rule.law().reach(); ++dy) {
        for (int dx = -rule.law().reach(); dx <= rule.law().reach(); ++dx) {
            const std::optional<Point> place = rule.grid().cellSeenAt(position + Point{dx, dy});
            if (place && (dx || dy) && naiveWeight(rule, position, {dx, dy}))
                places.push_back(*place);
        }
    }
    return places;
}

World naiveStep(const World &world)
{
    CellMap cells;
    for (const PlacedCell &placed : world.cells.toCells())
        cells[placed.position] = placed.cell;
    const Grid &grid = world.rule.grid();
    const Rect near = world.cells.bounds().grown(world.rule.law().reach());
    const Rect across = grid.width ? grid.rect() : near;
    const Rect down = grid.height ? grid.rect() : near;
    const NaiveRows rows(world);
    const bool stepsRows = world.rule.law().stepsRows();
    std::vector<PlacedCell> next;
    for (Coord y = down.y; y <= down.bottom(); ++y) {
        for (Coord x = across.x; x <= across.right(); ++x) {
            if (const Cell cell =
                    stepsRows ? naiveCellOfRows(world, rows, {x, y}) : naiveCell(world, cells, {x, y}))
                next.push_back({{x, y}, cell});
        }
    }
    return {Pattern::fromCells(next), world.rule, world.inheritance, world.generation + 1};
}

} // namespace rainbow::test
