#include "ui/canvas/Canvas.h"

#include "core/render/Shot.h"
#include "ui/canvas/CanvasArea.h"
#include "ui/jobs/WhileAlive.h"

#include <QGraphicsItem>
#include <QMouseEvent>
#include <QNativeGestureEvent>
#include <QStyleOptionGraphicsItem>
#include <QtMath>

namespace rainbow {
namespace {

/// Covers the viewport, and paints every layer in the camera's device pixels.
class LayersItem : public QGraphicsItem
{
public:
    LayersItem(CanvasArea &area, const Canvas &canvas) : m_area(area), m_canvas(canvas) {}

    QRectF boundingRect() const override { return {0, 0, 1 << 15, 1 << 15}; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override
    {
        const qreal ratio = painter->device()->devicePixelRatio();
        painter->scale(1 / ratio, 1 / ratio);
        m_area.paintLayers(*painter, m_canvas);
    }

private:
    CanvasArea &m_area;
    const Canvas &m_canvas;
};

} // namespace

Canvas::Canvas(CanvasArea &area) : m_area(area)
{
    m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    m_scene.addItem(new LayersItem(area, *this));
    setScene(&m_scene);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setViewportUpdateMode(FullViewportUpdate);
    setMinimumSize(160, 100);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAcceptDrops(false); // The window takes them.
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(Tr::tr("Canvas"));
    viewport()->setAcceptDrops(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);

    m_edgeTimer.setInterval(25);
    connect(&m_edgeTimer, &QTimer::timeout, this, &Canvas::scrollAtEdge);
    connect(&m_navigator, &Navigator::moved, this, &Canvas::sendView);
}

void Canvas::leaveView()
{
    m_hasLeftView = true;
    if (m_view) {
        document().disconnect(this);
        document().disconnect(viewport());
    }
}

void Canvas::setView(View &view)
{
    leaveView();
    const bool isSameView = m_view == &view;
    if (!isSameView)
        m_presenting.reset();
    m_view = &view;
    m_hasLeftView = false;
    connect(&document(), &Document::statusChanged, this, &Canvas::showFrame);
    connect(&document(), &Document::selectionChanged, viewport(), qOverload<>(&QWidget::update));
    if (const std::optional<Camera> known = view.camera())
        m_navigator.goTo({*known, isSameView ? m_navigator.fitted() : std::nullopt});
    else
        frame(view.firstCellPixels());
    showFrame();
}

void Canvas::takePlace(Navigator::Place place)
{
    place.camera.setStaggered(m_navigator.camera().isStaggered());
    m_navigator.goTo(place);
}

/// It is cut off just outside the view, so a huge area costs no more to draw.
QPolygonF Canvas::outlineOf(const Rect &area) const
{
    const Viewport view = camera().viewport();
    const Rect part = view.covering(area).intersected(view.rect().grown(8));
    if (area.isEmpty() || part.isEmpty())
        return {};
    const int size = camera().zoom().pixels;
    const double lean = camera().isStaggered() ? size / 4.0 : 0;
    const auto corner = [&](Coord x, Coord y, int right, int down) {
        return QPointF(camera().pixelOfSample({x, y})) +
               QPointF(right * size + (down ? -lean : lean), down * size);
    };
    return QList{corner(part.x, part.y, 0, 0), corner(part.right(), part.y, 1, 0),
                 corner(part.right(), part.bottom(), 1, 1), corner(part.x, part.bottom(), 0, 1)};
}

QColor Canvas::contrast(int alpha) const
{
    return isLight(document().look().background) ? QColor(0, 0, 0, alpha) : QColor(255, 255, 255, alpha);
}

QPoint Canvas::toPixel(QPointF position) const
{
    return {qFloor(position.x() * devicePixelRatio()), qFloor(position.y() * devicePixelRatio())};
}

void Canvas::setTool(Tool *tool)
{
    cancelDrag();
    if (m_tool)
        m_tool->leave();
    m_tool = tool;
    m_area.overlay().setOutline({});
    viewport()->setCursor(tool ? tool->cursor() : QCursor());
    announceHover();
}

void Canvas::cancelDrag()
{
    const bool wasUsingTool = m_heldButton == Qt::LeftButton;
    m_heldButton = Qt::NoButton;
    if (wasUsingTool && m_tool)
        m_tool->cancel();
}

void Canvas::showKeyCursor()
{
    if (m_heldButton != Qt::NoButton)
        return;
    m_showsKeyCursor = true;
    m_pointerPixel.reset();
    announceHover();
}

void Canvas::clickByKey()
{
    if (!m_pointerPixel)
        showKeyCursor();
    if (m_tool && m_heldButton == Qt::NoButton && m_tool->press(pointer()))
        m_tool->release(pointer());
}

void Canvas::frame(int cellPixels)
{
    const Rule rule = document().status().rule;
    const Rect bounds = document().status().bounds;
    const Rect whole = wholeArea(rule, bounds);
    // A world that brings its zoom was made to fill the view.
    const bool showsGrid =
        cellPixels || bounds.isEmpty() ||
        std::max(whole.width, whole.height) < 200 + 4 * Wide{std::max(bounds.width, bounds.height)};
    const Rect area = showsGrid ? whole : bounds;
    m_navigator.setStaggered(rule.isHexagonal());
    m_navigator.jumpTo(area, cellPixels ? Zoom{cellPixels, 0} : m_navigator.zoomFor(area));
}

void Canvas::fit()
{
    document().worker().whenDone(whileAlive(*this, [this, asked = m_view] {
        if (m_view == asked && !m_hasLeftView)
            frame(0);
    }));
}

Rect Canvas::areaToPresent() const
{
    const Status &status = document().status();
    const Rect visible = camera().visibleCells();
    // Room to grow into, and to show the next births in.
    const Coord margin = 3 + std::max(status.bounds.width, status.bounds.height) / 16;
    const Rect cells = status.bounds.isEmpty() ? visible : status.bounds.grown(margin);
    const Rect world = cells.intersected(status.rule.grid().rect());
    if (world.isEmpty())
        return wholeArea(status.rule, visible);
    return world.intersects(visible) ? world.intersected(visible) : world;
}

void Canvas::beginPresenting()
{
    if (m_navigator.fitted() || m_view->followsPattern)
        return;
    m_presenting = Presenting{m_navigator.place(), areaToPresent()};
    m_navigator.keepFitted(m_presenting->area);
}

void Canvas::endPresenting()
{
    const std::optional<Presenting> presenting = std::exchange(m_presenting, {});
    if (presenting && m_navigator.fitted() == presenting->area)
        m_navigator.goTo(presenting->before);
}

void Canvas::setFollowing(bool isFollowing)
{
    m_view->followsPattern = isFollowing;
    showFrame();
}

Rect Canvas::soupArea() const
{
    // A vast grid or view is filled only about the middle of the view.
    constexpr Coord longest = 8192;
    const Rect whole = wholeArea(document().status().rule, camera().visibleCells());
    const Point middle = camera().cellAt(camera().middle());
    const auto limited = [&](Coord start, Coord length, Coord center) {
        return length > longest
                   ? std::pair{std::clamp(center - longest / 2, start, start + (length - longest)), longest}
                   : std::pair{start, length};
    };
    const auto [x, width] = limited(whole.x, whole.width, middle.x);
    const auto [y, height] = limited(whole.y, whole.height, middle.y);
    return {x, y, width, height};
}

void Canvas::matchViewport()
{
    const QSize size(qCeil(viewport()->width() * devicePixelRatio()),
                     qCeil(viewport()->height() * devicePixelRatio()));
    if (size != camera().size())
        m_navigator.resize(size);
}

void Canvas::sendView()
{
    if (m_hasLeftView)
        return;
    m_view->setCamera(camera());
    announceHover();
    viewport()->update();
}

void Canvas::showFrame()
{
    const Status &status = document().status();
    m_navigator.setStaggered(status.rule.isHexagonal());
    const bool hasOwnCamera = m_area.isCurrent(*this) || !m_area.split().isLinked();
    if (m_view->followsPattern && hasOwnCamera && m_heldButton == Qt::NoButton && !status.bounds.isEmpty())
        m_navigator.keepInView(status.bounds);
    viewport()->update();
}

void Canvas::announceHover()
{
    if (!m_area.isCurrent(*this) || m_hasLeftView)
        return;
    if (m_pointerPixel)
        m_showsKeyCursor = false;
    const bool isPointing = m_pointerPixel || m_showsKeyCursor;
    m_area.overlay().setKeyCursor(m_showsKeyCursor ? std::optional(pointer().cell) : std::nullopt);
    emit hovered(isPointing ? std::optional(pointer().cell) : std::nullopt);
    if (m_tool && isPointing && m_heldButton == Qt::NoButton)
        m_tool->hover(pointer());
}

bool Canvas::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave && m_heldButton == Qt::NoButton) {
        m_pointerPixel.reset();
        m_area.overlay().setOutline({});
        if (m_tool)
            m_tool->leave();
        announceHover();
    }
    if (event->type() != QEvent::NativeGesture)
        return QGraphicsView::viewportEvent(event);
    const auto *gesture = static_cast<QNativeGestureEvent *>(event);
    if (gesture->gestureType() == Qt::ZoomNativeGesture)
        m_navigator.zoomBy(gesture->value() * 5, toPixel(gesture->position()));
    return true;
}

