#include "ui/canvas/Layers.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPalette>

#include <cmath>

namespace rainbow {
namespace {

/// Edges that join have the same colour, and their arrows point the same way once joined.
struct EdgeMark {
    int pair;
    bool isReversed;
};

int axisCount(Symmetry symmetry)
{
    switch (symmetry) {
    case Symmetry::Mirror:
        return 1;
    case Symmetry::FourFold:
    case Symmetry::TwoMirrors:
        return 2;
    case Symmetry::EightFold:
        return 4;
    default:
        return 0;
    }
}

/// For the top, right, bottom and left edges, whose arrows run rightwards and downwards unless reversed.
std::array<EdgeMark, 4> edgeMarks(const Grid &grid)
{
    if (grid.shape == Grid::Shape::Sphere)
        return {{{0, false}, {1, false}, {1, false}, {0, false}}};
    const bool isCross = grid.shape == Grid::Shape::CrossSurface;
    const bool isKlein = grid.shape == Grid::Shape::Klein;
    return {{{0, false},
             {1, isCross || (isKlein && !grid.twistsColumns)},
             {0, isCross || (isKlein && grid.twistsColumns)},
             {1, false}}};
}

} // namespace

void Layer::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    const qreal ratio = painter->device()->devicePixelRatio();
    painter->scale(1 / ratio, 1 / ratio);
    draw(*painter, ratio);
}

QColor Layer::contrast(int alpha) const
{
    return isLight(m_current->look().background) ? QColor(0, 0, 0, alpha) : QColor(255, 255, 255, alpha);
}

void FrameLayer::draw(QPainter &painter, qreal)
{
    const Frame &frame = m_current->worker().frame();
    if (frame.camera == m_camera) {
        painter.drawImage(QPoint(), frame.image);
        return;
    }
    painter.fillRect(QRect({}, m_camera.size()), QColor(m_current->look().background));
    const auto scaleOf = [](Zoom zoom) { return std::ldexp(zoom.pixels, -zoom.shift); };
    const double scale = scaleOf(m_camera.zoom()) / scaleOf(frame.camera.zoom());
    const Point anchor = frame.camera.cellAt(frame.camera.middle());
    const QRectF target(QPointF(m_camera.pixelOf(anchor)) - QPointF(frame.camera.pixelOf(anchor)) * scale,
                        QSizeF(frame.image.size()) * scale);
    if (scale < 8 && scale > 0.1 && target.intersects(QRectF({}, m_camera.size())))
        painter.drawImage(target, frame.image);
}

void FloatingLayer::setCells(const Pattern &cells, Point offset)
{
    if (cells.isEmpty() && m_cells.isEmpty())
        return;
    m_cells = cells;
    m_offset = offset;
    update();
}

void FloatingLayer::draw(QPainter &painter, qreal)
{
    if (m_cells.isEmpty())
        return;
    const QRect whole({}, m_camera.size());
    if (m_isGhostly)
        painter.fillRect(whole, QColor::fromRgba(90U << 24 | m_current->look().background));
    const Camera moved = m_camera.cutOut(whole, m_offset);
    const Rect box = m_cells.bounds();
    const int size = moved.zoom().pixels;
    const QRect part =
        whole & QRect(QPoint(moved.pixelOf({box.x, box.bottom()}).x(), moved.pixelOf(box.topLeft()).y()),
                      QPoint(moved.pixelOf({box.right(), box.y}).x() + size,
                             moved.pixelOf(box.bottomRight()).y() + size));
    if (part.isEmpty())
        return;
    const Rule &rule = m_current->status().rule;
    Look look{.background = m_current->look().background,
              .isTransparent = true,
              .shape = m_current->look().shape,
              .coloring = m_current->status().showsStateColors ? Coloring::States : Coloring::Inherited,
              .showsIcons = m_current->look().showsIcons};
    if (m_isGhostly) {
        look.shape = CellShape::Dot;
        look.coloring = Coloring::Inherited;
        look.showsIcons = false;
    }
    // These cells are not yet on the grid. A plane that starts one cell later has its triangles turned over.
    const Coord narrower = rule.isOddPlace(m_offset) ? 2 : 0;
    const Rule anywhere =
        rule.withGrid({Grid::Shape::Plane, Grid::maxSide - narrower, Grid::maxSide}).value_or(rule);
    const bool needsGrid = rule.law().tiling == Tiling::Triangles || rule.law().fillsEmptySpace();
    m_renderer.capture(m_cells, m_camera.cutOut(part, m_offset),
                       needsGrid ? anywhere : rule.withGrid({}).value_or(rule), look);
    painter.setOpacity(0.85);
    painter.drawImage(part.topLeft(), m_renderer.paint());
}

void OverlayLayer::setOutline(const Rect &area)
{
    if (std::exchange(m_outline, area) != area)
        update();
}

void OverlayLayer::setKeyCursor(std::optional<Point> cell)
{
    if (std::exchange(m_keyCursor, cell) != cell)
        update();
}

