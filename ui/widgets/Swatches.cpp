#include "ui/widgets/Swatches.h"

#include "ui/widgets/Icons.h"

#include <QPainter>

namespace rainbow {

QIcon swatchIcon(const std::vector<Swatch> &swatches, QSize size)
{
    QPixmap pixmap(size * 2);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    QLinearGradient bands(0, 0, pixmap.width(), 0);
    for (std::size_t i = 0; i < swatches.size(); ++i) {
        for (const double edge : {0.001, 0.999})
            bands.setColorAt((i + edge) / swatches.size(), swatches[i].color);
    }
    painter.setBrush(bands);
    painter.setPen(QPen(QColor(128, 128, 128, 110), 2));
    painter.drawRoundedRect(pixmap.rect().adjusted(1, 1, -1, -1), 7, 7);
    painter.end();
    return untintedIcon(pixmap);
}

} // namespace rainbow
