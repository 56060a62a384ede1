#include "core/render/StateLooks.h"

#include "core/render/Shading.h"

namespace rainbow {
namespace {

/// 1 is solid, and from 2 to 255 they grow fainter. Where all states are live, they must still be told apart.
int shadeOfState(const Law &law, int state)
{
    const bool areAllLive = static_cast<int>(law.live.count()) == law.states - 1;
    if (areAllLive ? state == 1 : law.live[state])
        return 1;
    if (law.countsOnlyOddStates())
        return state == 2 ? 255 : 100;
    return 2 + std::max(state - 2, 0) * 253 / std::max(law.states - 3, 1);
}

} // namespace

QImage tintedIcon(const QImage &icon, QRgb color, bool isForced)
{
    const bool isMask = isForced || icon.allGray();
    QImage tinted = icon.convertToFormat(QImage::Format_ARGB32);
    for (QRgb &pixel :
         std::span(reinterpret_cast<QRgb *>(tinted.bits()), tinted.sizeInBytes() / sizeof(QRgb))) {
        const QRgb strength = std::max({qRed(pixel), qGreen(pixel), qBlue(pixel)});
        if (isMask || strength == 0)
            pixel = strength * qAlpha(color) / 255 << 24 | (color & white);
    }
    return tinted.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

StateLooks::StateLooks(LawPtr law, const Look &look, const Camera &camera)
    : m_law(std::move(law)), m_look(look),
      m_iconSide(camera.zoom().pixels - (look.hasGridAt(camera.zoom()) ? 1 : 0))
{
    const bool showsIcons = look.showsIcons && look.shape == CellShape::Square && !camera.isStaggered() &&
                            camera.zoom().pixels >= Look::leastGridPixels;
    for (int state = 1; state < m_law->states; ++state) {
        m_shades[state] = look.coloring == Coloring::States ? 1 : shadeOfState(*m_law, state);
        m_hasIcon[state] = showsIcons && !m_law->styles()->ofState[state].icon.isNull();
    }
}

void StateLooks::recolor(std::span<Cell> cells) const
{
    if (m_look.coloring != Coloring::States)
        return;
    std::array<Cell, Law::maxStates> shown{};
    for (int state = 1; state < m_law->states; ++state)
        shown[state] = makeCell(m_law->styles()->ofState[state].color, state);
    for (Cell &cell : cells)
        cell = shown[stateOf(cell)];
}

void StateLooks::toShades(std::span<const Cell> cells, Cell *shades) const
{
    std::ranges::transform(cells, shades, [this](Cell cell) {
        return makeCell(colorOf(cell), m_hasIcon[stateOf(cell)] ? 0 : m_shades[stateOf(cell)]);
    });
}

QImage StateLooks::iconOf(Cell cell) const
{
    if (!m_hasIcon[stateOf(cell)])
        return {};
    QImage &icon = m_icons[cell];
    if (icon.isNull()) {
        const Cell shade = makeCell(colorOf(cell), m_shades[stateOf(cell)]);
        QRgb color = 0;
        shadeRow({m_look.background, true, Law::maxStates, 0}, {&shade, 1}, nullptr, nullptr, &color);
        icon = tintedIcon(m_law->styles()->ofState[stateOf(cell)].icon, color,
                          m_look.coloring != Coloring::States)
                   .scaled(m_iconSide, m_iconSide, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    return icon;
}

} // namespace rainbow
