#include "ui/ancestry/ParentLayer.h"

#include "ui/canvas/Canvas.h"

#include <QLineF>
#include <QPainter>
#include <QPolygonF>

namespace rainbow {
namespace {

/// Between the middles of a parent and its child, an arrow needs this many pixels.
constexpr int leastArrowCellPixels = 24;
constexpr int enlargedParentPixels = 22;
constexpr int enlargedParentDistance = 46;

void drawArrow(QPainter &painter, const QLineF &line, double headLength)
{
    const QPointF forward = (line.p2() - line.p1()) / line.length() * headLength;
    const QPointF across(-forward.y(), forward.x());
    const QPointF neck = line.p2() - forward;
    const QPointF shaft = across * 0.2;
    const QPointF head = across * 0.55;
    painter.drawPolygon(QPolygonF(QList{line.p1() + shaft, neck + shaft, neck + head, line.p2(), neck - head,
                                        neck - shaft, line.p1() - shaft}));
}

} // namespace

void ParentLayer::setStory(const std::optional<CellStory> &story)
{
    m_story = story;
    update();
}

QRectF ParentLayer::squareOf(Point cell, const Canvas &canvas)
{
    const int size = canvas.camera().zoom().pixels;
    return {canvas.camera().pixelOf(cell), QSizeF(size, size)};
}

std::span<const PlacedCell> ParentLayer::shownParents() const
{
    constexpr std::size_t mostOutlined = 4096;
    return std::span(m_story->parents).first(std::min(m_story->parents.size(), mostOutlined));
}

bool ParentLayer::hasArrows() const
{
    // More would hide the cells that they are about.
    constexpr std::size_t mostArrows = 12;
    return m_story->kind != CellStory::Kind::Dead && m_story->parents.size() <= mostArrows;
}

bool ParentLayer::isEnlarged(const PlacedCell &parent, const Canvas &canvas) const
{
    const Rect neighbors = Rect::spanning(m_story->position, m_story->position).grown(1);
    return hasArrows() && neighbors.contains(parent.position) &&
           canvas.camera().zoom().pixels < leastArrowCellPixels * canvas.devicePixelRatio();
}

QRectF ParentLayer::placeOf(const PlacedCell &parent, const Canvas &canvas) const
{
    if (!isEnlarged(parent, canvas))
        return squareOf(parent.position, canvas);
    const Point offset = parent.position - m_story->position;
    QPointF direction(offset.x, offset.y);
    if (canvas.camera().isStaggered())
        direction.rx() -= direction.y() / 2;
    const qreal ratio = canvas.devicePixelRatio();
    QRectF place({}, QSizeF(enlargedParentPixels, enlargedParentPixels) * ratio);
    place.moveCenter(squareOf(m_story->position, canvas).center() +
                     direction * enlargedParentDistance * ratio);
    return place;
}

QRectF ParentLayer::extent(const Canvas &canvas) const
{
    if (!m_story)
        return {};
    QRectF extent = squareOf(m_story->position, canvas);
    for (const PlacedCell &parent : shownParents())
        extent |= placeOf(parent, canvas);
    return extent;
}

void ParentLayer::draw(QPainter &painter, const Canvas &canvas)
{
    if (!m_story)
        return;
    const qreal ratio = canvas.devicePixelRatio();
    const int size = canvas.camera().zoom().pixels;
    const double pen = std::clamp(size / 10.0, 1.0, 3 * ratio);
    const auto outlineOf = [&](Point cell) { return canvas.outlineOf(Rect::spanning(cell, cell)); };
    painter.setRenderHint(QPainter::Antialiasing);
    // A parent may have died since, so its place is also tinted with the colour that it had.
    for (const PlacedCell &parent : shownParents()) {
        QColor tint(colorOf(parent.cell));
        if (isEnlarged(parent, canvas)) {
            painter.setBrush(tint);
            painter.setPen(QPen(canvas.contrast(), 2 * ratio));
            painter.drawRoundedRect(placeOf(parent, canvas), 4 * ratio, 4 * ratio);
        } else {
            tint.setAlpha(130);
            painter.setBrush(tint);
            painter.setPen(QPen(canvas.contrast(), pen, Qt::DotLine));
            painter.drawPolygon(outlineOf(parent.position));
        }
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(canvas.contrast(), 1.5 * pen, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawPolygon(outlineOf(m_story->position));
    if (!hasArrows())
        return;

    // The edge keeps an arrow in sight over a cell of its own colour.
    const double headLength = std::max(size * 0.28, 10 * ratio);
    painter.setBrush(canvas.contrast());
    painter.setPen(QPen(QColor(canvas.document().look().background), headLength / 8, Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    const QPointF child = squareOf(m_story->position, canvas).center();
    for (const PlacedCell &parent : shownParents()) {
        QLineF line(placeOf(parent, canvas).center(), child);
        const bool isSmall = isEnlarged(parent, canvas);
        const double length = line.length() - (isSmall ? size / 2.0 + 3 * ratio : size * 0.27);
        if (length <= headLength)
            continue;
        line.setLength(length);
        if (isSmall)
            line.setP1(line.pointAt(0.7 * enlargedParentPixels * ratio / length));
        drawArrow(painter, line, headLength);
    }
}

} // namespace rainbow
