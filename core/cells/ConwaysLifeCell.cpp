#include "core/cells/ConwaysLifeCell.h"

namespace rainbow {

void ConwaysLifeCell::PreCountReset()
{
    m_around = {};
}

void ConwaysLifeCell::UpdateNeighborsBasedOnMe()
{
    if (GetState())
        ForEachNeighbor<ConwaysLifeCell>(
            [this](ConwaysLifeCell &neighbor, int place) { neighbor.m_around[place] = GetState(); });
}

void ConwaysLifeCell::UpdateAliveBasedOnNeighbors()
{
    Surroundings square = m_around;
    square[4] = GetState();
    SetState(m_game.rule().law().nextState(square, m_game.generation()));
}

Color ConwaysLifeCell::GetColor() const
{
    return GetState() ? white : black;
}

} // namespace rainbow
