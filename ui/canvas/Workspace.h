#pragma once

#include "ui/canvas/CanvasArea.h"
#include "ui/canvas/Ink.h"
#include "ui/document/Opener.h"
#include "ui/widgets/Actions.h"

namespace rainbow {

/// The parts of a window that its features work with.
struct Workspace {
    QWidget &window;
    Tabs &tabs;
    CurrentDocument &current;
    Opener &opener;
    CanvasArea &canvases;
    Ink &ink;
    Actions &actions;

    /// That of the current view.
    Canvas &canvas() const { return canvases.current(); }
};

} // namespace rainbow
