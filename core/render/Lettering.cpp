#include "core/render/Lettering.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>
#include <QRawFont>
#include <QTextLayout>
#include <cmath>

namespace rainbow {
namespace {

/// Up to this many pixels, Qt keeps each letter as a picture, and draws it far sooner than an outline.
constexpr int largestSmallLetter = 48;

/// The letters of a line that can reach the picture.
QList<QGlyphRun> visibleLetters(const Lettering &label, qsizetype line)
{
    const double size = label.font.pixelSize();
    const QRectF reach = label.picture.adjusted(-2 * size, -size, size, 2 * size);
    const QPointF anchor = label.anchorOf(line);
    if (anchor.y() < reach.top() || anchor.y() > reach.bottom())
        return {};
    QTextLayout layout(label.lines[line], label.font);
    layout.beginLayout();
    const QTextLine whole = layout.createLine();
    layout.endLayout();
    const QPointF origin = anchor - QPointF(whole.horizontalAdvance() / 2, whole.ascent());
    QList<QGlyphRun> runs;
    for (const QGlyphRun &run : layout.glyphRuns()) {
        QList<quint32> glyphs;
        QList<QPointF> places;
        for (qsizetype i = 0; i < run.positions().size(); ++i) {
            const QPointF place = origin + run.positions().at(i);
            if (!reach.contains(place))
                continue;
            glyphs << run.glyphIndexes().at(i);
            places << place;
        }
        runs.emplace_back().setRawFont(run.rawFont());
        runs.back().setGlyphIndexes(glyphs);
        runs.back().setPositions(places);
    }
    return runs;
}

/// The halo is the letters again, a little way off in each direction.
void drawSmallLetters(QPainter &painter, const Lettering &label, const QList<QGlyphRun> &runs)
{
    const double radius = std::max(label.font.pixelSize() / 12.0, 1.0);
    painter.setPen(QColor(label.halo));
    painter.setOpacity(1 - std::cbrt(1 - label.opacity)); // About three of them overlap.
    for (int angle = 0; angle < 360; angle += 45) {
        for (const QGlyphRun &run : runs)
            painter.drawGlyphRun(QLineF::fromPolar(radius, angle).p2().toPoint(), run);
    }
    painter.setPen(QColor(label.color));
    painter.setOpacity(label.opacity);
    for (const QGlyphRun &run : runs)
        painter.drawGlyphRun({}, run);
}

void drawLargeLetters(QPainter &painter, const Lettering &label, const QList<QGlyphRun> &runs)
{
    QPainterPath letters;
    letters.setFillRule(Qt::WindingFill);
    for (const QGlyphRun &run : runs) {
        for (qsizetype i = 0; i < run.positions().size(); ++i)
            letters.addPath(
                run.rawFont().pathForGlyph(run.glyphIndexes().at(i)).translated(run.positions().at(i)));
    }
    painter.setOpacity(label.opacity);
    painter.strokePath(letters, QPen(QColor(label.halo), label.font.pixelSize() / 6.0, Qt::SolidLine,
                                     Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(letters, QColor(label.color));
}

} // namespace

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
    : lines(label.text.split('\n')), font(fontFamily), picture({}, camera.size()),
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
    // Measuring is slow, and most labels of a large pattern are far from the picture.
    const double farthest = 2 * height * static_cast<double>(label.text.size());
    if (!picture.adjusted(-farthest, -farthest, farthest, farthest).contains(center * scale))
        return;
    font.setPixelSize(qRound(height));
    const QFontMetricsF metrics(font);
    for (const QString &line : lines)
        box.setWidth(std::max(box.width(), metrics.horizontalAdvance(line)));
    box.setHeight(metrics.height() * static_cast<double>(lines.size()));
    box.moveCenter(center * scale);
    if (!box.intersects(picture))
        box = {};
}

QPointF Lettering::anchorOf(qsizetype line) const
{
    const QFontMetricsF metrics(font);
    return {box.center().x(), box.top() + metrics.height() * static_cast<double>(line) + metrics.ascent()};
}

double Lettering::cost() const
{
    const auto letters = static_cast<double>(lines.join(' ').size());
    if (box.isEmpty())
        return font.pixelSize() < 0 ? 0 : letters / 10; // It was only measured, if that.
    const QRectF shown = box.intersected(picture);
    const double share = shown.width() * shown.height() / (box.width() * box.height());
    return letters / 5 + (1 + letters * share) * (font.pixelSize() > largestSmallLetter ? 30 : 1);
}

void Lettering::draw(QPainter &painter) const
{
    if (box.isEmpty())
        return;
    QList<QGlyphRun> runs;
    for (qsizetype line = 0; line < lines.size(); ++line)
        runs += visibleLetters(*this, line);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (font.pixelSize() > largestSmallLetter)
        drawLargeLetters(painter, *this, runs);
    else
        drawSmallLetters(painter, *this, runs);
    painter.restore();
}

std::vector<Lettering> letteringsForCanvas(const std::vector<Label> &labels, const Camera &camera,
                                           Generation generation, Color background)
{
    double budget = 8000;
    std::vector<Lettering> laidOut(labels.size());
    for (std::size_t index = 0; index < labels.size() && budget > 0; ++index) {
        laidOut[index] = {labels[index], camera, generation, background};
        budget -= laidOut[index].cost();
    }
    return laidOut;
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
