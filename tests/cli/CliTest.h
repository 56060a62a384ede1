#pragma once

#include "core/formats/Formats.h"
#include "core/formats/io/Disk.h"
#include "tests/support/Worlds.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace rainbow::test {

/// Runs the real program, with no display, in a fresh folder that holds acorn.rle.
class CliTest : public QObject
{
protected:
    struct Ending {
        int status = -1;
        QString output;
        QString errors;

        QJsonObject json() const { return QJsonDocument::fromJson(output.toUtf8()).object(); }
    };

    void makeFolder()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        writeWholeFile(path("acorn.rle"), QByteArray("x = 7, y = 3\n") + acorn);
    }

    QString path(const QString &name) const { return m_folder->filePath(name); }
    QStringList files() const
    {
        return QDir(m_folder->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
    World opened(const QString &name) const { return must(readPatternFile(path(name))).world; }

    Ending run(const QString &arguments, const QByteArray &input = {}, int patienceMs = 300'000) const
    {
        return start(RAINBOW_BIN_DIR "/rainbowlife-cli", arguments.split(' '), input, patienceMs);
    }
    Ending shell(const QString &command) const { return start("sh", {"-c", command}, {}, 300'000); }

private:
    /// Kills the program when its patience runs out.
    Ending start(const QString &program, const QStringList &arguments, const QByteArray &input,
                 int patienceMs) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        environment.insert("LC_ALL", "C.UTF-8");
        environment.insert("PATH", RAINBOW_BIN_DIR ":" + environment.value("PATH"));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder->path());
        process.start(program, arguments);
        process.write(input);
        process.closeWriteChannel();
        if (!process.waitForFinished(patienceMs)) {
            process.kill();
            process.waitForFinished();
        }
        if (process.exitStatus() != QProcess::NormalExit)
            return {-1, {}, process.errorString()};
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }

    std::unique_ptr<QTemporaryDir> m_folder;
};

} // namespace rainbow::test
