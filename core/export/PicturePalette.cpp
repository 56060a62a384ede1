#include "core/export/PicturePalette.h"

#include "core/export/Quantizer.h"

#include <QColor>

namespace rainbow {

std::vector<Swatch> swatchesOfPicture(const QImage &picture)
{
    constexpr std::size_t most = 8;
    // Pure black, which is also what transparency becomes, is left out: a cell in it would not show.
    Quantizer quantizer(black);
    QImage small = picture.scaled(picture.size().boundedTo({256, 256}))
                       .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    small.reinterpretAsFormat(QImage::Format_RGB32);
    quantizer.study(small);
    std::vector<Color> colors = quantizer.choosePalette(most + 1);
    if (colors.size() > 1)
        colors.erase(colors.begin());
    std::ranges::sort(colors, {}, [](Color color) { return std::pair(QColor(color).hsvHue(), color); });
    std::vector<Swatch> swatches;
    swatches.reserve(colors.size());
    for (const Color color : colors)
        swatches.push_back({color});
    return swatches;
}

} // namespace rainbow
