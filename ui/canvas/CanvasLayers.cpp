#include "ui/canvas/CanvasLayers.h"

#include "ui/canvas/CanvasArea.h"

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

void CanvasLayer::update()
{
    m_area.redraw();
}

void FrameLayer::draw(QPainter &painter, const Canvas &canvas)
{
    const Frame frame = canvas.view().frame();
    if (frame.camera == canvas.camera()) {
        painter.drawImage(QPoint(), frame.image);
        return;
    }
    painter.fillRect(QRect({}, canvas.camera().size()), QColor(canvas.document().look().background));
    const auto scaleOf = [](Zoom zoom) { return std::ldexp(zoom.pixels, -zoom.shift); };
    const double scale = scaleOf(canvas.camera().zoom()) / scaleOf(frame.camera.zoom());
    const Point anchor = frame.camera.cellAt(frame.camera.middle());
    const QRectF target(QPointF(canvas.camera().pixelOf(anchor)) -
                            QPointF(frame.camera.pixelOf(anchor)) * scale,
                        QSizeF(frame.image.size()) * scale);
    if (scale < 8 && scale > 0.1 && target.intersects(QRectF({}, canvas.camera().size())))
        painter.drawImage(target, frame.image);
}

void StillLayer::show(const World &world, const Look &look)
{
    m_world = world;
    m_look = look;
    m_look.afterImages = 0;
    m_picture = {};
    update();
}

void StillLayer::clear()
{
    if (!m_world)
        return;
    m_world.reset();
    m_picture = {};
    update();
}

void StillLayer::draw(QPainter &painter, const Canvas &canvas)
{
    if (!m_world)
        return;
    if (m_picture.isNull() || m_drawnFor != canvas.camera()) {
        m_drawnFor = canvas.camera();
        FrameRenderer renderer;
        renderer.capture(m_world->cells, canvas.camera(), m_world->rule, m_look.forWorld(*m_world));
        m_picture = renderer.paint();
    }
    painter.drawImage(QPoint(), m_picture);
}

void FloatingLayer::setCells(const Pattern &cells, Point offset)
{
    if (cells.isEmpty() && m_cells.isEmpty())
        return;
    m_cells = cells;
    m_offset = offset;
    update();
}

void FloatingLayer::draw(QPainter &painter, const Canvas &canvas)
{
    if (m_cells.isEmpty())
        return;
    const QRect whole({}, canvas.camera().size());
    const Camera moved = canvas.camera().cutOut(whole, m_offset);
    const Rect box = m_cells.bounds();
    const int size = moved.zoom().pixels;
    const QRect part =
        whole & QRect(QPoint(moved.pixelOf({box.x, box.bottom()}).x(), moved.pixelOf(box.topLeft()).y()),
                      QPoint(moved.pixelOf({box.right(), box.y}).x() + size,
                             moved.pixelOf(box.bottomRight()).y() + size));
    if (part.isEmpty())
        return;
    const Rule &rule = canvas.document().status().rule;
    Look look{.background = canvas.document().look().background,
              .isTransparent = true,
              .shape = canvas.document().look().shape,
              .coloring =
                  canvas.document().status().showsStateColors ? Coloring::States : Coloring::Inherited,
              .showsIcons = canvas.document().look().showsIcons};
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
    m_renderer.capture(m_cells, canvas.camera().cutOut(part, m_offset),
                       needsGrid ? anywhere : rule.withGrid({}).value_or(rule), look);
    painter.setOpacity(m_isGhostly ? 0.55 : 0.9);
    painter.drawImage(part.topLeft(), m_renderer.paint());
}

void OverlayLayer::setOutline(const Rect &outline)
{
    if (std::exchange(m_outline, outline) != outline)
        update();
}

void OverlayLayer::setKeyCursor(std::optional<Point> cell)
{
    if (std::exchange(m_keyCursor, cell) != cell)
        update();
}

