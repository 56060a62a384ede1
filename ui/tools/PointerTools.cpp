#include "ui/tools/PointerTools.h"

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
    m_document.simulation().requestScene(
        &m_document, [&document = m_document, position = pointer.cell](const Scene &scene) {
            if (const Cell cell = scene.world.cells.at(position))
                document.setDrawingColor(colorOf(cell));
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
    m_canvas.viewport()->setCursor(m_document.selection().contains(pointer.cell) ? Qt::SizeAllCursor
                                                                                 : Qt::CrossCursor);
}

bool SelectTool::press(const Pointer &pointer)
{
    m_start = pointer;
    m_offset = {};
    if (!m_document.selection().contains(pointer.cell)) {
        m_document.setSelection({});
        return true;
    }
    m_move = std::make_unique<QObject>();
    m_document.simulation().requestScene(m_move.get(), [this](const Scene &scene) {
        m_lifted =
            attempt([&] { return cropped(scene.world.cells, m_document.selection()); }).value_or(Pattern());
        m_canvas.floating().setCells(m_lifted, m_offset);
    });
    return true;
}

void SelectTool::drag(const Pointer &pointer)
{
    m_offset = pointer.cell - m_start.cell;
    if (m_move) {
        m_canvas.floating().setCells(m_lifted, m_offset);
        m_canvas.overlay().setOutline(movedBy(m_document.selection(), m_offset));
    } else if ((pointer.pixel - m_start.pixel).manhattanLength() > 2 || !m_document.selection().isEmpty()) {
        // Zoomed out, a pixel stands for many cells, and all of them are taken.
        const Rect pixels = Rect::spanning(m_start.cell, pointer.cell);
        const Coord more = (Coord{1} << m_canvas.camera().zoom().shift) - 1;
        m_document.setSelection(Rect::spanning(
            pixels.topLeft(), {clampCoord(pixels.right() + more), clampCoord(pixels.bottom() + more)}));
    }
}

void SelectTool::release(const Pointer &)
{
    const Rect selection = m_document.selection();
    if (m_move && m_offset != Point{} && !selection.isEmpty())
        m_document.editAndSelect(edits::move(selection, m_offset), movedBy(selection, m_offset));
    else if (m_move)
        m_document.setSelection({});
    cancel();
}

void SelectTool::cancel()
{
    m_move.reset();
    m_canvas.floating().setCells(m_lifted = {});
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
    cells ? carry(*cells) : m_document.remark(cells.error());
}

void PasteTool::hover(const Pointer &pointer)
{
    m_canvas.floating().setCells(m_cells, offsetFor(pointer.cell));
    m_canvas.overlay().setOutline(movedBy(m_cells.bounds(), offsetFor(pointer.cell)));
}

bool PasteTool::press(const Pointer &pointer)
{
    m_document.simulation().edit(edits::paste(m_cells, offsetFor(pointer.cell)));
    if (!(pointer.modifiers & Qt::ShiftModifier))
        m_done();
    return false;
}

} // namespace rainbow
