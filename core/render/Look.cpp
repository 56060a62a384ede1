#include "core/render/Look.h"
#include "core/model/InheritanceKinds.h"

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
    return Look().with(appearance);
}

Look Look::with(const Appearance &appearance) const
{
    Look look = *this;
    look.background = appearance.background.value_or(background);
    look.afterImages = appearance.afterImages.value_or(afterImages);
    look.shape = appearance.cellShape.value_or(shape);
    look.glow = appearance.glow.value_or(glow);
    look.coloring = appearance.coloring.value_or(coloring);
    look.exposure = appearance.exposure.value_or(exposure);
    look.finish = appearance.finish.value_or(finish);
    return look;
}

Look Look::forWorld(const World &world) const
{
    Look look = *this;
    const bool staysWhite = world.inheritance == Inheritance::None ||
                            (world.cells.isColorless() && breedsTrue(world.inheritance, white));
    if (coloring == Coloring::Automatic)
        look.coloring = staysWhite ? Coloring::States : Coloring::Inherited;
    if (!world.rule.law().styles())
        look.coloring = Coloring::Inherited;
    return look;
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
