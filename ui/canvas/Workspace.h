#pragma once

#include "ui/canvas/Canvas.h"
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
    Canvas &canvas;
    Ink &ink;
    Actions &actions;
};

} // namespace rainbow
