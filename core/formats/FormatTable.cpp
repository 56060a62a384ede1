#include "core/formats/FormatTable.h"

#include "core/base/Tr.h"
#include "core/formats/Apgcode.h"
#include "core/formats/Csv.h"
#include "core/formats/Life10x.h"
#include "core/formats/MCell.h"
#include "core/formats/Macrocell.h"
#include "core/formats/Plaintext.h"
#include "core/formats/Rle.h"

namespace rainbow {
namespace {

std::string_view firstLineOf(std::string_view text)
{
    for (Lines lines(text); lines.next();) {
        if (!lines.trimmed().empty())
            return lines.trimmed();
    }
    return {};
}

bool opensWith(std::string_view text, const char *heading)
{
    return startsWithWord(firstLineOf(text), heading);
}

/// The first row that recognizes a text reads it, so the surest signs come first.
std::vector<FileType> table()
{
    using Text = std::string_view;
    const Purposes read = Purpose::Open | Purpose::Browse;
    const Purposes saved = read | Purpose::Save;
    const FileParts everything = ~FileParts();
    const auto isMacrocell = [](Text text) { return firstLineOf(text).starts_with("[M2]"); };
    const auto isMCell = [](Text text) { return opensWith(text, "#MCell"); };
    const auto isLife106 = [](Text text) { return opensWith(text, "#Life 1.06"); };
    const auto isLife105 = [](Text text) {
        return opensWith(text, "#Life 1.05") || opensWith(text, "#Life 1.03");
    };
    const auto isApgcode = [](Text text) { return looksLikeApgcode(firstLineOf(text)); };
    return {
        {Format::Macrocell,
         "Macrocell",
         {"mc"},
         saved,
         everything,
         isMacrocell,
         readMacrocell,
         writeMacrocell},
        {Format::OtherPattern, "MCell", {"mcl"}, read, {}, isMCell, readMCell},
        {Format::Life106,
         "Life 1.06",
         {"lif", "life"},
         saved,
         FilePart::Position | FilePart::Notes,
         isLife106,
         readLife106,
         writeLife106},
        {Format::OtherPattern, "Life 1.05", {}, {}, {}, isLife105, readLife105},
        {Format::OtherPattern, "apgcode", {}, {}, {}, isApgcode, readApgcode},
        {Format::Rle, "RLE", {"rle"}, saved, everything, hasRleHeader, readRle, writeRle},
        {Format::Csv,
         Tr::tr("Cell list"),
         {"csv"},
         saved,
         FilePart::Position | FilePart::Colors | FilePart::States,
         looksLikeCsv,
         readCsv,
         writeCsv,
         true},
        {Format::OtherPattern, "Life 1.05", {}, {}, {}, looksLikeLife105, readLife105},
        {Format::Plaintext,
         Tr::tr("Plaintext"),
         {"cells"},
         saved,
         FilePart::Notes,
         looksLikePlaintext,
         readPlaintext,
         writePlaintext},
        {Format::OtherPattern, "RLE", {}, {}, {}, looksLikeRleBody, readRle, nullptr, true},
        {Format::Zip, "Zip", {"zip"}, read},
        {Format::OtherPattern, Tr::tr("Rule file"), {"rule", "table", "tree"}, Purpose::Open},
        {Format::OtherPattern, "dblife", {"l"}, Purpose::Open},
        {Format::OtherPattern, Tr::tr("Text"), {"txt", "gz"}, Purpose::Open},
        {Format::Png, "PNG", {"png"}, Purpose::Open | Purpose::Picture, everything},
        {Format::Jpeg, "JPEG", {"jpg", "jpeg"}, Purpose::Picture},
        {Format::Svg, "SVG", {"svg"}, Purpose::Picture},
        {Format::Gif, "GIF", {"gif"}, Purpose::Animation},
        {Format::WebP, "WebP", {"webp"}, Purpose::Animation},
        {Format::Mp4, "MP4", {"mp4"}, Purpose::Animation},
        {Format::PngFrames, Tr::tr("Numbered PNG frames"), {"png"}, Purpose::Animation},
        {Format::GimpPalette, Tr::tr("GIMP palette"), {"gpl"}, Purpose::Palette},
        {Format::HexList, Tr::tr("Hex list"), {"hex", "txt"}, Purpose::Palette},
        {Format::TableCsv, "CSV", {"csv"}, Purpose::Table},
        {Format::Search, Tr::tr("Soup search"), {"rlsearch"}, Purpose::Search},
    };
}

/// The length of the type's extension that `path` ends in, with its dot; 0 if it ends in none.
qsizetype extensionLength(const QString &path, const FileType &type)
{
    for (const QString &pattern : type.patterns()) {
        if (path.endsWith(pattern.mid(1), Qt::CaseInsensitive))
            return pattern.size() - 1;
    }
    return 0;
}

} // namespace

QStringList FileType::patterns() const
{
    QStringList found;
    for (const QString &extension : extensions) {
        found << "*." + extension;
        if (mayBeGzipped())
            found << "*." + extension + ".gz";
    }
    return found;
}

FileType fileType(Format format)
{
    const std::vector<FileType> types = table();
    return *std::ranges::find(types, format, &FileType::format);
}

std::vector<FileType> fileTypes(Purpose purpose)
{
    std::vector<FileType> types = table();
    std::erase_if(types, [purpose](const FileType &type) { return !type.purposes.testFlag(purpose); });
    std::ranges::stable_sort(types, {}, &FileType::format);
    return types;
}

std::optional<FileType> typeOfText(std::string_view text)
{
    if (firstLineOf(text).empty() || firstLineOf(text).starts_with('<'))
        return {};
    for (const FileType &type : table()) {
        if (type.recognizes && type.recognizes(text))
            return type;
    }
    return {};
}

std::optional<Format> formatOfPath(const QString &path, Purpose purpose)
{
    for (const FileType &type : fileTypes(purpose)) {
        if (extensionLength(path, type) > 0)
            return type.format;
    }
    return {};
}

QStringList namePatterns(Purpose purpose)
{
    QStringList patterns;
    for (const FileType &type : fileTypes(purpose))
        patterns += type.patterns();
    return patterns;
}

QString extensionList(Purpose purpose)
{
    QStringList words;
    for (const FileType &type : fileTypes(purpose))
        words << (type.format == Format::PngFrames ? "%04d." : ".") + type.extensions.first();
    if (fileTypes(purpose).front().mayBeGzipped())
        words << "(.gz)";
    return words.join(' ');
}

QString withoutExtension(const QString &name)
{
    for (const FileType &type : table()) {
        if (const qsizetype length = extensionLength(name, type))
            return name.chopped(length);
    }
    return name;
}

} // namespace rainbow
