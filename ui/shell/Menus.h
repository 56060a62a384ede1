#pragma once

#include "ui/shell/CommandFinder.h"
#include "ui/shell/DockLayout.h"

namespace rainbow {

/// The menus, and the toolbars above and beside the canvas.
void addMenusAndToolBars(QMainWindow &window, Features &features, const DockLayout &docks,
                         const CommandFinder &finder);

} // namespace rainbow
