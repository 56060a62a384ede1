#pragma once

#include "ui/Workspace.h"

// Each of these adds one group of actions to the window.

namespace rainbow {

class Files;
class Toolbox;

void addExportActions(const Workspace &workspace);
void addEditActions(const Workspace &workspace, Toolbox &toolbox);
void addRunActions(const Workspace &workspace);
void addSoupActions(const Workspace &workspace, Files &files);
void addViewActions(const Workspace &workspace);

/// Steps a second, slowest first; 0 is as fast as possible.
inline constexpr std::array stepRates{1, 2, 4, 8, 15, 30, 60, 0};
inline constexpr int highestChosenStepPower = 40;

/// The first preset fills the screen, and not only the canvas, since the window may yet grow.
void startPreset(const Workspace &workspace, Files &files, std::size_t index);

} // namespace rainbow
