#include "core/render/Figures.h"

#include <QImage>
#include <QPainter>

namespace rainbow {
namespace {

constexpr int leastShapePixels = 3;

/// Goes clockwise round a square, calling corner(path, its bit, its point, the angle at which its arc
/// starts).
template <class Corner>
QPainterPath aroundSquare(double size, Corner corner)
{
    QPainterPath path;
    path.moveTo(0, size / 2);
    corner(path, 1, QPointF(0, 0), 180);
    corner(path, 2, QPointF(size, 0), 90);
    corner(path, 8, QPointF(size, size), 0);
    corner(path, 4, QPointF(0, size), 270);
    path.closeSubpath();
    return path;
}

QPainterPath withCornersRounded(double size, int corners)
{
    return aroundSquare(size, [&](QPainterPath &path, int bit, QPointF point, double angle) {
        if (corners & bit)
            path.arcTo(0, 0, size, size, angle, -90);
        else
            path.lineTo(point);
    });
}

QPainterPath fillets(double size, int corners)
{
    return aroundSquare(size, [&](QPainterPath &path, int bit, QPointF point, double angle) {
        if (!(corners & bit))
            return;
        path.arcMoveTo(0, 0, size, size, angle);
        path.arcTo(0, 0, size, size, angle, -90);
        path.lineTo(point);
        path.closeSubpath();
    });
}

} // namespace

Figures::Figures(const Look &look, const Camera &camera, Tiling tiling)
    : m_size(camera.zoom().pixels), m_shape(m_size >= leastShapePixels ? look.shape : CellShape::Square),
      m_hasGrid(look.hasGridAt(camera.zoom())),
      m_areHexagons(camera.isStaggered() && m_size >= Look::leastGridPixels && m_shape != CellShape::Dot),
      m_areTriangles(tiling == Tiling::Triangles && m_size >= leastShapePixels && m_shape != CellShape::Dot)
{
    // Staggered squares have no corners in common to join.
    if (camera.isStaggered() && m_shape == CellShape::Smooth && !m_areHexagons)
        m_shape = CellShape::Rounded;
}

QPainterPath Figures::hexagon(double inset) const
{
    const double half = m_size / 2.0 - inset;
    const double middle = m_size / 2.0;
    QPainterPath path;
    path.addPolygon(QList<QPointF>{{0, -4 * half / 3},
                                   {half, -2 * half / 3},
                                   {half, 2 * half / 3},
                                   {0, 4 * half / 3},
                                   {-half, 2 * half / 3},
                                   {-half, -2 * half / 3}});
    path.closeSubpath();
    return path.translated(middle, middle);
}

QPainterPath Figures::partOfTriangles(Figure figure) const
{
    const Figure part = figure & ~1;
    QPainterPath path;
    if (part == triangleEdges) {
        const double width = 1.0 / m_size;
        path.addPolygon(QList<QPointF>{
            {0, 0.5}, {0.5, 1}, {1, 0.5}, {1, 0.5 - width}, {0.5, 1 - width}, {0, 0.5 - width}});
        path.addRect(0, 0, 1, width / 2);
        path.addRect(0, 1 - width / 2, 1, width / 2);
    } else if (part == triangle) {
        path.addPolygon(QList<QPointF>{{0, 0}, {1, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}});
    } else {
        const double side = part == tipFromLeft ? 0 : 1;
        path.addPolygon(QList<QPointF>{{side, 0.5}, {0.5, 1}, {side, 1}});
    }
    path.closeSubpath();
    return (figure & 1 ? QTransform(m_size, 0, 0, -m_size, 0, m_size) : QTransform::fromScale(m_size, m_size))
        .map(path);
}

Point cellUnder(QPoint pixel, const Camera &camera, const Rule &rule, const Look &look)
{
    const Point cell = camera.cellAt(pixel);
    if (!Figures(look, camera, rule.law().tiling).areTriangles())
        return cell;
    const QPointF within = (QPointF(pixel - camera.pixelOf(cell)) + QPointF(0.5, 0.5)) / camera.zoom().pixels;
    const double fromTip = rule.isOddPlace(cell) ? within.y() : 1 - within.y();
    if (std::abs(within.x() - 0.5) <= fromTip)
        return cell;
    return {clampCoord(Wide{cell.x} + (within.x() < 0.5 ? -1 : 1)), cell.y};
}

QPainterPath Figures::cellOutline() const
{
    if (m_areHexagons)
        return hexagon(m_shape == CellShape::Rounded ? std::max(m_size * 0.08, 0.75) : 0.5);
    // A grid line takes the last pixel of each square.
    const double side = m_size - (m_hasGrid && m_shape != CellShape::Smooth ? 1 : 0);
    const double gap = side * 0.05;
    const QRectF inside = QRectF(0, 0, side, side).adjusted(gap, gap, -gap, -gap);
    QPainterPath path;
    if (m_shape == CellShape::Square)
        path.addRect(0, 0, side, side);
    else if (m_shape == CellShape::Rounded)
        path.addRoundedRect(inside, side * 0.26, side * 0.26);
    else
        path.addEllipse(inside);
    return path;
}

QPainterPath Figures::outline(Figure figure) const
{
    if (figure >= firstFillet)
        return fillets(m_size, figure - firstFillet);
    if (figure >= firstRounded)
        return withCornersRounded(m_size, figure - firstRounded);
    if (figure >= triangle)
        return partOfTriangles(figure);
    if (figure == hexagonEdge) {
        QPainterPath ring = hexagon(0);
        ring.addPath(hexagon(0.6));
        return ring;
    }
    if (figure == none)
        return {};
    return figure == trace && areSmooth() ? withCornersRounded(m_size, 0) : cellOutline();
}

const std::uint8_t *FigureMasks::of(Figure figure) const
{
    std::call_once(m_isMade[figure], [&] {
        const int height = m_size + 2 * m_figures.overhang();
        std::vector<std::uint8_t> &mask = m_masks[figure];
        mask.resize(static_cast<std::size_t>(stride()) * height);
        QImage image(mask.data(), m_size, height, stride(), QImage::Format_Alpha8);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillPath(m_figures.outline(figure).translated(0, m_figures.overhang()), Qt::black);
    });
    return m_masks[figure].data();
}

} // namespace rainbow
