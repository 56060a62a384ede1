#pragma once

#include "core/model/pattern/PatternEdits.h"
#include "ui/canvas/Canvas.h"
#include "ui/canvas/Ink.h"

namespace rainbow {

/// Takes the drawing colour and state from a cell.
class PickerTool : public Tool
{
public:
    PickerTool(CurrentDocument &current, Ink &ink) : m_current(current), m_ink(ink) {}
    QCursor cursor() const override { return Qt::PointingHandCursor; }
    bool press(const Pointer &pointer) override;

private:
    CurrentDocument &m_current;
    Ink &m_ink;
};

class PanTool : public Tool
{
public:
    explicit PanTool(Navigator &navigator) : m_navigator(navigator) {}
    QCursor cursor() const override { return Qt::OpenHandCursor; }
    bool press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override
    {
        m_navigator.pan(pointer.pixel - std::exchange(m_last, pointer.pixel));
    }

private:
    Navigator &m_navigator;
    QPoint m_last;
};

/// A drag outside the selection makes a new one, a drag inside moves its cells, and a click drops it.
class SelectTool : public Tool
{
public:
    SelectTool(CurrentDocument &current, Canvas &canvas) : m_current(current), m_canvas(canvas) {}
    void hover(const Pointer &pointer) override;
    bool press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void cancel() override;

private:
    CurrentDocument &m_current;
    Canvas &m_canvas;
    Pointer m_start;
    Point m_offset;
    std::unique_ptr<QObject> m_move; ///< Exists during a move.
    Pattern m_lifted;
};

/// Carries cells under the pointer until a click puts them down. With Shift, it keeps a copy.
class PasteTool : public Tool
{
public:
    PasteTool(CurrentDocument &current, Canvas &canvas, std::function<void()> done)
        : m_current(current), m_canvas(canvas), m_done(std::move(done))
    {
    }

    void carry(const Pattern &cells);
    void turn(Turn how);
    void hover(const Pointer &pointer) override;
    bool press(const Pointer &pointer) override;

private:
    Point offsetFor(Point cell) const { return cell - m_cells.bounds().center(); }

    CurrentDocument &m_current;
    Canvas &m_canvas;
    std::function<void()> m_done;
    Pattern m_cells;
};

} // namespace rainbow
