#include "core/render/Look.h"

namespace rainbow {
namespace {

QRgb towardContrast(const Look &look, unsigned amount)
{
    const Color contrast = isLight(look.background) ? 0x101828 : 0xb8c4ff;
    return look.isTransparent ? amount << 24 | contrast : ~white | blend(look.background, contrast, amount);
}

} // namespace

Look Look::of(const Appearance &appearance)
{
    return {.background = appearance.background.value_or(black),
            .afterImages = appearance.afterImages.value_or(0),
            .shape = appearance.cellShape.value_or(CellShape::Square),
            .glow = appearance.glow.value_or(0)};
}

QRgb Look::gridColor(Coord index) const
{
    const unsigned amount = isGridStrong ? 100 : 20;
    return towardContrast(*this, floorMod<Coord>(index, 10) == 9 ? 2 * amount : amount);
}

QRgb Look::outsideColor() const
{
    return marksOutside && !isTransparent ? towardContrast(*this, 30) : groundColor();
}

} // namespace rainbow
