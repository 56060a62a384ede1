#pragma once

#include "core/base/Task.h"
#include "core/formats/io/Disk.h"

#include <QByteArray>

namespace rainbow {

bool isGzip(const QByteArray &bytes);
QByteArray gzip(const QByteArray &bytes, Task *task = nullptr) noexcept(false);
/// Throws Failure if the data is cut short or damaged, or inflates past `mostBytes`.
QByteArray gunzip(const QByteArray &bytes, Task *task = nullptr,
                  qsizetype mostBytes = maxFileBytes) noexcept(false);

std::uint32_t crc32Of(QByteArrayView bytes, std::uint32_t soFar = 0);

} // namespace rainbow
