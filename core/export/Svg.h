#pragma once

#include "core/base/Task.h"
#include "core/render/Shot.h"

namespace rainbow {

/// The renderer's capture of `shot`, in pieces of text.
void writeSvg(const FrameRenderer &renderer, const Shot &shot,
              const std::function<void(const QByteArray &)> &write, Task *task) noexcept(false);

} // namespace rainbow
