#include "ui/canvas/tools/PointerTools.h"

#include "core/editing/Edits.h"

namespace rainbow {
namespace {

/// Cut off at the edge of the universe.
Rect movedBy(const Rect &area, Point by)
{
    const auto moved = [by](Point p) {
        return Point{clampCoord(Wide{p.x} + by.x), clampCoord(Wide{p.y} + by.y)};
    };
    return Rect::spanning(moved(area.topLeft()), moved(area.bottomRight()));
}

} // namespace

bool PickerTool::press(const Pointer &pointer)
{
    m_current->worker().requestScene(&m_ink, [this, position = pointer.cell](const Scene &scene) {
        const Cell cell = scene.world.cells.at(position);
        if (cell)
            m_ink.setState(static_cast<int>(stateOf(cell)));
        if (cell && !Ink::isColorlessIn(*m_current))
            m_ink.setColor(colorOf(cell));
    });
    return false;
}

bool PanTool::press(const Pointer &pointer)
{
    m_last = pointer.pixel;
    return true;
}

void SelectTool::hover(const Pointer &pointer)
{
    m_canvas.viewport()->setCursor(m_current->selection().contains(pointer.cell) ? Qt::SizeAllCursor
                                                                                 : Qt::CrossCursor);
}

bool SelectTool::press(const Pointer &pointer)
{
    m_start = pointer;
    m_offset = {};
    if (!m_current->selection().contains(pointer.cell)) {
        m_current->setSelection({});
        return true;
    }
    m_move = std::make_unique<QObject>();
    m_current->worker().requestScene(m_move.get(), [this](const Scene &scene) {
        m_lifted =
            attempt([&] { return cropped(scene.world.cells, m_current->selection()); }).value_or(Pattern());
        m_canvas.floating().setCells(m_lifted, m_offset);
    });
    return true;
}

void SelectTool::drag(const Pointer &pointer)
{
    m_offset = pointer.cell - m_start.cell;
    if (m_move) {
        m_canvas.floating().setCells(m_lifted, m_offset);
        m_canvas.overlay().setOutline(movedBy(m_current->selection(), m_offset));
    } else if ((pointer.pixel - m_start.pixel).manhattanLength() > 2 || !m_current->selection().isEmpty()) {
        // Zoomed out, a pixel stands for many cells, and all of them are taken.
        const Rect pixels = Rect::spanning(m_start.cell, pointer.cell);
        const Coord more = (Coord{1} << m_canvas.camera().zoom().shift) - 1;
        m_current->setSelection(Rect::spanning(
            pixels.topLeft(), {clampCoord(pixels.right() + more), clampCoord(pixels.bottom() + more)}));
    }
}

void SelectTool::release(const Pointer &)
{
    const Rect selection = m_current->selection();
    if (m_move && m_offset != Point{} && !selection.isEmpty())
        m_current->editAndSelect(edits::move(selection, m_offset), movedBy(selection, m_offset));
    else if (m_move)
        m_current->setSelection({});
    cancel();
}

void SelectTool::cancel()
{
    m_move.reset();
    m_lifted = {};
    m_canvas.floating().setCells({});
    m_canvas.overlay().setOutline({});
}

void PasteTool::carry(const Pattern &cells)
{
    m_cells = cells;
    hover(m_canvas.pointer());
}

void PasteTool::turn(Turn how)
{
    const Result<Pattern> cells = attempt([&] { return turned(m_cells, m_cells.bounds(), how); });
    if (cells)
        carry(*cells);
    else
        m_current->remark(cells.error());
}

void PasteTool::hover(const Pointer &pointer)
{
    m_canvas.floating().setCells(m_cells, offsetFor(pointer.cell));
    m_canvas.overlay().setOutline(movedBy(m_cells.bounds(), offsetFor(pointer.cell)));
}

bool PasteTool::press(const Pointer &pointer)
{
    m_current->edit(edits::paste(m_cells, offsetFor(pointer.cell)));
    if (!(pointer.modifiers & Qt::ShiftModifier))
        m_done();
    return false;
}

} // namespace rainbow
