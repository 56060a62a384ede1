#pragma once

#include "core/cells/CellAutomaton.h"
#include "core/cells/ConwaysLifeCell.h"

namespace rainbow {

/// The game in black and white, for any rule of range 1.
class ConwaysLife : public CellAutomaton
{
public:
    explicit ConwaysLife(const Rule &rule = {}, Resources resources = {})
        : ConwaysLife(rule, Inheritance::None, resources)
    {
    }

protected:
    ConwaysLife(const Rule &rule, Inheritance inheritance, Resources resources);

    std::unique_ptr<CellularAutomataCell> CreateOneCell(Point position) override;
    /// Whether the cell at `position` starts live.
    bool StartsAlive(Point position) const { return StartingSoup() && StartingSoup()->lives(position); }
};

} // namespace rainbow
