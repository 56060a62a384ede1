#pragma once

#include "core/formats/io/Files.h"
#include "core/render/Pictures.h"

namespace rainbow {

/// The renderer's capture of `shot`, as one path a colour a row. Throws Failure.
void writeSvg(const FrameRenderer &renderer, const Shot &shot, AtomicFile &file, Task *task);

} // namespace rainbow
