#pragma once

#include "core/export/Recording.h"
#include "core/formats/FormatTable.h"
#include "core/formats/PatternFile.h"
#include "core/formats/io/Disk.h"

#include <QSet>
#include <map>

namespace rainbow::cli {

/// The files that the program reads while this lives, which no output may destroy unless it is forced. No
/// output holds a file whole, unless that file has been opened as a world.
class Inputs
{
public:
    Inputs();

    void setForced(bool isForced) { m_isForced = isForced; }
    bool isForced() const { return m_isForced; }

    /// For what is read by other means than readWholeFile().
    void noteRead(const QString &path);
    /// `file` is what reading it gave, before anything was done to that.
    void noteOpened(const QString &path, const PatternFile &file);
    /// What is there from now on is this run's own.
    void noteWritten(const QString &path);

    // These throw a Failure that names --force.

    /// `format` is the one in which the world will be written, if it will.
    void protectFrom(const QString &output, std::optional<Format> format) const noexcept(false);
    /// This protects files that have a frame's name and are not ours, too.
    void protectFromAnimation(const QString &output, const Recording &recording) const noexcept(false);
    /// Whether a PNG has room for a world is known only once there is one.
    void protectFromPicture(const QString &output, const PatternFile &file) const noexcept(false);

private:
    /// For each format that can hold a world, why it would not hold this one whole; empty if it would.
    using Reasons = std::map<Format, QString>;

    /// Null if no input is there, or if it may be destroyed.
    const Reasons *guardedAt(const QString &output) const;

    std::map<QString, Reasons> m_files; ///< By real path.
    QSet<QString> m_written;
    bool m_isForced = false;
    ReadWatch m_watch;
};

} // namespace rainbow::cli
