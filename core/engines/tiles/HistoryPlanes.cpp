#include "core/engines/tiles/HistoryPlanes.h"

#include "core/model/pattern/PatternBuilder.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/model/rule/MarkedLaw.h"

namespace rainbow {

void loadHistory(Tile &tile, int phase, const Block &block)
{
    tile.planes[Touched] = block.rows;
    if (block.highestState == 1)
        return;
    block.forEachCell([&](int x, int y, Cell cell) {
        const unsigned state = stateOf(cell);
        tile.live[phase][y] &= ~(Row{state % 2 == 0} << x);
        tile.planes[Marked][y] |= Row{state >= 3 && state <= 5} << x;
        tile.planes[FromStart][y] |= Row{state == 5} << x;
        tile.planes[Boundary][y] |= Row{state == MarkedLaw::boundaryState} << x;
    });
}

Pattern boundaryOf(const Pattern &cells)
{
    if (cells.highestState() < static_cast<int>(MarkedLaw::boundaryState))
        return {};
    return mapped(cells,
                  [](Cell cell) { return stateOf(cell) == MarkedLaw::boundaryState ? plainCell : deadCell; });
}

Pattern cellsBeside(const Pattern &boundary, const Rule &rule)
{
    const Grid &grid = rule.grid();
    const Rect area = grid.rect();
    PatternBuilder beside;
    const auto markAround = [&](Point seen) {
        forEachBit(rule.law().neighbors, [&](int place) {
            if (const Point cell = seen - offsetOfBit(place); area.contains(cell))
                beside.set(cell);
        });
    };
    for (const PlacedCell &placed : boundary.toCells()) {
        markAround(placed.position);
        if (grid.hasSeams())
            std::ranges::for_each(grid.imagesOf(placed.position), markAround);
    }
    return beside.finish();
}

} // namespace rainbow
