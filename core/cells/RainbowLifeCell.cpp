#include "core/cells/RainbowLifeCell.h"

namespace rainbow {

void RainbowLifeCell::PreCountReset()
{
    ConwaysLifeCell::PreCountReset();
    m_totals = {};
}

void RainbowLifeCell::UpdateNeighborsBasedOnMe()
{
    ConwaysLifeCell::UpdateNeighborsBasedOnMe();
    if (IsAlive())
        ForEachNeighbor<RainbowLifeCell>(
            [this](RainbowLifeCell &neighbor, int place) { neighbor.AddParent(place, m_color); });
}

void RainbowLifeCell::UpdateAliveBasedOnNeighbors()
{
    const bool wasAlive = IsAlive();
    if (GetState() == 0)
        m_color = white;
    ConwaysLifeCell::UpdateAliveBasedOnNeighbors();
    if (IsAlive() && !wasAlive)
        m_color = NewbornColor();
}

Color RainbowLifeCell::GetColor() const
{
    return GetState() ? m_color : black;
}

void RainbowLifeCell::SetRandomColor(const Palette &palette, std::uint64_t seed, Point position)
{
    m_color = scatterColor(palette, seed, position);
}

void RainbowLifeCell::AddParent(int, Color color)
{
    m_totals.add(color);
}

Color RainbowLifeCell::NewbornColor() const
{
    return m_totals.average();
}

} // namespace rainbow
