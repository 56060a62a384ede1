#include "app/cli/Outputs.h"
#include "core/render/Lettering.h"

#include "app/cli/CommandLine.h"
#include "app/cli/ProgressLine.h"
#include "core/export/Film.h"
#include "core/export/StillPicture.h"
#include "core/formats/Caveats.h"
#include "core/formats/Formats.h"

#include <QDir>
#include <QRegularExpression>

namespace rainbow::cli {
namespace {

Result<> check(const QString &path, const Recording &recording)
{
    if (path == standardOutput)
        return {};
    if (recording.framing.size && !formatOfPath(path)) {
        if (Result<> fits = attemptOn(path, [&] { recording.framing.cameraFor({0, 0, 1, 1}, false); }); !fits)
            return fits;
    }
    if (isAnimationPath(path))
        return checkAnimation(path, recording);
    return attemptOn(path, [&] { const AtomicFile trial(path); });
}

/// Worlds are quickest and dearest, so they come first. A closed pipe ends the program, so it comes last.
int turnOf(const QString &path)
{
    if (path == standardOutput)
        return 3;
    if (isAnimationPath(path))
        return 2;
    return formatOfPath(path) ? 0 : 1;
}

QStringList writeToStandardOutput(const PatternFile &file, Task &task)
{
    const Result<QByteArray> text = writePattern(Format::Rle, file, &task, maxWorldFileBytes);
    if (failedWith(text, ErrorKind::Limit))
        throw Failure(ErrorKind::Limit,
                      Tr::tr("%1; save it as macrocell (.mc) instead").arg(text.error().message));
    printBytes(orThrow(text));
    return gollyProblems(Format::Rle, file.world);
}

QStringList writeStill(const QString &path, const PatternFile &file, Recording ending, Task &task)
{
    const auto shot = attemptOn(path, [&] {
        const Rule &rule = file.world.rule;
        ending.move.reset();
        ending.track = {};
        const Pattern exposure = std::exchange(ending.exposure, {});
        const Rect content = file.world.cells.bounds().united(exposure.bounds());
        ending.camera =
            ending.framing.cameraFor(wholeArea(rule, withRoomFor(ending.labels, file.world.generation,
                                                                 withRoomFor(ending.look, content))),
                                     rule.isHexagonal());
        const Samples traces = ending.generations ? Film(ending, &task).ending(&task).traces : Samples{};
        return Shot{file, *ending.camera, ending.look, traces, 0, ending.labels, exposure};
    });
    return orThrow(writePicture(path, orThrow(shot), &task));
}

/// Gives any warnings.
QStringList writeOne(const QString &path, const PatternFile &file, const Recording &whole,
                     const Recording &ending, Task &task)
{
    const ProgressLine progress(Tr::tr("Writing %1").arg(QFileInfo(path).fileName().left(40)), task);
    if (path == standardOutput)
        return writeToStandardOutput(file, task);
    if (isAnimationPath(path))
        return orThrow(writeAnimation(path, whole, &task));
    const std::optional<Format> format = formatOfPath(path);
    if (!format)
        return writeStill(path, file, ending, task);
    orThrow(writePatternFile(path, file, &task));
    QStringList warnings = losses(*format, file) + gollyProblems(*format, file.world);
    for (QString &warning : warnings)
        warning = aboutFile(path, warning);
    return warnings;
}

} // namespace

Outputs::Outputs(const QStringList &paths, const Recording &recording, const Inputs &inputs)
    : m_inputs(inputs), m_requested(paths)
{
    protectInputs(recording);
    for (const QString &path : paths) {
        if (report(check(path, recording)))
            m_paths << path;
    }
}

void Outputs::protectInputs(const Recording &recording) const
{
    for (const QString &path : m_requested) {
        const std::optional<Format> format = formatOfPath(path);
        if (isAnimationPath(path))
            m_inputs.protectFromAnimation(path, recording);
        else if (path != standardOutput)
            m_inputs.protectFrom(path, format ? format : formatOfPath(path, Purpose::Picture));
    }
}

bool Outputs::report(const Result<> &result)
{
    if (!result) {
        printError(result.error().message);
        m_hasFailed = true;
    }
    return result.has_value();
}

bool Outputs::hasStill() const
{
    return std::ranges::any_of(m_paths, [](const QString &path) {
        return !isAnimationPath(path) && formatOfPath(path, Purpose::Picture);
    });
}

void Outputs::write(const PatternFile &file, const Recording &whole, const Recording &ending, Task &task)
{
    QStringList inTurn = m_paths;
    std::ranges::stable_sort(inTurn, {}, turnOf);
    bool isWorldKept = false;
    for (const QString &path : inTurn) {
        const bool isPng = formatOfPath(path, Purpose::Picture) == Format::Png;
        if (isPng && !report(attempt([&] { m_inputs.protectFromPicture(path, file); }))) {
            if (!isWorldKept)
                keepStopped(file);
            continue;
        }
        const Result<> written = attempt([&] { printWarnings(writeOne(path, file, whole, ending, task)); });
        const std::optional<Format> format = formatOfPath(path);
        if (report(written) && format && losses(*format, file).isEmpty())
            isWorldKept = true;
        if (!written && task.isCancelled()) {
            if (!isWorldKept && whole.generations > 0 && !whole.loops)
                keepStopped(file);
            return;
        }
    }
}

void Outputs::keepStopped(const PatternFile &file) const
{
    if (m_paths.isEmpty())
        return;
    static const QRegularExpression frameNumber(R"([-_.]?%\d*d$)");
    const QString first = m_paths.first() == standardOutput ? "world" : m_paths.first();
    const QString stem =
        withoutExtension(first).remove(frameNumber) + ".stopped-at-" + QString::number(file.world.generation);
    const QString extension = '.' + fileType(naturalFormat(file.world)).extensions.first();
    const auto isTaken = [this](const QString &path) {
        return QFileInfo::exists(path) || std::ranges::any_of(m_requested, [&](const QString &output) {
                   return QFileInfo(output).absoluteFilePath() == QFileInfo(path).absoluteFilePath();
               });
    };
    QString path = stem + extension;
    for (int number = 2; isTaken(path); ++number)
        path = stem + '-' + QString::number(number) + extension;
    const Result<> kept = writePatternFile(Destination::fresh(path), file);
    printError(kept ? Tr::tr("the last whole world is kept in %1").arg(QDir::toNativeSeparators(path))
                    : kept.error().message);
}

QString outputExtensions()
{
    return QStringList{extensionList(Purpose::Save), extensionList(Purpose::Picture),
                       extensionList(Purpose::Animation)}
        .join(", ");
}

QCommandLineOption forceOption()
{
    return {
        "force",
        Tr::tr(
            "Write over an input that the output would not hold whole, or over frames that are not ours.")};
}

void checkExtensions(const QStringList &outputs)
{
    for (const QString &output : outputs) {
        if (output != standardOutput && !formatOfPath(output) && !formatOfPath(output, Purpose::Picture) &&
            !isAnimationPath(output))
            throw UsageError{
                Tr::tr("%1: unknown extension; the formats are %2").arg(output, outputExtensions())};
    }
}

} // namespace rainbow::cli