void Canvas::focusInEvent(QFocusEvent *event)
{
    // A click does this itself.
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        m_area.activate(*this);
    QGraphicsView::focusInEvent(event);
}

void Canvas::resizeEvent(QResizeEvent *event)
{
    m_scene.setSceneRect(viewport()->rect());
    QGraphicsView::resizeEvent(event);
    matchViewport();
}

void Canvas::paintEvent(QPaintEvent *event)
{
    matchViewport(); // The window may have moved to a screen with another pixel ratio.
    QGraphicsView::paintEvent(event);
}

void Canvas::mousePressEvent(QMouseEvent *event)
{
    const bool isOtherWorld = !document().isCurrent();
    m_area.activate(*this);
    setFocus();
    emit used();
    if (event->buttons() & m_heldButton & ~event->button())
        return;
    cancelDrag();
    m_pointerPixel = toPixel(event->position());
    m_pressPixel = *m_pointerPixel;
    m_hasDragged = false;
    // The click that chooses a world does not also draw on it, unless it becomes a drag.
    m_isChoosing = isOtherWorld && event->button() == Qt::LeftButton;
    if (m_isChoosing)
        return;
    if (event->button() != Qt::LeftButton)
        viewport()->setCursor(Qt::ClosedHandCursor);
    const auto act = event->type() == QEvent::MouseButtonDblClick ? &Tool::doubleClick : &Tool::press;
    if (event->button() != Qt::LeftButton ||
        (m_tool && std::invoke(act, m_tool, pointerAt(m_pressPixel, event->modifiers()))))
        m_heldButton = event->button();
    m_edgeTimer.start();
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Menu)
        emit menuWanted(viewport()->mapToGlobal(pointer().pixel / devicePixelRatio()));
    else
        QGraphicsView::keyPressEvent(event);
}

