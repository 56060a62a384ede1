#pragma once

#include <QStringList>
#include <optional>
#include <vector>

namespace rainbow {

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
enum class Content {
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
Q_DECLARE_FLAGS(Contents, Content)
Q_DECLARE_OPERATORS_FOR_FLAGS(Contents)

/// A row of the one table from which every warning, dialog filter and list of extensions is made.
struct FileType {
    Format format;
    QString name;
    QStringList extensions; ///< The first is the usual one.
    Purposes purposes;
    Contents holds{};

    bool mayBeGzipped() const { return purposes.testFlag(Purpose::Browse) && format != Format::Zip; }
    /// Such as "*.rle" and "*.rle.gz".
    QStringList patterns() const;
    /// For a file dialog.
    QString filter() const { return name + " (" + patterns().join(' ') + ')'; }
};

FileType fileType(Format format);
std::vector<FileType> fileTypes(Purpose purpose);
/// By the extension alone.
std::optional<Format> formatOfPath(const QString &path, Purpose purpose = Purpose::Save);
QStringList namePatterns(Purpose purpose);
/// For a message: ".png .jpg .svg".
QString extensionList(Purpose purpose);
/// Without the extension of any format, and without `.gz`.
QString withoutExtension(const QString &name);

} // namespace rainbow
