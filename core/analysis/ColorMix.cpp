#include "core/analysis/ColorMix.h"

#include "core/model/Inheritance.h"

#include <QColor>

namespace rainbow {
namespace {

/// The colour of the cell that is `rank` cells into the tree.
Color colorAtRank(const PatternNode *node, Population rank)
{
    while (!node->hasOneColor && node->level > blockShift) {
        for (const NodePtr &child : node->children) {
            if (child && rank < child->population) {
                node = child.get();
                break;
            }
            rank -= child ? child->population : 0;
        }
    }
    return colorOf(node->hasOneColor
                       ? node->typical
                       : static_cast<const Block *>(node)->cells[static_cast<std::size_t>(rank)]);
}

int bandOf(Color color)
{
    const QColor hsv = QColor(color).toHsv();
    constexpr int degrees = 360 / ColorMix::hues;
    return hsv.hsvSaturation() < 32 ? ColorMix::hues
                                    : (hsv.hsvHue() + degrees / 2) / degrees % ColorMix::hues;
}

} // namespace

ColorMix ColorMix::of(const Pattern &cells)
{
    const Population population = cells.population();
    const auto count = static_cast<unsigned>(std::min<Population>(population, 1024));
    std::array<ColorSums, bands> sums{};
    for (unsigned i = 0; i < count; ++i) {
        const Color color =
            colorAtRank(cells.root().get(), population / count * i + population % count * i / count);
        sums.at(bandOf(color)).add(color);
    }
    ColorMix mix;
    if (count == 0)
        return mix;
    for (int band = 0; band < bands; ++band) {
        mix.shares.at(band) = static_cast<float>(sums.at(band).count) / count;
        mix.colors.at(band) = sums.at(band).average();
    }
    return mix;
}

} // namespace rainbow
