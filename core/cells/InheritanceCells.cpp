#include "core/cells/InheritanceCells.h"

namespace rainbow {

void MajorityLifeCell::PreCountReset()
{
    RainbowLifeCell::PreCountReset();
    m_filledPlaces = 0;
}

void MajorityLifeCell::AddParent(int place, Color color)
{
    RainbowLifeCell::AddParent(place, color);
    m_parents.at(place) = color;
    m_filledPlaces |= 1U << place;
}

Color MajorityLifeCell::Vote(Inheritance inheritance) const
{
    std::array<Color, 8> inOrder{};
    std::size_t count = 0;
    forEachBit(m_filledPlaces, [&](int place) { inOrder.at(count++) = m_parents.at(place); });
    return inherit(inheritance, {inOrder.data(), count});
}

} // namespace rainbow
