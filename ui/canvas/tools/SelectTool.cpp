#include "ui/canvas/tools/SelectTool.h"

#include "core/pieces/Phasing.h"

namespace rainbow {

void SelectTool::hover(const Pointer &pointer)
{
    m_canvases.overlay().showHandles(!m_piece.isFloating());
    const QPoint sides = m_canvases.overlay().handleAt(pointer.pixel, m_canvases.current());
    Qt::CursorShape shape = m_piece.isFloating() || m_current->selection().contains(pointer.cell)
                                ? Qt::SizeAllCursor
                                : Qt::CrossCursor;
    if (sides.x() && sides.y())
        shape = sides.x() == sides.y() ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    else if (!sides.isNull())
        shape = sides.x() ? Qt::SizeHorCursor : Qt::SizeVerCursor;
    m_canvases.current().viewport()->setCursor(shape);
}

bool SelectTool::press(const Pointer &pointer)
{
    m_start = pointer;
    m_before = m_current->selection();
    m_sides = m_canvases.overlay().handleAt(pointer.pixel, m_canvases.current());
    if (m_piece.isFloating()) {
        m_gesture = Gesture::MovePiece;
        return m_piece.press(pointer);
    }
    if (pointer.modifiers & Qt::ShiftModifier && !m_before.isEmpty()) {
        m_gesture = Gesture::Extend;
        drag(pointer);
    } else if (m_before.contains(pointer.cell)) {
        m_gesture = Gesture::Lift;
    } else if (!m_sides.isNull()) {
        m_gesture = Gesture::Resize;
    } else {
        m_gesture = Gesture::Select;
        m_current->setSelection({});
    }
    return true;
}

bool SelectTool::doubleClick(const Pointer &pointer)
{
    Document &document = *m_current;
    emit document.finishing();
    document.worker().requestScene(&document, [&document, place = pointer.cell](const Scene &scene) {
        document.jobs().run(
            {}, [place, world = scene.world](Task *) { return objectAt(place, world); },
            [&document](const Result<Rect> &object) {
                if (object)
                    document.setSelection(*object);
                else
                    document.remark(object.error().message);
            });
    });
    return false;
}

Rect SelectTool::cellsOfPixels(Point from, Point to) const
{
    const Rect pixels = Rect::spanning(from, to);
    const Coord more = (Coord{1} << m_canvases.current().camera().zoom().shift) - 1;
    return Rect::spanning(pixels.topLeft(),
                          {clampCoord(pixels.right() + more), clampCoord(pixels.bottom() + more)});
}

void SelectTool::drag(const Pointer &pointer)
{
    const Point moved = pointer.cell - m_start.cell;
    const auto corner = [&](Point from, int side) {
        return Point{clampCoord(Wide{from.x} + (m_sides.x() == side ? moved.x : 0)),
                     clampCoord(Wide{from.y} + (m_sides.y() == side ? moved.y : 0))};
    };
    switch (m_gesture) {
    case Gesture::Select:
        if ((pointer.pixel - m_start.pixel).manhattanLength() > 2 || !m_current->selection().isEmpty())
            m_current->setSelection(cellsOfPixels(m_start.cell, pointer.cell));
        break;
    case Gesture::Extend:
        m_current->setSelection(m_before.united(cellsOfPixels(pointer.cell, pointer.cell)));
        break;
    case Gesture::Resize:
        m_current->setSelection(
            Rect::spanning(corner(m_before.topLeft(), -1), corner(m_before.bottomRight(), 1)));
        break;
    case Gesture::Lift:
        if (moved == Point{} || m_current->selection().isEmpty())
            break;
        m_piece.liftSelection();
        m_piece.press(m_start);
        m_gesture = Gesture::MovePiece;
        m_canvases.overlay().showHandles(false);
        [[fallthrough]];
    case Gesture::MovePiece:
        m_piece.drag(pointer);
    }
}

void SelectTool::release(const Pointer &pointer)
{
    if (m_gesture == Gesture::Lift)
        m_current->setSelection({});
    else if (m_gesture == Gesture::MovePiece)
        m_piece.release(pointer);
    hover(pointer);
}

bool SelectTool::nudge(Point by)
{
    if (!m_piece.isFloating() && !m_current->selection().isEmpty())
        m_piece.liftSelection();
    m_canvases.overlay().showHandles(false);
    return m_piece.nudge(by);
}

} // namespace rainbow
