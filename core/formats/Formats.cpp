#include "core/formats/Formats.h"
#include "core/formats/Bundle.h"
#include "core/formats/rules/RuleText.h"
#include "core/model/ValueText.h"
#include "core/model/rule/StateStyles.h"

#include "core/formats/Screenshot.h"
#include "core/formats/ViewerScript.h"
#include "core/formats/io/Compression.h"
#include "core/formats/io/Pasted.h"
#include "core/formats/io/Text.h"
#include "core/formats/viewer/Pastes.h"

#include <QFileInfo>

namespace rainbow {
namespace {

QString whyUnreadable(std::string_view text)
{
    const qsizetype start = text.find_first_not_of(" \t\n");
    if (start < 0)
        return Tr::tr("the file is empty");
    if (text[start] == '<')
        return Tr::tr("this is an HTML page or other markup, not a pattern");
    return Tr::tr("this is not a pattern: it is not RLE, plaintext, Life 1.05 or 1.06, MCell, macrocell, an "
                  "apgcode, or a cell list with x and y columns");
}

std::optional<PatternFile> readText(std::string_view text, const ReadOptions &options, int quotingLeft = 4);

/// An empty world under a rule.
PatternFile fileOfRule(const QString &name, const ReadOptions &options)
{
    Reading reading({}, options.rule, options.rules, options.task);
    reading.setRule(name, 0);
    return reading.file;
}

PatternFile readWithRules(const CarriedRules &carried, ReadOptions options, int quotingLeft)
{
    options.rules.carry(carried.files);
    std::optional<PatternFile> file = readText(viewOf(carried.rest), options, quotingLeft);
    if (!file) {
        file = fileOfRule(carried.files.first().first.section(' ', 0, 0), options);
        if (!carried.rest.trimmed().isEmpty())
            file->dropped << Tr::tr("the text around its rule");
    }
    if (carried.files.size() > (file->world.rule.law().source().isEmpty() ? 0 : 1))
        file->dropped << Tr::tr("rule files that it does not use");
    return std::move(*file);
}

/// Golly's rules with dark states expect the light ground that they name.
PatternFile onItsOwnGround(PatternFile file)
{
    const StateStyles *styles = file.world.rule.law().styles();
    if (styles && isLight(styles->ofState[0].color) && file.appearance == Appearance{} &&
        file.world.cells.isColorless())
        file.appearance.background = styles->ofState[0].color;
    return file;
}

void followViewerScript(Reading &reading)
{
    PatternFile &file = reading.file;
    carryOutPastes(reading);
    file.notes.comments = withLabelsMoved(file.notes.comments, reading.scriptOrigin);
    file.warnings += ViewerScript::of(file.notes.comments).warnings;
}

/// A post may quote a post, which may hold a fence.
std::optional<PatternFile> readText(std::string_view text, const ReadOptions &options, int quotingLeft)
{
    if (const std::optional<CarriedRules> carried = rulesCarriedIn(text))
        return readWithRules(*carried, options, quotingLeft);
    const std::optional<FileType> type = typeOfText(text);
    const bool mayBeQuoted = !type || type->isGuess;
    if (const auto quotation = mayBeQuoted && quotingLeft > 0 ? quotationIn(text) : std::nullopt) {
        if (std::optional<PatternFile> inner =
                readText(viewOf(quotation->inside), options, quotingLeft - 1)) {
            Reading post({}, {}, {}, options.task);
            post.file = std::move(*inner);
            for (const std::string_view line : quotation->outside)
                post.addSurroundingText(line);
            return std::move(post.file);
        }
    }
    if (!type)
        return {};
    Reading reading(text, options.rule, options.rules, options.task);
    reading.forCellLists = options.forCellLists;
    type->read(reading);
    followViewerScript(reading);
    return std::move(reading.file);
}

PatternFile readUnbundled(const QByteArray &bytes, const ReadOptions &options)
{
    QByteArray content = isPng(bytes) ? worldInScreenshot(bytes) : bytes;
    // A browser sometimes compresses a download that was compressed already.
    for (int layer = 0; layer < 2 && isGzip(content); ++layer)
        content = gunzip(content, options.task);
    content = decodeText(std::move(content));
    std::optional<PatternFile> file = readText(viewOf(content), options);
    if (!file)
        throw Failure(whyUnreadable(viewOf(content)));
    if (!content.isValidUtf8()) {
        file->warnings << Tr::tr("some of its text is not UTF-8, and those letters could not be read");
        file->dropped << Tr::tr("letters that are not UTF-8");
    }
    return onItsOwnGround(std::move(*file));
}

/// Whether the user has a choice. As in Golly, a lone pattern at the top is the one that is meant.
bool areSeveral(const QStringList &choices)
{
    return choices.size() > 1 && (choices[0].contains('/') || !choices[1].contains('/'));
}

/// With no `name`, its first choice.
PatternFile readBundled(const QByteArray &bytes, const QString &name, ReadOptions options)
{
    const Bundle bundle(bytes, options.task);
    const QStringList choices = name.isEmpty() ? bundle.choices() : QStringList{name};
    options.rules.carried.push_back(bundle.rules());
    const auto read = [&] { return readUnbundled(bundle.read(choices[0]), options); };
    PatternFile file = name.isEmpty() ? orThrow(attemptOn(excerpt(choices[0]), read)) : read();
    if (areSeveral(choices))
        file.warnings << Tr::tr("it holds %1 patterns, of which “%2” was opened; for another, add / and its "
                                "name to the path")
                             .arg(choices.size())
                             .arg(excerpt(choices[0]));
    return file;
}

/// Only a file that begins as a saved world does is worth reading past the usual limit.
qsizetype mostBytesIn(const QString &path)
{
    QFile file(path);
    const QByteArray start =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(8) : QByteArray();
    return start.startsWith("#CXRLE") || start.startsWith("[M2]") ? maxWorldFileBytes : maxFileBytes;
}

PatternFile readFromDisk(const QString &path, ReadOptions options)
{
    const auto [outer, inner] = splitBundlePath(path);
    const QFileInfo info(outer);
    if (path != "-")
        options.rules.folders << info.absolutePath();
    const QByteArray bytes = readWholeFile(outer, mostBytesIn(outer));
    if (!inner.isEmpty())
        return readBundled(bytes, inner, options);
    if (info.suffix() != "table" && info.suffix() != "tree")
        return orThrow(readPattern(bytes, options));
    // These have no title to tell them by.
    options.rules.folders.prepend(info.absolutePath());
    return fileOfRule(info.completeBaseName(), options);
}

} // namespace

Result<PatternFile> readPattern(const QByteArray &bytes, const ReadOptions &options)
{
    return attempt(
        [&] { return isZip(bytes) ? readBundled(bytes, {}, options) : readUnbundled(bytes, options); });
}

QStringList choicesInBundle(const QString &path)
{
    if (formatOfPath(path, Purpose::Open) != Format::Zip || !QFileInfo(path).isFile())
        return {};
    const QStringList choices =
        attempt([&] { return Bundle(readWholeFile(path)).choices(); }).value_or(QStringList());
    return areSeveral(choices) ? choices : QStringList();
}

Result<PatternFile> readPatternFile(const QString &path, const ReadOptions &options)
{
    auto file = attempt([&] { return readFromDisk(path, options); });
    if (!file)
        return failure(file.error().kind, aboutFile(path, file.error().message));
    for (QString &warning : file->warnings)
        warning = aboutFile(path, warning);
    return file;
}

Result<QByteArray> writePattern(Format format, const PatternFile &file, Task *task, qsizetype mostBytes)
{
    return attempt([&] {
        const FileType type = fileType(format);
        if (!type.write)
            throw Failure(Tr::tr("the name must end in one of %1").arg(extensionList(Purpose::Save)));
        // Nothing is written that could not be opened again.
        if (format != Format::Macrocell && !file.world.cells.fitsFlatFormats())
            throwTooLarge();
        TextOutput output(mostBytes, task, file.world.cells.population());
        type.write(file, output);
        return output.take();
    });
}

Result<QByteArray> bytesForPath(const QString &path, const PatternFile &file, Task *task)
{
    const std::optional<Format> format = formatOfPath(path);
    const bool isZipped = extensionOf(path) == "gz";
    Result<QByteArray> bytes = attemptOn(path, [&] {
        if (!format)
            throw Failure(Tr::tr("the name must end in one of %1").arg(extensionList(Purpose::Save)));
        const bool mayBeVast = !isZipped && (format == Format::Rle || format == Format::Macrocell);
        const QByteArray text =
            orThrow(writePattern(*format, file, task, mayBeVast ? maxWorldFileBytes : maxFileBytes));
        return isZipped ? gzip(text, task) : text;
    });
    if (failedWith(bytes, ErrorKind::Limit) && (format != Format::Macrocell || isZipped))
        return failure(ErrorKind::Limit,
                       Tr::tr("%1; save it as macrocell (.mc) instead").arg(bytes.error().message));
    return bytes;
}

Result<> writePatternFile(const Destination &destination, const PatternFile &file, Task *task)
{
    const Result<QByteArray> bytes = bytesForPath(destination.path, file, task);
    if (!bytes)
        return failure(bytes.error());
    return attemptOn(destination.path, [&] {
        Task::report(task, 1, 1);
        writeWholeFile(destination, *bytes);
    });
}

} // namespace rainbow
