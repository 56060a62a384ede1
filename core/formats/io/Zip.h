#pragma once

#include "core/base/Task.h"
#include <QByteArray>
#include <QMap>
#include <QStringList>
#include <memory>

struct zip;

namespace rainbow {

bool isZip(const QByteArray &bytes);

/// A zip archive in memory. Nothing in it is ever written to disk.
class ZipArchive
{
public:
    explicit ZipArchive(QByteArray bytes, Task *task = nullptr) noexcept(false);

    /// Of its files, without the litter that macOS adds.
    QStringList names() const { return m_indices.keys(); }
    /// Throws Failure if it is damaged, or inflates past `mostBytes`.
    QByteArray read(const QString &name, qsizetype mostBytes) const noexcept(false);

private:
    QByteArray m_bytes;
    Task *m_task;
    std::shared_ptr<zip> m_archive;
    QMap<QString, quint64> m_indices;
};

} // namespace rainbow
