#include "ui/canvas/tools/PointerTools.h"

#include "core/editing/Edits.h"

namespace rainbow {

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

bool FillTool::press(const Pointer &pointer)
{
    Document &document = *m_workspace.current;
    const Rect limit = document.selection().contains(pointer.cell)
                           ? document.selection()
                           : m_workspace.canvas().camera().visibleCells();
    document.edit(edits::floodFill(pointer.cell, limit.intersected(document.status().rule.grid().rect()),
                                   m_workspace.ink.cellIn(document)));
    m_workspace.ink.moveToNextSwatch();
    return false;
}

} // namespace rainbow
