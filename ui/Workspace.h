#pragma once

#include "ui/Document.h"
#include "ui/canvas/Canvas.h"
#include "ui/support/Actions.h"
#include "ui/support/Jobs.h"

#include <QMainWindow>

namespace rainbow {

/// The parts of a window that its commands work with.
struct Workspace {
    QMainWindow &window;
    Document &document;
    Canvas &canvas;
    Actions &actions;
    Jobs &jobs;
};

} // namespace rainbow