/// The faster, the further the pointer is past the edge.
void Canvas::scrollAtEdge()
{
    if (m_heldButton != Qt::LeftButton || !m_tool->scrollsAtEdge() || !m_pointerPixel) {
        m_edgeTimer.stop();
        return;
    }
    const int margin = qRound(10 * devicePixelRatio());
    const auto past = [margin](int at, int size) {
        return std::clamp(std::clamp(at, margin, size - margin) - at, -8 * margin, 8 * margin);
    };
    const QPoint by(past(m_pointerPixel->x(), camera().size().width()),
                    past(m_pointerPixel->y(), camera().size().height()));
    if (by.isNull() || !m_hasDragged)
        return;
    m_navigator.pan(by);
    m_tool->drag(pointer());
}

void Canvas::mouseMoveEvent(QMouseEvent *event)
{
    emit pointerMoved();
    const QPoint pixel = toPixel(event->position());
    const QPoint last = m_pointerPixel.value_or(pixel);
    m_pointerPixel = pixel;
    m_hasDragged = m_hasDragged || (pixel - m_pressPixel).manhattanLength() > 4 * devicePixelRatio();
    const bool beginsDrag =
        m_hasDragged && std::exchange(m_isChoosing, false) && event->buttons() & Qt::LeftButton;
    if (beginsDrag && m_tool && m_tool->press(pointerAt(m_pressPixel, event->modifiers())))
        m_heldButton = Qt::LeftButton;
    if (m_heldButton == Qt::LeftButton)
        m_tool->drag(pointerAt(pixel, event->modifiers()));
    else if (m_heldButton != Qt::NoButton)
        m_navigator.pan(pixel - last);
    announceHover();
}

void Canvas::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != m_heldButton)
        return;
    mouseMoveEvent(event);
    if (std::exchange(m_heldButton, Qt::NoButton) == Qt::LeftButton)
        m_tool->release(pointerAt(toPixel(event->position()), event->modifiers()));
    viewport()->setCursor(m_tool ? m_tool->cursor() : QCursor());
    if (event->button() == Qt::RightButton && !m_hasDragged)
        emit menuWanted(event->globalPosition().toPoint());
}

void Canvas::wheelEvent(QWheelEvent *event)
{
    emit used();
    const bool isTouchpad = event->phase() != Qt::NoScrollPhase || !event->pixelDelta().isNull();
    const bool isNotch = event->angleDelta().y() % 120 == 0 && event->phase() == Qt::NoScrollPhase;
    if (event->modifiers() & Qt::ControlModifier ||
        ((!isTouchpad || isNotch) && event->angleDelta().x() == 0))
        m_navigator.zoomBy(event->angleDelta().y() / 120.0, toPixel(event->position()));
    else
        m_navigator.pan((event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta()) *
                        devicePixelRatio());
    event->accept();
}

} // namespace rainbow
