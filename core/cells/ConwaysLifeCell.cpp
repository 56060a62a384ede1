#include "core/cells/ConwaysLifeCell.h"

namespace rainbow {

void ConwaysLifeCell::PreCountReset()
{
    m_liveNeighbors = 0;
}

void ConwaysLifeCell::UpdateNeighborsBasedOnMe()
{
    if (IsAlive())
        ForEachNeighbor<ConwaysLifeCell>(
            [](ConwaysLifeCell &neighbor, int place) { neighbor.m_liveNeighbors |= 1U << place; });
}

void ConwaysLifeCell::UpdateAliveBasedOnNeighbors()
{
    const Rule &rule = m_game.rule();
    const bool isDying = GetState() > 1;
    if (!isDying && rule.transitions(m_game.generation())[m_liveNeighbors | (IsAlive() ? centerBit : 0)])
        SetState(1);
    else if (GetState() > 0)
        SetState((GetState() + 1) % rule.states());
}

Color ConwaysLifeCell::GetColor() const
{
    return GetState() ? white : black;
}

} // namespace rainbow
