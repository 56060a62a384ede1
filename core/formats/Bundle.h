#pragma once

#include "core/formats/io/Zip.h"
#include "core/formats/rules/RuleSearch.h"

namespace rainbow {

/// A zip archive as Golly's users pass them around: patterns, with their rules, scripts and notes.
class Bundle
{
public:
    explicit Bundle(const QByteArray &bytes, Task *task = nullptr) noexcept(false) : m_archive(bytes, task) {}

    /// What there is to open: the patterns, those at the top first; or failing those, the rules. Never empty.
    QStringList choices() const noexcept(false);
    QByteArray read(const QString &name) const noexcept(false);
    RulePlace rules() const;

private:
    ZipArchive m_archive;
};

/// `bundle.zip/folder/pattern.rle` as the archive's path and the name within it. Any other path has no such
/// name.
std::pair<QString, QString> splitBundlePath(const QString &path);

} // namespace rainbow
