#pragma once

#include "ui/document/CurrentDocument.h"

#include <QGraphicsItem>

namespace rainbow {

/// An item that covers the viewport, and paints in the camera's device pixels.
class Layer : public QGraphicsItem
{
public:
    Layer(const Camera &camera, CurrentDocument &current) : m_camera(camera), m_current(current) {}

    QRectF boundingRect() const override { return {0, 0, 1 << 15, 1 << 15}; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) final;

protected:
    virtual void draw(QPainter &painter, qreal pixelRatio) = 0;
    QPolygonF outlineOf(const Rect &area) const;
    /// Stands out against the background.
    QColor contrast(int alpha = 255) const;

    const Camera &m_camera;
    CurrentDocument &m_current;
};

/// The worker's newest frame. Until one for the present camera arrives, the last is moved into place.
class FrameLayer : public Layer
{
    using Layer::Layer;
    void draw(QPainter &painter, qreal pixelRatio) override;
};

/// Cells that are not yet part of the world: a paste, a shape or a selection on the move.
class FloatingLayer : public Layer
{
public:
    using Layer::Layer;
    void setCells(const Pattern &cells, Point offset = {});
    /// As dots in one colour, over a dimmed world.
    void makeGhostly() { m_isGhostly = true; }

private:
    void draw(QPainter &painter, qreal pixelRatio) override;

    Pattern m_cells;
    Point m_offset;
    bool m_isGhostly = false;
    FrameRenderer m_renderer;
};

/// Lines over the cells: the selection, the tool's outline, symmetry axes, and how a grid's edges join.
class OverlayLayer : public Layer
{
public:
    using Layer::Layer;
    void setOutline(const Rect &area);
    /// The cell that the keyboard draws on.
    void setKeyCursor(std::optional<Point> cell);
    void setSymmetry(Symmetry symmetry, const Rect &frame);
    void showHandles(bool shows);
    /// The sides of the selection that the handle at a pixel moves: -1, 0 or 1 each way. Both are 0 if there
    /// is none.
    QPoint handleAt(QPoint pixel, qreal pixelRatio) const;

private:
    void draw(QPainter &painter, qreal pixelRatio) override;

    void drawEdges(QPainter &painter, qreal pixelRatio) const;
    void drawAxes(QPainter &painter) const;
    void drawKeyCursor(QPainter &painter, qreal pixelRatio) const;
    std::vector<std::pair<QPoint, QPointF>> handles(qreal pixelRatio) const;

    Rect m_outline;
    std::optional<Point> m_keyCursor;
    Symmetry m_symmetry = Symmetry::None;
    Rect m_symmetryFrame;
    bool m_showsHandles = false;
};

} // namespace rainbow
