#pragma once

#include <QStringList>
#include <optional>
#include <string_view>
#include <vector>

namespace rainbow {

class Reading;
class TextOutput;
struct PatternFile;

/// In the order in which dialogs list them.
enum class Format {
    Rle,
    Macrocell,
    Plaintext,
    Life106,
    Csv,
    OtherPattern,
    Zip,
    Png,
    Jpeg,
    Svg,
    Gif,
    WebP,
    Mp4,
    PngFrames,
    GimpPalette,
    HexList,
    TableCsv,
    Search,
};

/// What a file of some format is for.
enum class Purpose {
    Open = 1,
    Browse = 2,
    Save = 4,
    Picture = 8,
    Animation = 16,
    Palette = 32,
    Table = 64,
    Search = 128
};
Q_DECLARE_FLAGS(Purposes, Purpose)
Q_DECLARE_OPERATORS_FOR_FLAGS(Purposes)

/// What a document has, beyond the shape of its live cells.
enum class FilePart {
    Position = 1,
    Colors = 2,
    States = 4,
    Rule = 8,
    Inheritance = 16,
    Generation = 32,
    Notes = 64,
    Appearance = 128,
    Bookmarks = 256,
    Timeline = 512,
};
Q_DECLARE_FLAGS(FileParts, FilePart)
Q_DECLARE_OPERATORS_FOR_FLAGS(FileParts)

/// A row of the one table from which files are told apart, read and written, and from which every warning,
/// dialog filter and list of extensions is made.
struct FileType {
    Format format;
    QString name;
    QStringList extensions; ///< The first is the usual one.
    Purposes purposes;
    FileParts holds{};
    // Of a pattern format in text. The last two throw Failure.
    bool (*recognizes)(std::string_view text) = nullptr;
    void (*read)(Reading &reading) = nullptr;
    void (*write)(const PatternFile &file, TextOutput &output) = nullptr;
    bool isGuess = false; ///< It has no heading, so the fence around a quotation could pass for a part of it.

    bool mayBeGzipped() const { return purposes.testFlag(Purpose::Browse) && format != Format::Zip; }
    /// Such as "*.rle" and "*.rle.gz".
    QStringList patterns() const;
    /// For a file dialog.
    QString filter() const { return name + " (" + patterns().join(' ') + ')'; }
};

FileType fileType(Format format);
std::vector<FileType> fileTypes(Purpose purpose);
/// By the content alone.
std::optional<FileType> typeOfText(std::string_view text);
/// By the extension alone.
std::optional<Format> formatOfPath(const QString &path, Purpose purpose = Purpose::Save);
QStringList namePatterns(Purpose purpose);
/// For a message: ".png .jpg .svg".
QString extensionList(Purpose purpose);
/// Without the extension of any format, and without `.gz`.
QString withoutExtension(const QString &name);

} // namespace rainbow
