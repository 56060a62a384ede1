#pragma once

#include "ui/Workspace.h"

namespace rainbow {

class Toolbox;

/// The menus, and the toolbars above and beside the canvas.
void addMenusAndToolBars(const Workspace &workspace, Toolbox &toolbox);
/// Under the canvas: run controls, the timeline and the speed.
QWidget *makeTimeBar(const Workspace &workspace);
void fillStatusBar(const Workspace &workspace);

} // namespace rainbow