void OverlayLayer::drawKeyCursor(QPainter &painter, const Canvas &canvas) const
{
    if (!m_keyCursor)
        return;
    const double half = canvas.camera().zoom().pixels / 2.0;
    const QPointF center = QPointF(canvas.camera().pixelOf(*m_keyCursor)) + QPointF(half, half);
    painter.setPen(QPen(canvas.contrast(), 2 * canvas.devicePixelRatio()));
    for (const QPointF direction : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
        painter.drawLine(center + direction * (half + 3 * canvas.devicePixelRatio()),
                         center + direction * (half + 13 * canvas.devicePixelRatio()));
}

void OverlayLayer::setSymmetry(Symmetry symmetry, const Rect &frame)
{
    m_symmetry = symmetry;
    m_symmetryFrame = frame;
    update();
}

void OverlayLayer::drawEdges(QPainter &painter, const Canvas &canvas) const
{
    const Grid &grid = canvas.document().status().rule.grid();
    const QPolygonF corners = grid.isUnbounded() ? QPolygonF() : canvas.outlineOf(grid.rect());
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
        painter.setPen(QPen(color, (grid.hasSeams() ? 1 : 2) * canvas.devicePixelRatio()));
        painter.drawLine(edge);
        if (!grid.hasSeams() || edge.length() < 40)
            continue;
        // A shift shows as arrows that do not face each other.
        const double shift = std::array<Coord, 4>{grid.shiftX, 0, 0, grid.shiftY}.at(i);
        const double along = 0.5 + shift / std::max<Coord>(i ? grid.height : grid.width, 1);
        const QPointF forward =
            (edge.p2() - edge.p1()) / edge.length() * (mark.isReversed ? -6 : 6) * canvas.devicePixelRatio();
        const QPointF across(-forward.y(), forward.x());
        const QPointF center = edge.pointAt(along - std::floor(along));
        painter.setBrush(color);
        painter.drawPolygon(
            QPolygonF(QList{center + forward, center - forward + across, center - forward - across}));
    }
}

void OverlayLayer::drawAxes(QPainter &painter, const Canvas &canvas) const
{
    if (m_symmetry == Symmetry::None || !canvas.camera().visibleCells().contains(m_symmetryFrame.center()))
        return;
    const double half = canvas.camera().zoom().pixels / 2.0;
    const QPointF center = QPointF(canvas.camera().pixelOf(m_symmetryFrame.center())) +
                           QPointF(m_symmetryFrame.width % 2 * half, m_symmetryFrame.height % 2 * half);
    const int axes = axisCount(m_symmetry);
    for (int axis = 0; axis < axes; ++axis) {
        const QPointF reach =
            QLineF::fromPolar(canvas.camera().size().width() + canvas.camera().size().height(),
                              90 + 180.0 * axis / axes)
                .p2();
        painter.drawLine(center - reach, center + reach);
    }
    painter.drawEllipse(center, 6, 6);
}

void OverlayLayer::draw(QPainter &painter, const Canvas &canvas)
{
    painter.setRenderHint(QPainter::Antialiasing, canvas.camera().isStaggered());
    if (!area().isPresenting())
        drawEdges(painter, canvas);
    if (!canvas.document().isCurrent())
        return;
    drawKeyCursor(painter, canvas);
    const QColor ink = canvas.contrast(150);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(ink, 1, Qt::DotLine));
    if (!area().isPresenting()) {
        drawAxes(painter, canvas);
        painter.setPen(QPen(ink, 1));
        painter.drawPolygon(canvas.outlineOf(m_outline));
    }

    QColor accent = QGuiApplication::palette().highlight().color().lighter(125);
    painter.setPen(
        QPen(accent, std::round(2 * canvas.devicePixelRatio()), Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    accent.setAlpha(40);
    painter.setBrush(accent);
    painter.drawPolygon(canvas.outlineOf(canvas.document().selection()));
    painter.setBrush(Qt::white);
    const QPointF half = QPointF(3, 3) * canvas.devicePixelRatio();
    for (const auto &handle : handles(canvas))
        painter.drawRect(QRectF(handle.second - half, handle.second + half));
}

void OverlayLayer::showHandles(bool shows)
{
    if (std::exchange(m_showsHandles, shows) != shows)
        update();
}

/// They lie just outside, so that the cells inside can still be dragged.
std::vector<std::pair<QPoint, QPointF>> OverlayLayer::handles(const Canvas &canvas) const
{
    const QPolygonF corners = m_showsHandles ? canvas.outlineOf(canvas.document().selection()) : QPolygonF();
    std::vector<std::pair<QPoint, QPointF>> found;
    for (int place = 0; place < 9 && !corners.isEmpty(); ++place) {
        const QPoint sides(place % 3 - 1, place / 3 - 1);
        const double across = place % 3 / 2.0;
        const QLineF down(QLineF(corners[0], corners[1]).pointAt(across),
                          QLineF(corners[3], corners[2]).pointAt(across));
        if (!sides.isNull())
            found.emplace_back(sides, down.pointAt((sides.y() + 1) / 2.0) +
                                          QPointF(sides) * 3 * canvas.devicePixelRatio());
    }
    return found;
}

QPoint OverlayLayer::handleAt(QPoint pixel, const Canvas &canvas) const
{
    for (const auto &[sides, place] : handles(canvas)) {
        if (QLineF(pixel, place).length() <= 6 * canvas.devicePixelRatio())
            return sides;
    }
    return {};
}

} // namespace rainbow
