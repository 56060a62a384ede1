#pragma once

#include "core/model/pattern/PatternEdits.h"
#include "ui/canvas/Ink.h"
#include "ui/canvas/Workspace.h"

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
    explicit PanTool(CanvasArea &canvases) : m_canvases(canvases) {}
    QCursor cursor() const override { return Qt::OpenHandCursor; }
    bool press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override
    {
        m_canvases.current().navigator().pan(pointer.pixel - m_last);
        m_last = pointer.pixel;
    }

private:
    CanvasArea &m_canvases;
    QPoint m_last;
};

/// Fills a region with the drawing colour and state, within the selection, or else the view.
class FillTool : public Tool
{
public:
    explicit FillTool(const Workspace &workspace) : m_workspace(workspace) {}
    bool press(const Pointer &pointer) override;

private:
    Workspace m_workspace;
};

} // namespace rainbow
