#pragma once

#include <QString>
#include <optional>

namespace rainbow {

/// `5MB`, `1.5 MB`, `800kB`, `8MiB` or a number of bytes. A megabyte is a million.
std::optional<qint64> parseByteCount(const QString &text);
/// What parseByteCount() takes, for a message.
QString expectedByteCount();
/// Such as "5 MB" or "4.6 MB".
QString byteCountText(qint64 bytes);

} // namespace rainbow
