#pragma once

#include "core/base/Task.h"
#include "core/formats/io/Disk.h"
#include "core/render/Shot.h"

namespace rainbow {

/// The renderer's capture of `shot`, as one path a colour a row.
void writeSvg(const FrameRenderer &renderer, const Shot &shot, AtomicFile &file, Task *task) noexcept(false);

} // namespace rainbow
