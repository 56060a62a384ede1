#pragma once

#include "core/engines/hashlife/NodeStore.h"
#include "core/engines/hashlife/SquareKernel.h"
#include "core/model/World.h"

namespace rainbow::hashlife {

/// The bottom of HashLife's recursion, where cells are really computed.
class LeafStepper
{
public:
    LeafStepper(NodeStore &store, const Rule &rule, Inheritance inheritance);

    /// The middle of a square of four leaves, from 0 to 8 generations on from one of this parity.
    Id middleAfter(const Children &leaves, int generations, int parity);

private:
    using Values = std::array<Cell, squareSide * squareSide>;

    Id middleWithValues(const Children &leaves, SquareRows rows, int generations, int parity);
    Color newbornColor(const SquareRows &live, const Values &values, int x, int y) const;

    NodeStore &m_store;
    std::array<Circuit, 2> m_circuits;
    Neighborhood m_neighbors;
    unsigned m_states;
    Inheritance m_inheritance;
};

} // namespace rainbow::hashlife
