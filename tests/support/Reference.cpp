#include "tests/support/Reference.h"

#include "core/model/InheritanceKinds.h"
#include "core/model/PointHash.h"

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
    if (kindOf(inheritance).name == "tone")
        return naiveTone(parents);
    if (kindOf(inheritance).name == "drift")
        return naiveDrift(parents, strengthOf(inheritance));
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

Cell naiveCell(const World &world, const CellMap &cells, Point position)
{
    const Rule &rule = world.rule;
    const auto at = [&](std::optional<Point> p) { return p && cells.contains(*p) ? cells.at(*p) : deadCell; };
    const std::optional<Kernel> &kernel = rule.law().kernel;
    std::vector<Color> parents;
    int sum = 0;
    for (int dy = -rule.range(); dy <= rule.range(); ++dy) {
        for (int dx = -rule.range(); dx <= rule.range(); ++dx) {
            const Cell other = at(rule.grid().cellSeenAt(position + Point{dx, dy}));
            const int weight = kernel ? kernel->weightAt(dx, dy)
                                      : (1 << (dy * 3 + dx + 4)) & (rule.law().neighbors | centerBit);
            if (stateOf(other) == 1 && weight) {
                sum += weight;
                parents.push_back(colorOf(other));
            }
        }
    }
    const Cell own = at(position);
    const bool lives = kernel ? (own ? kernel->survival : kernel->birth).contains(sum)
                              : rule.transitions(world.generation)[sum];
    if (lives && stateOf(own) < 2)
        return own ? own : makeCell(naiveColor(world.inheritance, parents));
    return own && static_cast<int>(stateOf(own)) + 1 < rule.states()
               ? makeCell(colorOf(own), stateOf(own) + 1)
               : deadCell;
}

} // namespace

World naiveStep(const World &world)
{
    CellMap cells;
    for (const PlacedCell &placed : world.cells.toCells())
        cells[placed.position] = placed.cell;
    const Grid &grid = world.rule.grid();
    const Rect near = world.cells.bounds().grown(world.rule.range());
    const Rect across = grid.width ? grid.rect() : near;
    const Rect down = grid.height ? grid.rect() : near;
    std::vector<PlacedCell> next;
    for (Coord y = down.y; y <= down.bottom(); ++y) {
        for (Coord x = across.x; x <= across.right(); ++x) {
            if (const Cell cell = naiveCell(world, cells, {x, y}))
                next.push_back({{x, y}, cell});
        }
    }
    return {Pattern::fromCells(next), world.rule, world.inheritance, world.generation + 1};
}

} // namespace rainbow::test
