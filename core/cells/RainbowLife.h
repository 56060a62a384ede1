#pragma once

#include "core/cells/ConwaysLife.h"
#include "core/cells/RainbowLifeCell.h"

namespace rainbow {

/// The game in colour.
class RainbowLife : public ConwaysLife
{
public:
    explicit RainbowLife(const Rule &rule = {}, Resources resources = {})
        : ConwaysLife(rule, Inheritance::Average, resources)
    {
    }

protected:
    using ConwaysLife::ConwaysLife;

    std::unique_ptr<CellularAutomataCell> CreateOneCell(Point position) override
    {
        return CreateColoredCell<RainbowLifeCell>(position);
    }

    template <class CellClass>
    std::unique_ptr<CellClass> CreateColoredCell(Point position) const
    {
        auto cell = std::make_unique<CellClass>(*this);
        if (StartsAlive(position)) {
            cell->SetState(1);
            cell->SetRandomColor(StartingSoup()->palette, StartingSoup()->seed, position);
        }
        return cell;
    }
};

/// RainbowLife with cells of a class derived from RainbowLifeCell. `savedAs` is the inheritance that its
/// worlds name.
template <class CellClass>
class RainbowLifeOf : public RainbowLife
{
public:
    explicit RainbowLifeOf(const Rule &rule = {}, Resources resources = {},
                           Inheritance savedAs = Inheritance::Average)
        : RainbowLife(rule, savedAs, resources)
    {
    }

protected:
    std::unique_ptr<CellularAutomataCell> CreateOneCell(Point position) override
    {
        return CreateColoredCell<CellClass>(position);
    }
};

} // namespace rainbow
