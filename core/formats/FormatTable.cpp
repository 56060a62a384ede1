#include "core/formats/FormatTable.h"

#include "core/base/Tr.h"

namespace rainbow {
namespace {

std::vector<FileType> table()
{
    const Purposes read = Purpose::Open | Purpose::Browse;
    const Purposes saved = read | Purpose::Save;
    const Contents everything = ~Contents();
    return {
        {Format::Rle, "RLE", {"rle"}, saved, everything},
        {Format::Macrocell, "Macrocell", {"mc"}, saved, everything},
        {Format::Plaintext, Tr::tr("Plaintext"), {"cells"}, saved, Content::Notes},
        {Format::Life106, "Life 1.06", {"lif", "life"}, saved, Content::Position | Content::Notes},
        {Format::Csv,
         Tr::tr("Cell list"),
         {"csv"},
         saved,
         Content::Position | Content::Colors | Content::States},
        {Format::OtherPattern, "MCell", {"mcl"}, read},
        {Format::Zip, "Zip", {"zip"}, read},
        {Format::OtherPattern, Tr::tr("Rule file"), {"rule", "table", "tree"}, Purpose::Open},
        {Format::OtherPattern, Tr::tr("Text"), {"txt", "gz"}, Purpose::Open},
        {Format::Png, "PNG", {"png"}, Purpose::Open | Purpose::Picture, everything},
        {Format::Jpeg, "JPEG", {"jpg", "jpeg"}, Purpose::Picture},
        {Format::Svg, "SVG", {"svg"}, Purpose::Picture},
        {Format::Gif, "GIF", {"gif"}, Purpose::Animation},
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
    return types;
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
