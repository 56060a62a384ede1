#include "core/formats/PaletteFile.h"

#include "core/formats/FormatTable.h"
#include "core/formats/Reading.h"
#include "core/formats/io/Disk.h"
#include "core/model/ValueText.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace rainbow {
namespace {

[[noreturn]] void throwPaletteTooLarge()
{
    throw Failure(ErrorKind::Limit,
                  Tr::tr("too large: a palette holds at most %1 MB").arg(maxPaletteBytes >> 20));
}

void addSwatch(Palette &palette, Color color, const Lines &lines)
{
    auto &swatches = palette.swatches;
    if (!swatches.empty() && swatches.back().color == color && swatches.back().weight < Swatch::maxWeight)
        ++swatches.back().weight;
    else
        swatches.push_back({color, 1});
    if (swatches.size() > Palette::maxSwatches)
        lines.fail(Tr::tr("a palette holds at most %1 colours").arg(Palette::maxSwatches));
}

void readGimpLine(Palette &palette, const Lines &lines)
{
    const std::string_view line = lines.trimmed();
    if (startsWithWord(line, "Name:"))
        palette.name = stringOf(trimmed(line.substr(5)));
    if (line.starts_with('#') || std::ranges::any_of(std::array{"Name:", "Columns:", "Channels:"},
                                                     [&](auto key) { return startsWithWord(line, key); }))
        return;
    const auto words = wordsOf(line, 3);
    Color color = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const auto channel = i < words.size() ? parseCoord(words[i], lines.number()) : std::nullopt;
        if (!channel || *channel < 0 || *channel > 255)
            lines.fail(Tr::tr("three numbers from 0 to 255 expected"));
        color = color << 8 | static_cast<Color>(*channel);
    }
    addSwatch(palette, color, lines);
}

void readHexLine(Palette &palette, const Lines &lines)
{
    static const QRegularExpression comment(R"(^(;|//|#\s|#$))");
    static const QRegularExpression words(R"([^\s\x{a0},;"'[\]-]+)");
    const QString line = stringOf(lines.trimmed());
    if (comment.match(line).hasMatch())
        return;
    // One at a time, since a list of them all would take ten times the line's size.
    for (const QRegularExpressionMatch &match : words.globalMatch(line)) {
        QString word = match.captured();
        // 0xRRGGBB, and Paint.NET's AARRGGBB.
        if (word.size() == 8 &&
            (word.startsWith("0x", Qt::CaseInsensitive) || word.startsWith("ff", Qt::CaseInsensitive)))
            word.remove(0, 2);
        const std::optional<Color> color = parseColor(word);
        if (!color)
            lines.fail(Tr::tr("“%1” is not a colour; write one such as #aa55aa").arg(excerpt(word)));
        addSwatch(palette, *color, lines);
    }
}

} // namespace

Result<Palette> readPalette(const QByteArray &bytes, const QString &name)
{
    return attempt([&] {
        if (bytes.size() > maxPaletteBytes)
            throwPaletteTooLarge();
        const QByteArray text = decodeText(bytes);
        Palette palette{name, {}};
        bool isGimp = false;
        for (Lines lines(viewOf(text)); lines.next();) {
            if (lines.trimmed().empty())
                continue;
            if (startsWithWord(lines.trimmed(), "GIMP Palette"))
                isGimp = true;
            else if (isGimp)
                readGimpLine(palette, lines);
            else
                readHexLine(palette, lines);
        }
        if (palette.swatches.empty())
            throw Failure(Tr::tr("it holds no colours"));
        return palette;
    });
}

Result<Palette> readPaletteFile(const QString &path)
{
    return attemptOn(path, [&] {
        const Result<QByteArray> bytes = attempt([&] { return readWholeFile(path, maxPaletteBytes); });
        if (failedWith(bytes, ErrorKind::Limit))
            throwPaletteTooLarge();
        return orThrow(readPalette(orThrow(bytes), QFileInfo(path).completeBaseName()));
    });
}

Result<> writePaletteFile(const Destination &destination, const Palette &palette)
{
    const bool isGimp = formatOfPath(destination.path, Purpose::Palette) == Format::GimpPalette;
    QString text = isGimp ? "GIMP Palette\nName: " + oneLine(palette.name) + "\n#\n" : "";
    for (const auto &[color, weight] : palette.swatches) {
        const QString channels =
            QString("%1 %2 %3\t").arg(redOf(color), 3).arg(greenOf(color), 3).arg(blueOf(color), 3);
        text += QString((isGimp ? channels : "") + colorName(color) + '\n').repeated(weight);
    }
    return attemptOn(destination.path, [&] { writeWholeFile(destination, text.toUtf8()); });
}

} // namespace rainbow
