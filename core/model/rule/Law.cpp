#include "core/model/rule/Law.h"

#include "core/base/Bits.h"
#include "core/base/Tr.h"

namespace rainbow {

std::vector<Point> Law::parentOffsets(Generation, int) const
{
    std::vector<Point> offsets;
    forEachBit(neighbors, [&](int place) { offsets.push_back(offsetOfBit(place)); });
    return offsets;
}

QString Law::refusalOf(const Grid &grid) const
{
    if (fillsEmptySpace() && !grid.isFinite())
        return Tr::tr("this rule gives birth in empty space, so it needs a bounded grid such as :T200,200");
    if (reach() > 1 && !grid.isPlain())
        return Tr::tr("above range 1, the grid must be unbounded, a plane or a torus with no shift");
    return {};
}

int Law::phaseAt(Point place) const
{
    const int period = periodInSpace();
    const auto remainder = [period](Coord value) {
        return static_cast<int>((value % period + period) % period);
    };
    return remainder(place.y) * period + remainder(place.x);
}

Neighborhood Law::liveCellsIn(const Surroundings &around) const
{
    Neighborhood cells = 0;
    for (int place = 0; place < 9; ++place)
        cells |= Neighborhood{live[around[place]]} << place;
    return cells & (neighbors | centerBit);
}

} // namespace rainbow
