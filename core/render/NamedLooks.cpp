#include "core/render/NamedLooks.h"

#include "core/base/DataFile.h"
#include "core/base/UserData.h"
#include "core/formats/io/Disk.h"
#include "core/model/ValueText.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace rainbow {
namespace {

constexpr int savedLookVersion = 1;
constexpr qint64 maxLookBytes = 1 << 16;

NamedLook lookFrom(const QJsonObject &json)
{
    const auto upTo = [&](const char *key, int most) { return std::clamp(json[key].toInt(), 0, most); };
    return {json["id"].toString(),
            json["name"].toString(),
            json["description"].toString(),
            {.afterImages = upTo("afterImages", 255),
             .background = parseColor(json["background"].toString()).value_or(black),
             .cellShape = fromWord<CellShape>(json["cells"].toString()).value_or(CellShape::Square),
             .glow = upTo("glow", Appearance::mostGlow),
             .exposure = upTo("exposure", Appearance::mostExposure),
             .finish = fromWord<Finish>(json["finish"].toString()).value_or(Finish::Natural)}};
}

QString keyOfLook(const QString &name)
{
    return name.simplified().toCaseFolded().replace(' ', '-');
}

/// A name may hold anything, so it is never part of a path.
QString pathOfLook(const QString &name)
{
    const QByteArray hash = QCryptographicHash::hash(keyOfLook(name).toUtf8(), QCryptographicHash::Sha256);
    return savedLooksFolder() + '/' + hash.toHex().left(16) + ".json";
}

} // namespace

const std::vector<NamedLook> &builtInLooks()
{
    static const std::vector<NamedLook> all = [] {
        std::vector<NamedLook> loaded;
        for (const auto value : bundledArray("looks.json"))
            loaded.push_back(lookFrom(value.toObject()));
        return loaded;
    }();
    return all;
}

std::vector<NamedLook> allLooks()
{
    std::vector<NamedLook> looks = builtInLooks();
    for (const QFileInfo &file : QDir(savedLooksFolder()).entryInfoList({"*.json"}, QDir::Files)) {
        const Result<QByteArray> text = attempt([&] { return readWholeFile(file.filePath(), maxLookBytes); });
        QJsonObject json = QJsonDocument::fromJson(text.value_or(QByteArray())).object();
        json.remove("id");
        if (json["version"].toInt() == savedLookVersion)
            looks.push_back(lookFrom(json));
    }
    std::sort(looks.begin() + std::ssize(builtInLooks()), looks.end(),
              [](const NamedLook &a, const NamedLook &b) { return a.name.localeAwareCompare(b.name) < 0; });
    return looks;
}

Result<NamedLook> lookNamed(const QString &name)
{
    std::optional<NamedLook> found;
    QStringList names;
    for (const NamedLook &look : allLooks()) {
        names << (look.isBuiltIn() ? look.id : look.name);
        if (keyOfLook(names.last()) == keyOfLook(name))
            found = look;
    }
    if (found)
        return *found;
    return failure(Tr::tr("there is no look named “%1”; there are %2").arg(excerpt(name), names.join(", ")));
}

QString savedLooksFolder()
{
    return userDataFolder("looks");
}

bool isLookSaved(const QString &name)
{
    return QFile::exists(pathOfLook(name));
}

Result<> saveLook(const QString &name, const Look &look)
{
    QDir().mkpath(savedLooksFolder());
    const QJsonObject json{{"version", savedLookVersion}, {"name", name},
                           {"cells", wordOf(look.shape)}, {"background", colorName(look.background).mid(1)},
                           {"glow", look.glow},           {"afterImages", look.afterImages},
                           {"exposure", look.exposure},   {"finish", wordOf(look.finish)}};
    return attemptOn(pathOfLook(name),
                     [&] { writeWholeFile(pathOfLook(name), QJsonDocument(json).toJson()); });
}

void removeSavedLook(const QString &name)
{
    QFile::remove(pathOfLook(name));
}

} // namespace rainbow
