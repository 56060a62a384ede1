#pragma once

#include "core/ancestry/Past.h"
#include "core/render/Solid.h"

namespace rainbow {

/// Of `layers` generations from `first`, which is at least the earliest. Past the present, the world runs on.
Solid solidOfRun(const Past &past, const Rect &area, Generation first, int layers,
                 Task *task) noexcept(false);

} // namespace rainbow
