#include "ui/canvas/Ink.h"

namespace rainbow {

void Ink::setColor(std::optional<Color> color)
{
    if (std::exchange(m_color, color) != color)
        emit changed();
}

void Ink::setState(int state)
{
    if (std::exchange(m_state, state) != state)
        emit changed();
}

Color Ink::colorIn(const Document &document, std::size_t dabs, int brushSize) const
{
    return m_color.value_or(document.palette().along(positionAfter(dabs, brushSize)));
}

Cell Ink::cellIn(const Document &document, std::size_t dabs, int brushSize) const
{
    const Color color = isColorlessIn(document) ? white : colorIn(document, dabs, brushSize);
    return makeCell(color, stateIn(document.status().rule));
}

std::uint64_t Ink::positionAfter(std::size_t dabs, int brushSize) const
{
    const int dabsPerSwatch = 3 + brushSize;
    return m_position + dabs * (256 / dabsPerSwatch);
}

} // namespace rainbow
