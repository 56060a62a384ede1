#pragma once

#include "ui/canvas/CanvasArea.h"

#include <QColorDialog>

namespace rainbow {

/// It runs on another thread, and may throw Failure.
using TryColor = std::function<void(Color color, World &world, Look &look)>;

/// For as long as the dialog is open, the canvas shows the world as `tryColor` leaves it.
void previewColors(QColorDialog &dialog, CanvasArea &canvases, const TryColor &tryColor);

} // namespace rainbow
