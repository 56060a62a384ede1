#pragma once

#include "core/cells/CellularAutomataCell.h"
#include "core/engines/Automaton.h"

namespace rainbow {

/// A cell that lives by its game's rule, and is white.
class ConwaysLifeCell : public CellularAutomataCell
{
public:
    explicit ConwaysLifeCell(const Automaton &game) : m_game(game) {}

    void PreCountReset() override;
    void UpdateNeighborsBasedOnMe() override;
    void UpdateAliveBasedOnNeighbors() override;
    Color GetColor() const override;

    int CountLiveNeighbors() const { return countBits(m_liveNeighbors); }

private:
    Neighborhood m_liveNeighbors = 0;
    const Automaton &m_game;
};

} // namespace rainbow
