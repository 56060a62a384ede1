#pragma once

#include "core/editing/Shapes.h"
#include "ui/canvas/Workspace.h"

namespace rainbow {

/// The base of the tools that use the brush.
class BrushTool : public Tool
{
public:
    BrushTool(const Workspace &workspace, const Brush &brush)
        : m_current(workspace.current), m_canvases(workspace.canvases), m_ink(workspace.ink), m_brush(brush)
    {
    }
    void hover(const Pointer &pointer) override;

protected:
    /// Says why not, if the view is too far out.
    bool canDraw() const;
    virtual Cell dab(std::size_t index) const { return m_ink.cellIn(*m_current, index, m_brush.size); }
    Pattern strokeAlong(const std::vector<Point> &path) const noexcept(false);

    CurrentDocument &m_current;
    CanvasArea &m_canvases;
    Ink &m_ink;
    const Brush &m_brush;
};

/// Changes the world as the pointer moves, with one undo step for the whole stroke.
class StrokeTool : public BrushTool
{
public:
    using BrushTool::BrushTool;
    bool press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &) override { m_ink.moveToNextSwatch(); }

protected:
    /// Runs on the worker's thread, for each part of a stroke.
    using Apply = std::function<Pattern(const Pattern &cells, const Pattern &paint)>;
    virtual Apply begin(Point first) const = 0;
    virtual QString label() const = 0;

private:
    void strokeTo(Point cell);

    Apply m_apply;
    Point m_last;
    quint64 m_stroke = 0;
};

/// Draws; or erases, if the stroke starts on a cell in the state that it draws.
class PencilTool : public StrokeTool
{
    using StrokeTool::StrokeTool;
    Apply begin(Point first) const override;
    QString label() const override { return Tr::tr("Draw"); }
};

class EraserTool : public StrokeTool
{
    using StrokeTool::StrokeTool;
    Apply begin(Point first) const override;
    QString label() const override { return Tr::tr("Erase"); }
};

class RecolorTool : public StrokeTool
{
    using StrokeTool::StrokeTool;
    Apply begin(Point first) const override;
    QString label() const override { return Tr::tr("Recolour"); }
    Cell dab(std::size_t index) const override
    {
        return makeCell(m_ink.colorIn(*m_current, index, m_brush.size));
    }
};

/// Floats a shape between the press and the pointer, and draws it on release. Shift makes it regular.
class ShapeTool : public BrushTool
{
public:
    using BrushTool::BrushTool;
    bool press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void cancel() override { m_canvases.floating().setCells({}); }

protected:
    virtual std::vector<Point> path(Point from, Point to) const = 0;
    virtual Point regular(Point span) const;

private:
    Point m_start;
    Result<Pattern> m_shape;
};

class LineTool : public ShapeTool
{
    using ShapeTool::ShapeTool;
    std::vector<Point> path(Point from, Point to) const override { return lineCells(from, to); }
    Point regular(Point span) const override;
};

class RectangleTool : public ShapeTool
{
    using ShapeTool::ShapeTool;
    std::vector<Point> path(Point from, Point to) const override
    {
        return rectangleCells(Rect::spanning(from, to));
    }
};

class EllipseTool : public ShapeTool
{
    using ShapeTool::ShapeTool;
    std::vector<Point> path(Point from, Point to) const override
    {
        return ellipseCells(Rect::spanning(from, to));
    }
};

} // namespace rainbow
