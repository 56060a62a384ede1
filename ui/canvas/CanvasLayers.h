#pragma once

#include "core/model/Soup.h"
#include "core/model/World.h"
#include "core/render/FrameRenderer.h"

#include <QPainter>

namespace rainbow {

class Canvas;
class CanvasArea;

/// Something that is drawn on every canvas of the current document.
class CanvasLayer
{
public:
    explicit CanvasLayer(CanvasArea &area) : m_area(area) {}
    virtual ~CanvasLayer() = default;

    /// In the device pixels of that canvas's camera.
    virtual void draw(QPainter &painter, const Canvas &canvas) = 0;
    virtual bool isForEveryWorld() const { return false; }

protected:
    void update();
    CanvasArea &area() const { return m_area; }

private:
    CanvasArea &m_area;
};

/// The worker's newest frame. Until one for the present camera arrives, the last is moved into place.
class FrameLayer : public CanvasLayer
{
public:
    using CanvasLayer::CanvasLayer;
    void draw(QPainter &painter, const Canvas &canvas) override;
    bool isForEveryWorld() const override { return true; }
};

/// Covers the frame with another world.
class StillLayer : public CanvasLayer
{
public:
    using CanvasLayer::CanvasLayer;

    void show(const World &world, const Look &look);
    void clear();
    bool isShown() const { return m_world.has_value(); }
    void draw(QPainter &painter, const Canvas &canvas) override;

private:
    std::optional<World> m_world;
    Look m_look;
    QImage m_picture;
    Camera m_drawnFor;
};

/// Cells that are not yet part of the world: a paste, a shape or a selection on the move.
class FloatingLayer : public CanvasLayer
{
public:
    using CanvasLayer::CanvasLayer;
    void setCells(const Pattern &cells, Point offset = {});
    /// As faint dots.
    void makeGhostly() { m_isGhostly = true; }

private:
    void draw(QPainter &painter, const Canvas &canvas) override;

    Pattern m_cells;
    Point m_offset;
    bool m_isGhostly = false;
    FrameRenderer m_renderer;
};

/// Lines over the cells: the selection, the tool's outline, symmetry axes, and how a grid's edges join.
class OverlayLayer : public CanvasLayer
{
public:
    using CanvasLayer::CanvasLayer;
    void setOutline(const Rect &outline);
    /// The cell that the keyboard draws on.
    void setKeyCursor(std::optional<Point> cell);
    void setSymmetry(Symmetry symmetry, const Rect &frame);
    void showHandles(bool shows);
    /// The sides of the selection that the handle at a pixel moves: -1, 0 or 1 each way. Both are 0 if there
    /// is none.
    QPoint handleAt(QPoint pixel, const Canvas &canvas) const;

private:
    void draw(QPainter &painter, const Canvas &canvas) override;
    bool isForEveryWorld() const override { return true; }
    void drawEdges(QPainter &painter, const Canvas &canvas) const;
    void drawAxes(QPainter &painter, const Canvas &canvas) const;
    void drawKeyCursor(QPainter &painter, const Canvas &canvas) const;
    std::vector<std::pair<QPoint, QPointF>> handles(const Canvas &canvas) const;

    Rect m_outline;
    std::optional<Point> m_keyCursor;
    Symmetry m_symmetry = Symmetry::None;
    Rect m_symmetryFrame;
    bool m_showsHandles = false;
};

} // namespace rainbow
