#pragma once

#include "core/base/Task.h"
#include "core/formats/FormatTable.h"
#include "core/render/Shot.h"

namespace rainbow {

/// About how many bytes a picture will take, from really encoding a part of it.
qint64 estimateBytes(Format format, const Shot &shot, Task *task) noexcept(false);

} // namespace rainbow
