#include "core/engines/tiles/Tile.h"

#include <span>

namespace rainbow {

Rows Tile::occupied(int phase, std::size_t planeCount) const
{
    Rows rows = live[phase];
    for (const Rows &plane : std::span(planes).first(planeCount))
        std::transform(rows.begin(), rows.end(), plane.begin(), rows.begin(), std::bit_or());
    if (inside)
        std::transform(rows.begin(), rows.end(), inside->begin(), rows.begin(), std::bit_and());
    return rows;
}

bool Tile::isEmpty() const
{
    constexpr Rows none{};
    return live[0] == none && live[1] == none && !planeSteps && !editedSteps &&
           std::ranges::count(planes, none) == std::ssize(planes);
}

} // namespace rainbow
