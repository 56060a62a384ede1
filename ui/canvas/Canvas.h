#pragma once

#include "ui/canvas/CanvasLayers.h"
#include "ui/canvas/Navigator.h"
#include "ui/canvas/Tool.h"
#include "ui/document/View.h"

#include <QGraphicsScene>
#include <QGraphicsView>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPointer>
#include <QWheelEvent>

namespace rainbow {

class CanvasArea;

/// Shows a view, and passes the pointer to the active tool. The scene stays in viewport pixels, since
/// QGraphicsView's own scrolling ends at 2^31; the Navigator's camera does the panning and zooming.
class Canvas : public QGraphicsView
{
    Q_OBJECT

public:
    explicit Canvas(CanvasArea &area);

    void setView(View &view);
    /// Until the next setView(), its camera is no view's, and it takes no frames.
    void leaveView();
    bool hasView() const { return !m_view.isNull(); }
    View &view() const { return *m_view; }
    Document &document() const { return m_view->document(); }
    Navigator &navigator() { return m_navigator; }
    const Camera &camera() const { return m_navigator.camera(); }
    /// At its own size, and with its own rows.
    void takePlace(Navigator::Place place);
    /// Of an area, clockwise from the top left, in device pixels.
    QPolygonF outlineOf(const Rect &area) const;
    /// Stands out against the background.
    QColor contrast(int alpha = 255) const;

    /// Where the pointer is, or the middle of the view if it is elsewhere.
    Pointer pointer() const { return pointerAt(m_pointerPixel.value_or(camera().middle())); }
    Point cellAt(QPointF position) const { return camera().cellAt(toPixel(position)); }

    void setTool(Tool *tool);
    void cancelDrag();
    bool nudge(Point by) { return m_tool && m_heldButton == Qt::NoButton && m_tool->nudge(by); }
    /// Clicks where pointer() is, for those without a mouse.
    void clickByKey();
    /// Until the mouse moves, the tool is at a cursor in the middle of the view.
    void showKeyCursor();
    /// The pattern; or, if it is empty or fills most of a bounded grid, the grid.
    void fit();
    /// Lets the part of the world that is in view fill the canvas as that grows.
    void beginPresenting();
    /// Goes back to the view from before, unless the camera has been moved since.
    void endPresenting();
    void setFollowing(bool isFollowing);
    /// What a soup should fill: the grid where it is bounded, and otherwise the view.
    Rect soupArea() const;

signals:
    void hovered(std::optional<rainbow::Point> cell);
    /// By a click or the wheel.
    void used();
    void pointerMoved();
    void menuWanted(QPoint onScreen);

protected:
    bool viewportEvent(QEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void scrollContentsBy(int, int) override {}

private:
    struct Presenting {
        Navigator::Place before;
        Rect area;
    };

    Rect areaToPresent() const;
    QPoint toPixel(QPointF position) const;
    Pointer pointerAt(QPoint pixel, Qt::KeyboardModifiers modifiers = {}) const
    {
        return {pixel, cellUnder(pixel, camera(), document().status().rule, document().look()), modifiers};
    }
    void frame(int cellPixels);
    void matchViewport();
    void sendView();
    void showFrame();
    void announceHover();
    void scrollAtEdge();

    CanvasArea &m_area;
    QPointer<View> m_view;
    bool m_hasLeftView = true;
    Navigator m_navigator;
    std::optional<Presenting> m_presenting;
    QGraphicsScene m_scene;
    Tool *m_tool = nullptr;
    Qt::MouseButton m_heldButton = Qt::NoButton; ///< The first one down; others are ignored until it is up.
    std::optional<QPoint> m_pointerPixel;
    bool m_showsKeyCursor = false;
    QPoint m_pressPixel;
    bool m_hasDragged = false;
    bool m_isChoosing = false;
    QTimer m_edgeTimer;
};

} // namespace rainbow
