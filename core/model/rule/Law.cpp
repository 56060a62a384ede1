#include "core/model/rule/Law.h"

#include "core/base/Bits.h"

namespace rainbow {

std::vector<Point> Law::parentOffsets(Generation, bool) const
{
    std::vector<Point> offsets;
    forEachBit(neighbors, [&](int place) { offsets.push_back(offsetOfBit(place)); });
    return offsets;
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
