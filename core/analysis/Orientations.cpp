#include "core/analysis/Orientations.h"

namespace rainbow {

std::vector<Orientation> orientationsOfGrid(const Law &law)
{
    if (law.periodInSpace() > 1)
        return {Orientation()};
    const bool isHexagonal = law.tiling == Tiling::Hexagons;
    const Orientation turn = isHexagonal ? Orientation{{1, 1}, {-1, 0}} : Orientation{{0, 1}, {-1, 0}};
    std::vector<Orientation> all;
    Orientation how;
    for (int turns = 0; turns < (isHexagonal ? 6 : 4); ++turns) {
        all.push_back(how);
        all.push_back({how.y, how.x});
        how = {turn(how.x), turn(how.y)};
    }
    return all;
}

Transitions transitionsOf(const Law &law, Generation generation)
{
    return tabulate([&](Neighborhood cells) {
        Surroundings around{};
        forEachBit(cells, [&](int bit) { around[bit] = 1; });
        return law.nextState(around, generation) == 1;
    });
}

std::vector<Orientation> symmetriesOf(const Law &law)
{
    std::vector<Orientation> kept = orientationsOfGrid(law);
    for (Generation generation = 0; generation < law.periodInTime(); ++generation) {
        const Transitions table = transitionsOf(law, generation);
        std::erase_if(kept, [&](Orientation how) {
            return table != tabulate([&](Neighborhood cells) {
                       Neighborhood image = 0;
                       forEachBit(cells, [&](int bit) {
                           const Point place = how(offsetOfBit(bit));
                           // Two corners of the square are no neighbours of a hexagon.
                           if (Rect{-1, -1, 3, 3}.contains(place))
                               image |= 1U << (place.y * 3 + place.x + 4);
                       });
                       return table[image];
                   });
        });
    }
    return kept;
}

std::vector<PlacedCell> oriented(std::vector<PlacedCell> cells, Orientation how)
{
    const Point origin = cells.empty() ? Point() : cells.front().position;
    for (PlacedCell &cell : cells)
        cell.position = how(cell.position - origin);
    std::sort(cells.begin(), cells.end(),
              [](const PlacedCell &a, const PlacedCell &b) { return a.position < b.position; });
    return cells;
}

bool isSameShape(const std::vector<PlacedCell> &a, const std::vector<PlacedCell> &b)
{
    return std::ranges::equal(a, b, [&](const PlacedCell &mine, const PlacedCell &theirs) {
        return mine.cell == theirs.cell &&
               mine.position - a.front().position == theirs.position - b.front().position;
    });
}

} // namespace rainbow
