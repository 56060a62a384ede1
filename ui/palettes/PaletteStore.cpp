#include "ui/palettes/PaletteStore.h"

#include "core/base/UserData.h"
#include "core/formats/PaletteFile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace rainbow::paletteStore {
namespace {

constexpr int formatVersion = 1;

/// A name may hold anything, so it is never part of a path.
QString pathFor(const QString &name)
{
    return folder() + '/' +
           QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha256).toHex().left(16) + ".json";
}

} // namespace

QString folder()
{
    return userDataFolder("palettes");
}

std::vector<Palette> load()
{
    std::vector<Palette> palettes;
    for (const QFileInfo &file : QDir(folder()).entryInfoList({"*.json"}, QDir::Files)) {
        const Result<QByteArray> text =
            attempt([&] { return readWholeFile(file.filePath(), maxPaletteBytes); });
        const QJsonObject json = QJsonDocument::fromJson(text.value_or(QByteArray())).object();
        const std::optional<Palette> palette = Palette::fromList(json["colors"].toString());
        if (palette && json["version"].toInt() == formatVersion)
            palettes.push_back({json["name"].toString(), palette->swatches});
    }
    std::ranges::sort(
        palettes, [](const Palette &a, const Palette &b) { return a.name.localeAwareCompare(b.name) < 0; });
    return palettes;
}

Result<> save(const Palette &palette)
{
    QDir().mkpath(folder());
    const QJsonObject json{{"version", formatVersion}, {"name", palette.name}, {"colors", palette.toList()}};
    return attemptOn(pathFor(palette.name),
                     [&] { writeWholeFile(pathFor(palette.name), QJsonDocument(json).toJson()); });
}

bool has(const QString &name)
{
    return QFile::exists(pathFor(name));
}

void remove(const QString &name)
{
    QFile::remove(pathFor(name));
}

} // namespace rainbow::paletteStore
