#include "core/formats/Formats.h"

#include "core/formats/Apgcode.h"
#include "core/formats/Csv.h"
#include "core/formats/Life10x.h"
#include "core/formats/MCell.h"
#include "core/formats/Macrocell.h"
#include "core/formats/Plaintext.h"
#include "core/formats/Rle.h"
#include "core/formats/Screenshot.h"
#include "core/formats/io/Compression.h"
#include "core/formats/io/Text.h"

#include <QFileInfo>
#include <QMap>

namespace rainbow {
namespace {

using Reader = void (*)(Reading &);

Reader readerFor(std::string_view text)
{
    Lines lines(text);
    std::string_view first;
    while (first.empty() && lines.next())
        first = lines.trimmed();
    if (first.empty())
        throw Failure(Tr::tr("the file is empty"));
    if (first.starts_with('<'))
        throw Failure(Tr::tr("this is an HTML page or other markup, not a pattern"));
    if (first.starts_with("[M2]"))
        return readMacrocell;
    if (startsWithWord(first, "#MCell"))
        return readMCell;
    if (startsWithWord(first, "#Life 1.06"))
        return readLife106;
    if (startsWithWord(first, "#Life 1.05"))
        return readLife105;
    if (looksLikeApgcode(first))
        return readApgcode;
    using Guess = std::pair<bool (*)(std::string_view), Reader>;
    for (const auto &[looksRight, reader] :
         {Guess{hasRleHeader, readRle}, Guess{looksLikeCsv, readCsv}, Guess{looksLikeLife105, readLife105},
          Guess{looksLikePlaintext, readPlaintext}, Guess{looksLikeRleBody, readRle}}) {
        if (looksRight(text))
            return reader;
    }
    throw Failure(Tr::tr("this is not a pattern: it is not RLE, plaintext, Life 1.05 or 1.06, MCell, "
                         "macrocell, an apgcode, or a "
                         "cell list with x and y columns"));
}

/// Only a file that begins as a saved world does is worth reading past the usual limit.
qsizetype mostBytesIn(const QString &path)
{
    QFile file(path);
    const QByteArray start =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(8) : QByteArray();
    return start.startsWith("#CXRLE") || start.startsWith("[M2]") ? maxWorldFileBytes : maxFileBytes;
}

} // namespace

Outcome<PatternFile> readPattern(const QByteArray &bytes, const ReadOptions &options)
{
    return attempt([&] {
        QByteArray content = isPng(bytes) ? worldInScreenshot(bytes) : bytes;
        // A browser sometimes compresses a download that was compressed already.
        for (int layer = 0; layer < 2 && isGzip(content); ++layer)
            content = gunzip(content, options.task);
        content = decodeText(std::move(content));
        Reading reading(viewOf(content), options.rule, options.task);
        readerFor(viewOf(content))(reading);
        return std::move(reading.file);
    });
}

Outcome<PatternFile> readPatternFile(const QString &path, const ReadOptions &options)
{
    auto file =
        attempt([&] { return orThrow(readPattern(readWholeFile(path, mostBytesIn(path)), options)); });
    if (!file)
        return Error{file.problem().kind, aboutFile(path, file.error())};
    for (QString &warning : file->warnings)
        warning = aboutFile(path, warning);
    return file;
}

std::optional<Format> formatOfPath(const QString &path)
{
    static const QMap<QString, Format> formats{{"rle", Format::Rle},     {"cells", Format::Plaintext},
                                               {"lif", Format::Life106}, {"life", Format::Life106},
                                               {"csv", Format::Csv},     {"mc", Format::Macrocell}};
    const auto found = formats.find(extensionOf(extensionOf(path) == "gz" ? path.chopped(3) : path));
    return found == formats.end() ? std::nullopt : std::optional(*found);
}

QStringList caveats(Format format, const PatternFile &file)
{
    const World &world = file.world;
    QStringList found;
    if (format == Format::Rle && !Rect::centered(2'000'000'001, 2'000'000'001).contains(world.cells.bounds()))
        found << Tr::tr(
            "Golly misreads RLE with coordinates beyond ±10^9; it reads macrocell (.mc) correctly");
    if (format == Format::Rle || format == Format::Macrocell)
        return found;
    if (format != Format::Csv && !world.cells.isColorless())
        found << Tr::tr("this format cannot hold the colours");
    if (world.rule != Rule())
        found << Tr::tr("this format cannot hold the rule");
    if (format != Format::Csv && world.cells.highestState() > 1)
        found << Tr::tr("this format cannot hold dying cells, so they are left out");
    if (format == Format::Csv && !file.notes.isEmpty())
        found << Tr::tr("this format cannot hold the name, author or comments");
    return found;
}

Format naturalFormat(const Pattern &cells)
{
    if (cells.blockCount() > Pattern::maxBlocks || cells.population() > Pattern::maxCells)
        return Format::Macrocell;
    const bool isLarge =
        cells.blockCount() > Pattern::maxBlocks / 10 || cells.population() > Pattern::maxCells / 4;
    // Macrocell gains only where squares repeat.
    return isLarge && cells.bytesBeyond({}) < cells.blockCount() * sizeof(Block) / 2 ? Format::Macrocell
                                                                                     : Format::Rle;
}

Outcome<QByteArray> writePattern(Format format, const PatternFile &file, Task *task, qsizetype mostBytes)
{
    return attempt([&] {
        constexpr std::array writers{writeRle, writePlaintext, writeLife106, writeCsv, writeMacrocell};
        TextOutput output(mostBytes, task, file.world.cells.population());
        writers.at(static_cast<std::size_t>(format))(file, output);
        return output.take();
    });
}

Outcome<> writePatternFile(const QString &path, const PatternFile &file, Task *task)
{
    return attemptOn(path, [&] {
        const std::optional<Format> format = formatOfPath(path);
        if (!format)
            throw Failure(
                Tr::tr("the name must end in .rle, .mc, .cells, .lif or .csv, with or without .gz"));
        const bool isZipped = extensionOf(path) == "gz";
        const bool mayBeVast = !isZipped && (format == Format::Rle || format == Format::Macrocell);
        const QByteArray text =
            orThrow(writePattern(*format, file, task, mayBeVast ? maxWorldFileBytes : maxFileBytes));
        const QByteArray bytes = isZipped ? gzip(text, task) : text;
        Task::report(task, 1, 1);
        writeWholeFile(path, bytes);
    });
}

} // namespace rainbow
