#include "tests/support/Reference.h"

#include "core/model/PointHash.h"

#include <unordered_map>

namespace rainbow::test {
namespace {

Color naiveColor(Inheritance inheritance, const std::vector<Color> &parents)
{
    const auto n = static_cast<qint64>(parents.size());
    if (inheritance == Inheritance::None || n == 0)
        return white;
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
