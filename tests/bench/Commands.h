#pragma once

#include "core/model/Pattern.h"
#include "tests/bench/Process.h"

#include <QTemporaryDir>

// The two programs' command lines, and the files that they read and write.

namespace rainbow::bench {

Command cli(const QStringList &arguments);
Command cliRun(const QString &file, qint64 generations, const QStringList &options = {});
Command bgolly(const QString &file, qint64 generations, const QString &algorithm, qint64 step);
/// A file of Debian's `golly` package.
QString gollyPattern(const QString &name);

class Scratch
{
public:
    QString path(const QString &name) const { return m_folder.filePath(name); }
    /// A square soup with no colours, as RLE.
    QString soup(int side, double density, const QString &rule = "B3/S23") const;
    QString rle(const char *items) const;
    /// Runs either program, and reads what it writes to a file with that extension.
    Pattern resultOf(const Command &command, const QString &extension) const;

private:
    QTemporaryDir m_folder;
};

} // namespace rainbow::bench
