#include "core/engines/tiles/Tile.h"

namespace rainbow {

Rows Tile::occupied(int phase) const
{
    Rows rows = live[phase];
    for (const Rows &plane : ages)
        std::transform(rows.begin(), rows.end(), plane.begin(), rows.begin(), std::bit_or());
    if (inside)
        std::transform(rows.begin(), rows.end(), inside->begin(), rows.begin(), std::bit_and());
    return rows;
}

bool Tile::isEmpty() const
{
    constexpr Rows none{};
    return live[0] == none && live[1] == none && !dyingSteps && !editedSteps;
}

} // namespace rainbow
