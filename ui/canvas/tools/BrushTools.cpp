#include "ui/canvas/tools/BrushTools.h"

#include "core/editing/Edits.h"

namespace rainbow {

void BrushTool::hover(const Pointer &pointer)
{
    const bool isVisible = m_canvases.current().camera().zoom().pixels * m_brush.size >= 4;
    m_canvases.overlay().setOutline(isVisible ? m_brush.squareAt(pointer.cell) : Rect{});
}

bool BrushTool::canDraw() const
{
    constexpr int furthestShift = 3;
    if (m_canvases.current().camera().zoom().shift > furthestShift)
        m_current->remark(Tr::tr("Zoom in to draw."));
    return m_canvases.current().camera().zoom().shift <= furthestShift;
}

Pattern BrushTool::strokeAlong(const std::vector<Point> &path) const
{
    return m_brush.stroke(path, [this](std::size_t index) { return dab(index); });
}

bool StrokeTool::press(const Pointer &pointer)
{
    if (!canDraw())
        return false;
    m_apply = begin(pointer.cell);
    m_stroke = m_current->newStroke();
    m_last = pointer.cell;
    strokeTo(pointer.cell);
    return true;
}

void StrokeTool::drag(const Pointer &pointer)
{
    hover(pointer);
    if (pointer.cell != m_last)
        strokeTo(pointer.cell);
}

void StrokeTool::strokeTo(Point cell)
{
    const Result<Pattern> paint = attempt([&] {
        const std::vector<Point> path = lineCells(m_last, cell);
        Pattern dabs = strokeAlong(path);
        m_ink.moveOn(path.size() - 1, m_brush.size);
        return dabs;
    });
    const auto change = [apply = m_apply, paint](const Pattern &cells) {
        return apply(cells, orThrow(paint));
    };
    m_current->edit(edits::ofCells(label(), change, m_stroke));
    m_last = cell;
}

StrokeTool::Apply PencilTool::begin(Point first) const
{
    if (m_ink.erases())
        return without;
    // Only the worker knows whether the first cell lives at the moment that the stroke reaches it.
    return [first, state = stateOf(dab(0)),
            erases = std::make_shared<std::optional<bool>>()](const Pattern &cells, const Pattern &paint) {
        *erases = erases->value_or(stateOf(cells.at(first)) == state);
        return **erases ? without(cells, paint) : overlaid(cells, paint);
    };
}

StrokeTool::Apply EraserTool::begin(Point) const
{
    return without;
}

StrokeTool::Apply RecolorTool::begin(Point) const
{
    return tinted;
}

bool ShapeTool::press(const Pointer &pointer)
{
    if (!canDraw())
        return false;
    m_start = pointer.cell;
    drag(pointer);
    return true;
}

void ShapeTool::drag(const Pointer &pointer)
{
    hover(pointer);
    const Point span =
        pointer.modifiers & Qt::ShiftModifier ? regular(pointer.cell - m_start) : pointer.cell - m_start;
    const Point end{clampCoord(Wide{m_start.x} + span.x), clampCoord(Wide{m_start.y} + span.y)};
    m_shape = attempt([&] { return strokeAlong(path(m_start, end)); });
    m_canvases.floating().setCells(m_shape.value_or(Pattern()));
}

void ShapeTool::release(const Pointer &)
{
    cancel();
    m_ink.moveToNextSwatch();
    const auto change = [shape = m_shape, apply = m_ink.erases() ? without : overlaid](const Pattern &cells) {
        return apply(cells, orThrow(shape));
    };
    m_current->edit(edits::ofCells(Tr::tr("Draw"), change));
}

Point ShapeTool::regular(Point span) const
{
    const Coord side = std::max(std::abs(span.x), std::abs(span.y));
    return {span.x < 0 ? -side : side, span.y < 0 ? -side : side};
}

Point LineTool::regular(Point span) const
{
    if (std::abs(span.x) / 2 > std::abs(span.y))
        return {span.x, 0};
    return std::abs(span.y) / 2 > std::abs(span.x) ? Point{0, span.y} : ShapeTool::regular(span);
}

} // namespace rainbow
