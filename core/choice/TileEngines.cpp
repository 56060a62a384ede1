#include "core/choice/TileEngines.h"

#include "core/engines/rows/RowTileAutomaton.h"
#include "core/engines/states/StateTileAutomaton.h"
#include "core/engines/tiles/TileAutomaton.h"

namespace rainbow {

std::unique_ptr<Automaton> makeTiles(const Rule &rule, Inheritance inheritance, Resources resources)
{
    if (rule.law().stepsRows())
        return std::make_unique<RowTileAutomaton>(rule, inheritance, resources);
    if (TileAutomaton::runs(rule.law()))
        return std::make_unique<TileAutomaton>(rule, inheritance, resources);
    return std::make_unique<StateTileAutomaton>(rule, inheritance, resources);
}

bool tilesCanHold(const Pattern &cells, const Rule &rule, bool isColored, std::size_t limit)
{
    if (rule.law().stepsRows())
        return RowTileAutomaton::fits(cells, rule, isColored, limit);
    return (TileAutomaton::runs(rule.law()) ? TileAutomaton::fits
                                            : StateTileAutomaton::fits)(cells, rule, isColored, limit);
}

} // namespace rainbow
