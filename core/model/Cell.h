#pragma once

#include <cstdint>

namespace rainbow {

/// 0xRRGGBB.
using Color = std::uint32_t;
inline constexpr Color black = 0x000000;
inline constexpr Color white = 0xffffff;

constexpr unsigned redOf(Color color)
{
    return (color >> 16) & 0xff;
}
constexpr unsigned greenOf(Color color)
{
    return (color >> 8) & 0xff;
}
constexpr unsigned blueOf(Color color)
{
    return color & 0xff;
}
constexpr Color rgb(unsigned red, unsigned green, unsigned blue)
{
    return red << 16 | green << 8 | blue;
}

constexpr bool isLight(Color color)
{
    return 2 * redOf(color) + 5 * greenOf(color) + blueOf(color) >= 8 * 128;
}

/// `from` moved `amount` 256ths of the way to `to`.
constexpr Color blend(Color from, Color to, unsigned amount)
{
    const unsigned keep = 256 - amount;
    const Color redAndBlue = ((from & 0xff00ff) * keep + (to & 0xff00ff) * amount) >> 8;
    const Color green = ((from & 0xff00) * keep + (to & 0xff00) * amount) >> 8;
    return (redAndBlue & 0xff00ff) | (green & 0xff00);
}

/// A state in the top byte over a Color; the rule says which states are live. A cell in state 0 is 0.
using Cell = std::uint32_t;
inline constexpr Cell deadCell = 0;

constexpr Cell makeCell(Color color, unsigned state = 1)
{
    return state << 24 | color;
}
constexpr unsigned stateOf(Cell cell)
{
    return cell >> 24;
}
constexpr Color colorOf(Cell cell)
{
    return cell & white;
}

inline constexpr Cell plainCell = makeCell(white);

} // namespace rainbow
