#include "ui/autosave/OldTabStores.h"

#include "core/base/UserData.h"
#include "core/formats/Formats.h"
#include "ui/autosave/TabSnapshot.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSettings>

namespace rainbow {
namespace {

/// Empty unless it is of version 1.
QJsonObject version1In(const QByteArray &text)
{
    const QJsonObject json = QJsonDocument::fromJson(text).object();
    return json["version"].toInt() == 1 ? json : QJsonObject();
}

StoredTab migrated(const PatternFile &file, const Origin &origin, const std::optional<Camera> &camera)
{
    StoredTab tab = snapshotOf(file);
    tab.origin = origin;
    tab.origin.dropped += file.dropped;
    tab.remark = file.warnings.join('\n');
    tab.view = {.showsGrid = QSettings().value("showsGrid", true).toBool(), .showsIcons = true};
    const Rect area = file.world.cells.bounds().united(Rect::centered(32, 32));
    tab.camera = camera ? *camera : Camera::fitting(area, {800, 600}, file.world.rule.isHexagonal());
    return tab;
}

StoredWindow windowOfFiles(const QJsonArray &list)
{
    StoredWindow window;
    for (const auto each : list) {
        const QJsonObject json = each.toObject();
        const QString path = QFileInfo(json["path"].toString()).absoluteFilePath();
        const Fingerprint fingerprint = fingerprintOfFile(path);
        if (fingerprint.isEmpty())
            continue;
        if (const Result<PatternFile> file = readPatternFile(path)) {
            window.push_back(
                migrated(*file, {path, fingerprint, {}, file->world.generation}, cameraFromJson(json)));
            window.back().isCurrent = json["current"].toBool();
        }
    }
    return window;
}

} // namespace

QString OldTabStores::recoveryFolder()
{
    return userDataFolder("recovery");
}

std::vector<StoredWindow> OldTabStores::read()
{
    std::vector<StoredWindow> windows;
    const QJsonObject list = version1In(QSettings().value("session").toString().toUtf8());
    m_hasList = !list.isEmpty();
    for (const auto window : list["windows"].toArray())
        windows.push_back(windowOfFiles(window.toArray()));
    const QDir folder(recoveryFolder());
    for (const QFileInfo &info : folder.entryInfoList({"*.world"}, QDir::Files, QDir::Time | QDir::Reversed))
        addRecovered(info.filePath(), windows);
    std::erase_if(windows, std::mem_fn(&StoredWindow::empty));
    return windows;
}

void OldTabStores::addRecovered(const QString &path, std::vector<StoredWindow> &windows)
{
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0);
    if (!lock->tryLock())
        return;
    const Result<PatternFile> file = readPatternFile(path);
    if (!file)
        return;
    m_recovered << path;
    m_locks.push_back(std::move(lock));

    const QJsonObject label =
        version1In(attempt([&] { return readWholeFile(path + ".json"); }).value_or(QByteArray()));
    StoredTab tab = migrated(*file, originFromJson(label), {});
    tab.title = label["name"].toString();
    tab.hasChanges = true;
    // The list has the same file, as it was saved.
    for (StoredWindow &window : windows) {
        for (StoredTab &saved : window) {
            if (saved.hasChanges || saved.origin.path != tab.origin.path)
                continue;
            tab.origin.generation = saved.origin.generation;
            tab.camera = saved.camera;
            tab.isCurrent = saved.isCurrent;
            saved = tab;
            return;
        }
    }
    if (windows.empty())
        windows.emplace_back();
    windows.front().push_back(tab);
}

void OldTabStores::remove()
{
    if (std::exchange(m_hasList, false))
        QSettings().remove("session");
    for (const QString &path : std::exchange(m_recovered, {})) {
        QFile::remove(path);
        QFile::remove(path + ".json");
    }
    m_locks.clear();
}

} // namespace rainbow
