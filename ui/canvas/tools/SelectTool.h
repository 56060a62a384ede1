#pragma once

#include "ui/canvas/tools/FloatingPiece.h"

namespace rainbow {

/// A drag outside the selection makes a new one, a drag inside lifts its cells, and a drag on a handle
/// resizes it. A click drops it, with Shift extends it, and doubled selects an object.
class SelectTool : public Tool
{
public:
    SelectTool(CurrentDocument &current, CanvasArea &canvases, FloatingPiece &piece)
        : m_current(current), m_canvases(canvases), m_piece(piece)
    {
    }

    void hover(const Pointer &pointer) override;
    void leave() override { m_canvases.overlay().showHandles(false); }
    bool press(const Pointer &pointer) override;
    bool doubleClick(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    bool scrollsAtEdge() const override { return true; }
    bool nudge(Point by) override;

private:
    enum class Gesture { Select, Extend, Resize, Lift, MovePiece };

    /// Zoomed out, a pixel stands for many cells, and all of them are taken.
    Rect cellsOfPixels(Point from, Point to) const;

    CurrentDocument &m_current;
    CanvasArea &m_canvases;
    FloatingPiece &m_piece;
    Gesture m_gesture = Gesture::Select;
    Pointer m_start;
    Rect m_before;
    QPoint m_sides;
};

} // namespace rainbow