void OverlayLayer::drawKeyCursor(QPainter &painter, qreal pixelRatio) const
{
    if (!m_keyCursor)
        return;
    const double half = m_camera.zoom().pixels / 2.0;
    const QPointF center = QPointF(m_camera.pixelOf(*m_keyCursor)) + QPointF(half, half);
    painter.setPen(QPen(contrast(), 2 * pixelRatio));
    for (const QPointF direction : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
        painter.drawLine(center + direction * (half + 3 * pixelRatio),
                         center + direction * (half + 13 * pixelRatio));
}

void OverlayLayer::setSymmetry(Symmetry symmetry, const Rect &frame)
{
    m_symmetry = symmetry;
    m_symmetryFrame = frame;
    update();
}

/// Clockwise from the top left. It is cut off just outside the view, so a huge area costs no more to draw.
QPolygonF Layer::outlineOf(const Rect &area) const
{
    const Viewport view = m_camera.viewport();
    const Rect part = view.covering(area).intersected(view.rect().grown(8));
    if (area.isEmpty() || part.isEmpty())
        return {};
    const int size = m_camera.zoom().pixels;
    const double lean = m_camera.isStaggered() ? size / 4.0 : 0;
    const auto corner = [&](Coord x, Coord y, int right, int down) {
        return QPointF(m_camera.pixelOfSample({x, y})) +
               QPointF(right * size + (down ? -lean : lean), down * size);
    };
    return QList{corner(part.x, part.y, 0, 0), corner(part.right(), part.y, 1, 0),
                 corner(part.right(), part.bottom(), 1, 1), corner(part.x, part.bottom(), 0, 1)};
}

void OverlayLayer::drawEdges(QPainter &painter, qreal pixelRatio) const
{
    const Grid &grid = m_current->status().rule.grid();
    const QPolygonF corners = grid.isUnbounded() ? QPolygonF() : outlineOf(grid.rect());
    if (corners.isEmpty())
        return;
    const std::array<QLineF, 4> edges{{{corners[0], corners[1]},
                                       {corners[1], corners[2]},
                                       {corners[3], corners[2]},
                                       {corners[0], corners[3]}}};
    for (int i = 0; i < 4; ++i) {
        const EdgeMark mark = edgeMarks(grid).at(i);
        const QLineF &edge = edges.at(i);
        const QColor color =
            std::array<QRgb, 3>{0x2fb8ff, 0xffb02e, 0x9aa0b8}.at(grid.hasSeams() ? mark.pair : 2);
        painter.setPen(QPen(color, (grid.hasSeams() ? 1 : 2) * pixelRatio));
        painter.drawLine(edge);
        if (!grid.hasSeams() || edge.length() < 40)
            continue;
        // A shift shows as arrows that do not face each other.
        const double shift = std::array<Coord, 4>{grid.shiftX, 0, 0, grid.shiftY}.at(i);
        const double along = 0.5 + shift / std::max<Coord>(i ? grid.height : grid.width, 1);
        const QPointF forward =
            (edge.p2() - edge.p1()) / edge.length() * (mark.isReversed ? -6 : 6) * pixelRatio;
        const QPointF across(-forward.y(), forward.x());
        const QPointF center = edge.pointAt(along - std::floor(along));
        painter.setBrush(color);
        painter.drawPolygon(
            QPolygonF(QList{center + forward, center - forward + across, center - forward - across}));
    }
}

void OverlayLayer::drawAxes(QPainter &painter) const
{
    if (m_symmetry == Symmetry::None || !m_camera.visibleCells().contains(m_symmetryFrame.center()))
        return;
    const double half = m_camera.zoom().pixels / 2.0;
    const QPointF center = QPointF(m_camera.pixelOf(m_symmetryFrame.center())) +
                           QPointF(m_symmetryFrame.width % 2 * half, m_symmetryFrame.height % 2 * half);
    const int axes = axisCount(m_symmetry);
    for (int axis = 0; axis < axes; ++axis) {
        const QPointF reach =
            QLineF::fromPolar(m_camera.size().width() + m_camera.size().height(), 90 + 180.0 * axis / axes)
                .p2();
        painter.drawLine(center - reach, center + reach);
    }
    painter.drawEllipse(center, 6, 6);
}

void OverlayLayer::draw(QPainter &painter, qreal pixelRatio)
{
    painter.setRenderHint(QPainter::Antialiasing, m_camera.isStaggered());
    drawEdges(painter, pixelRatio);
    drawKeyCursor(painter, pixelRatio);
    const QColor ink = contrast(150);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(ink, 1, Qt::DotLine));
    drawAxes(painter);
    painter.setPen(QPen(ink, 1));
    painter.drawPolygon(outlineOf(m_outline));

    QColor accent = QGuiApplication::palette().highlight().color().lighter(125);
    painter.setPen(QPen(accent, std::round(2 * pixelRatio), Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    accent.setAlpha(40);
    painter.setBrush(accent);
    painter.drawPolygon(outlineOf(m_current->selection()));
    painter.setBrush(Qt::white);
    const QPointF half = QPointF(3, 3) * pixelRatio;
    for (const auto &handle : handles(pixelRatio))
        painter.drawRect(QRectF(handle.second - half, handle.second + half));
}

void OverlayLayer::showHandles(bool shows)
{
    if (std::exchange(m_showsHandles, shows) != shows)
        update();
}

/// They lie just outside, so that the cells inside can still be dragged.
std::vector<std::pair<QPoint, QPointF>> OverlayLayer::handles(qreal pixelRatio) const
{
    const QPolygonF corners = m_showsHandles ? outlineOf(m_current->selection()) : QPolygonF();
    std::vector<std::pair<QPoint, QPointF>> found;
    for (int place = 0; place < 9 && !corners.isEmpty(); ++place) {
        const QPoint sides(place % 3 - 1, place / 3 - 1);
        const double across = place % 3 / 2.0;
        const QLineF down(QLineF(corners[0], corners[1]).pointAt(across),
                          QLineF(corners[3], corners[2]).pointAt(across));
        if (!sides.isNull())
            found.emplace_back(sides, down.pointAt((sides.y() + 1) / 2.0) + QPointF(sides) * 3 * pixelRatio);
    }
    return found;
}

QPoint OverlayLayer::handleAt(QPoint pixel, qreal pixelRatio) const
{
    for (const auto &[sides, place] : handles(pixelRatio)) {
        if (QLineF(pixel, place).length() <= 6 * pixelRatio)
            return sides;
    }
    return {};
}

} // namespace rainbow
