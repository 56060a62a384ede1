#pragma once

#include "core/base/Task.h"
#include "core/formats/io/Disk.h"
#include "core/render/Shot.h"

namespace rainbow {

QByteArray encodeImage(const QImage &image, const char *format) noexcept(false);

/// PNG, JPEG or SVG, by the extension. A PNG carries the world too. Gives any warnings.
[[nodiscard]] Result<QStringList> writePicture(const Destination &destination, const Shot &shot,
                                               Task *task = nullptr);

} // namespace rainbow
