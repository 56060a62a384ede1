#include "core/analysis/Differences.h"

#include "core/model/pattern/PatternEdits.h"

namespace rainbow {

Differences Differences::between(const Pattern &first, const Pattern &second)
{
    Differences found{without(first, second), without(second, first), {}, {}};
    const Pattern shared = without(first, found.onlyFirst);
    if (shared != without(second, found.onlySecond)) {
        std::vector<PlacedCell> cells = shared.toCells();
        std::erase_if(
            cells, [&second](const PlacedCell &placed) { return placed.cell == second.at(placed.position); });
        found.unlike = Pattern::fromCells(cells);
    }
    found.alike = without(shared, found.unlike);
    return found;
}

} // namespace rainbow
