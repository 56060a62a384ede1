#pragma once

#include "core/cells/CellularAutomataCell.h"
#include "core/engines/Automaton.h"

namespace rainbow {

/// A cell that lives by its game's rule, and is white.
class ConwaysLifeCell : public CellularAutomataCell
{
public:
    explicit ConwaysLifeCell(const Automaton &game) : m_game(game) { FollowLaw(game.rule().law()); }

    void PreCountReset() override;
    void UpdateNeighborsBasedOnMe() override;
    void UpdateAliveBasedOnNeighbors() override;
    Color GetColor() const override;

    int CountLiveNeighbors() const { return countBits(m_game.rule().law().liveCellsIn(m_around)); }

private:
    Surroundings m_around{}; ///< Without my own state.
    const Automaton &m_game;
};

} // namespace rainbow
