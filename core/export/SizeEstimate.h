#pragma once

#include "core/export/Film.h"
#include "core/formats/FormatTable.h"
#include "core/render/Shot.h"

namespace rainbow {

// About how many bytes an export will take, from really encoding a part of it.

qint64 estimateBytes(Format format, const Shot &shot, Task *task) noexcept(false);
qint64 estimateBytes(Format format, const Recording &recording, const Film &film, Task *task) noexcept(false);

} // namespace rainbow
