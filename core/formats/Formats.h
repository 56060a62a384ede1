#pragma once

#include "core/base/Task.h"
#include "core/formats/FormatTable.h"
#include "core/formats/PatternFile.h"
#include "core/formats/io/Disk.h"
#include "core/formats/rules/RuleSearch.h"

// The way in and out of every pattern format. Errors and warnings from the *File functions name the file.

namespace rainbow {

struct ReadOptions {
    std::optional<Rule> rule{}; ///< Replaces the file's.
    Task *task = nullptr;
    RuleSearch rules{};
    Rule forCellLists{}; ///< A cell list holds no rule. One that has more than two states takes this, and
                         ///< says so.
};

/// Tells the format from the content.
[[nodiscard]] Result<PatternFile> readPattern(const QByteArray &bytes, const ReadOptions &options = {});
/// "-" is standard input, and `bundle.zip/name` a file in a zip archive. Rules are also looked for beside the
/// file.
[[nodiscard]] Result<PatternFile> readPatternFile(const QString &path, const ReadOptions &options = {});

/// If the file is a zip archive in which the user has a choice, the names to choose from.
QStringList choicesInBundle(const QString &path) noexcept(false);

/// `format` is one whose purpose is to save.
[[nodiscard]] Result<QByteArray> writePattern(Format format, const PatternFile &file, Task *task = nullptr,
                                              qsizetype mostBytes = maxFileBytes);
/// What a file of this name would hold. If the world is too large for it, the error names a format that
/// serves.
[[nodiscard]] Result<QByteArray> bytesForPath(const QString &path, const PatternFile &file,
                                              Task *task = nullptr);
/// Leaves the old file whole if it fails.
[[nodiscard]] Result<> writePatternFile(const Destination &destination, const PatternFile &file,
                                        Task *task = nullptr);

} // namespace rainbow
