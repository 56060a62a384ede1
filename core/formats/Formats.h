#pragma once

#include "core/base/Task.h"
#include "core/formats/PatternFile.h"
#include "core/formats/io/Disk.h"

// The way in and out of every pattern format. Errors and warnings from the *File functions name the file.

namespace rainbow {

enum class Format { Rle, Plaintext, Life106, Csv, Macrocell };

struct ReadOptions {
    std::optional<Rule> rule{}; ///< Replaces the file's.
    Task *task = nullptr;
};

/// Tells the format from the content.
[[nodiscard]] Outcome<PatternFile> readPattern(const QByteArray &bytes, const ReadOptions &options = {});
/// "-" is standard input.
[[nodiscard]] Outcome<PatternFile> readPatternFile(const QString &path, const ReadOptions &options = {});

/// By the extension, which `.gz` may follow.
std::optional<Format> formatOfPath(const QString &path);
/// What the format cannot hold of this file, or Golly will misread: one clause each.
QStringList caveats(Format format, const PatternFile &file);
/// RLE, unless the pattern is too large for it, or is large and repeats itself.
Format naturalFormat(const Pattern &cells);

[[nodiscard]] Outcome<QByteArray> writePattern(Format format, const PatternFile &file, Task *task = nullptr,
                                               qsizetype mostBytes = maxFileBytes);
/// Leaves the old file whole if it fails.
[[nodiscard]] Outcome<> writePatternFile(const QString &path, const PatternFile &file, Task *task = nullptr);

} // namespace rainbow
