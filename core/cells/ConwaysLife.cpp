#include "core/cells/ConwaysLife.h"

namespace rainbow {

ConwaysLife::ConwaysLife(const Rule &rule, Inheritance inheritance, Resources resources)
    : CellAutomaton(rule, inheritance, resources)
{
}

std::unique_ptr<CellularAutomataCell> ConwaysLife::CreateOneCell(Point position)
{
    auto cell = std::make_unique<ConwaysLifeCell>(*this);
    cell->SetState(StartsAlive(position) ? 1 : 0);
    return cell;
}

} // namespace rainbow
