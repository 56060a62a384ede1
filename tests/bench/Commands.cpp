#include "tests/bench/Commands.h"

#include "core/formats/Formats.h"
#include "tests/support/Worlds.h"

namespace rainbow::bench {

Command cli(const QStringList &arguments)
{
    return Command{RAINBOW_BIN_DIR "/rainbowlife-cli"} + arguments;
}

Command cliRun(const QString &file, qint64 generations, const QStringList &options)
{
    return cli({"run", file, "-g", QString::number(generations)}) + options;
}

Command bgolly(const QString &file, qint64 generations, const QString &algorithm, qint64 step)
{
    // Twice quiet, it does not count the population after each step.
    return {"bgolly",
            "-q",
            "-q",
            "-a",
            algorithm,
            "-s",
            gollyPattern("../Rules/"),
            "-m",
            QString::number(generations),
            "-i",
            QString::number(step),
            file};
}

QString gollyPattern(const QString &name)
{
    return "/usr/share/golly/Patterns/" + name;
}

QString Scratch::soup(int side, double density, const QString &rule) const
{
    QString file = path(QString("soup-%1-%2-%3.rle").arg(side).arg(density).arg(qHash(rule)));
    if (!QFile::exists(file))
        outputOf(cli({"run", "--soup", QString("%1x%1").arg(side), "--density", QString::number(density),
                      "--rule", rule, "--inherit", "none", "-o", file}));
    // Without our own comments it is a file such as any program writes, and can be painted.
    QByteArrayList lines = test::contentsOf(file).split('\n');
    lines.removeIf([](const QByteArray &line) { return line.startsWith("#C "); });
    QFile plain(file);
    if (!plain.open(QIODevice::WriteOnly) || plain.write(lines.join('\n')) < 0)
        throw Failure(plain.errorString());
    return file;
}

QString Scratch::rle(const char *items) const
{
    QString file = path("small.rle");
    orThrow(writePatternFile(file, {{test::cellsOf(items), Rule()}}));
    return file;
}

Pattern Scratch::resultOf(const Command &command, const QString &extension) const
{
    const QString file = path("result." + extension);
    QFile::remove(file);
    Command saving = command;
    // bgolly takes options only before the file.
    const qsizetype place = command.first() == "bgolly" ? 1 : command.size();
    saving.insert(place, file);
    saving.insert(place, "-o");
    outputOf(saving);
    return orThrow(readPatternFile(file)).world.cells;
}

} // namespace rainbow::bench
