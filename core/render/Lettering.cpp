#include "core/render/Lettering.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>
#include <cmath>

namespace rainbow {

double pixelsPerCell(Zoom zoom)
{
    return std::ldexp(zoom.pixels, -zoom.shift);
}

QPointF placeOfPixel(QPointF pixel, const Camera &camera)
{
    const Point anchor = camera.cellAt(camera.middle());
    QPointF offset = (pixel - camera.pixelOf(anchor)) / pixelsPerCell(camera.zoom()) - QPointF(0.5, 0.5);
    offset.rx() += camera.isStaggered() ? offset.y() / 2 : 0;
    return QPointF(static_cast<double>(anchor.x), static_cast<double>(anchor.y)) + offset;
}

Lettering::Lettering(const Label &label, const Camera &camera, Generation generation, Color background)
    : lines(label.text.split('\n')), font(fontFamily),
      color(label.color.value_or(isLight(background) ? 0x202030 : 0xfff0c8)),
      halo(isLight(color) ? black : white), opacity(label.opacity)
{
    constexpr double smallest = 4;
    constexpr double largest = 4096;
    const double scale = pixelsPerCell(camera.zoom());
    const double height = label.size * scale / label.zoom;
    if (height < smallest || height > largest || opacity <= 0)
        return;
    QPointF center = label.placeAt(generation) - placeOfPixel({}, camera);
    center.rx() -= camera.isStaggered() ? center.y() / 2 : 0;
    font.setPixelSize(qRound(height));
    const QFontMetricsF metrics(font);
    for (const QString &line : lines)
        box.setWidth(std::max(box.width(), metrics.horizontalAdvance(line)));
    box.setHeight(metrics.height() * static_cast<double>(lines.size()));
    box.moveCenter(center * scale);
    if (!box.intersects(QRectF({}, camera.size())))
        box = {};
}

QPointF Lettering::anchorOf(qsizetype line) const
{
    const QFontMetricsF metrics(font);
    return {box.center().x(), box.top() + metrics.height() * static_cast<double>(line) + metrics.ascent()};
}

void Lettering::draw(QPainter &painter) const
{
    if (box.isEmpty())
        return;
    QPainterPath letters;
    for (qsizetype line = 0; line < lines.size(); ++line)
        letters.addText(anchorOf(line) - QPointF(QFontMetricsF(font).horizontalAdvance(lines[line]) / 2, 0),
                        font, lines[line]);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(opacity);
    painter.strokePath(
        letters, QPen(QColor(halo), font.pixelSize() / 6.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(letters, QColor(color));
    painter.restore();
}

std::vector<Label> seenAt(Zoom zoom, std::vector<Label> labels)
{
    for (Label &label : labels)
        label.opacity *= std::clamp(2 - std::abs(std::log2(pixelsPerCell(zoom) / label.zoom)), 0.0, 1.0);
    return labels;
}

void drawLabels(QImage &image, const std::vector<Label> &labels, const Camera &camera, Generation generation,
                Color background)
{
    for (const Label &label : labels) {
        QPainter painter(&image);
        Lettering(label, camera, generation, background).draw(painter);
    }
}

Rect withRoomFor(const std::vector<Label> &labels, Generation generation, Rect content)
{
    for (const Label &label : labels) {
        const QStringList lines = label.text.split('\n');
        const auto longest = static_cast<double>(std::ranges::max(lines, {}, &QString::size).size());
        const QPointF half =
            QPointF(0.36 * longest, 0.65 * static_cast<double>(lines.size())) * label.size / label.zoom +
            QPointF(1, 1);
        const auto cellAt = [](QPointF place) {
            return Point{std::llround(std::clamp(place.x(), -1e18, 1e18)),
                         std::llround(std::clamp(place.y(), -1e18, 1e18))};
        };
        if (label.opacity > 0)
            content = content.united(Rect::spanning(cellAt(label.placeAt(generation) - half),
                                                    cellAt(label.placeAt(generation) + half)));
    }
    return content;
}

} // namespace rainbow
