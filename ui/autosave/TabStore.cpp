#include "ui/autosave/TabStore.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUuid>

namespace rainbow {
namespace {

constexpr int listVersion = 1;

QJsonArray jsonOfTabs(const std::vector<StoredTab> &tabs)
{
    QJsonArray json;
    for (const StoredTab &tab : tabs)
        json << tab.toJson();
    return json;
}

/// Nothing if it is damaged, or a later version's.
std::optional<StoredTabs> readList(const QString &path)
{
    const QByteArray text = attempt([&] { return readWholeFile(path); }).value_or(QByteArray());
    const QJsonObject json = QJsonDocument::fromJson(text).object();
    bool isSound = json["version"].toInt() == listVersion;
    const auto tabsIn = [&isSound](const QJsonValue &list) {
        std::vector<StoredTab> tabs;
        for (const auto each : list.toArray()) {
            const std::optional<StoredTab> tab = StoredTab::fromJson(each.toObject());
            isSound = isSound && tab;
            if (tab)
                tabs.push_back(*tab);
        }
        return tabs;
    };
    StoredTabs tabs{{}, tabsIn(json["closed"])};
    for (const auto window : json["windows"].toArray())
        tabs.windows.push_back(tabsIn(window));
    return isSound ? std::optional(tabs) : std::nullopt;
}

template <class Change>
void changeEachList(StoredTabs &tabs, const Change &change)
{
    for (StoredWindow &window : tabs.windows)
        change(window);
    change(tabs.closed);
    std::erase_if(tabs.windows, std::mem_fn(&StoredWindow::empty));
}

QSet<QString> filesOf(const QHash<QString, StoredTab> &tabs)
{
    QSet<QString> names;
    for (const StoredTab &tab : tabs) {
        for (const StoredFilePtr &file : tab.files())
            names << file->name();
    }
    return names;
}

} // namespace

TabStore::TabStore()
    : m_path(autosaveFolder() + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".json"),
      m_lock(m_path + ".lock")
{
    m_lock.setStaleLockTime(0);
}

StoredTabs TabStore::takeOver()
{
    const std::scoped_lock guard(m_mutex);
    const QDir folder(autosaveFolder());
    StoredTabs all;
    bool knowsEveryList = !m_lock.isLocked();
    for (const QFileInfo &info : folder.entryInfoList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        auto lock = std::make_unique<QLockFile>(info.filePath() + ".lock");
        lock->setStaleLockTime(0);
        const std::optional<StoredTabs> tabs = lock->tryLock() ? readList(info.filePath()) : std::nullopt;
        if (!tabs) {
            knowsEveryList = false;
            continue;
        }
        all.windows.insert(all.windows.end(), tabs->windows.begin(), tabs->windows.end());
        all.closed.insert(all.closed.end(), tabs->closed.begin(), tabs->closed.end());
        m_abandoned.push_back({info.filePath(), std::move(lock)});
    }
    // A crash while taking over leaves a tab in two lists, of which the newer comes later.
    QHash<QString, int> copies;
    changeEachList(all, [&](const std::vector<StoredTab> &tabs) {
        for (const StoredTab &tab : tabs) {
            ++copies[tab.id];
            m_written[tab.id] = tab;
        }
    });
    changeEachList(all, [&](std::vector<StoredTab> &tabs) {
        std::erase_if(tabs, [&](const StoredTab &tab) { return --copies[tab.id] > 0; });
    });
    m_ownFiles += filesOf(m_written);
    if (knowsEveryList)
        removeStrays(m_ownFiles);
    return all;
}

void TabStore::removeStrays(const QSet<QString> &named)
{
    // A program that has just started may be writing its first files.
    const QDateTime longAgo = QDateTime::currentDateTime().addDays(-1);
    const QString pattern = StoredFile::namePattern;
    for (const QFileInfo &info : QDir(autosaveFolder()).entryInfoList({pattern + '*'}, QDir::Files)) {
        if (!named.contains(info.fileName()) && info.lastModified() < longAgo)
            QFile::remove(info.filePath());
    }
}

void TabStore::write(const StoredTabs &tabs, Task *task)
{
    const std::scoped_lock guard(m_mutex);
    QDir().mkpath(autosaveFolder());
    if (!m_lock.isLocked() && !m_lock.tryLock())
        throw Failure(ErrorKind::System,
                      aboutFile(autosaveFolder(), Tr::tr("this folder cannot be written")));

    Result<> problem;
    QHash<QString, StoredTab> written;
    const auto writeFiles = [&](const StoredTab &tab) {
        for (const StoredFilePtr &file : tab.files()) {
            m_ownFiles << file->name();
            file->write(task);
        }
    };
    StoredTabs whole = tabs;
    changeEachList(whole, [&](std::vector<StoredTab> &list) {
        for (const StoredTab &tab : std::exchange(list, {})) {
            const Result<> outcome = attempt([&] { writeFiles(tab); });
            if (!outcome)
                problem = outcome;
            if (!outcome && !m_written.contains(tab.id))
                continue;
            list.push_back(outcome ? tab : m_written[tab.id]);
            written[tab.id] = list.back();
        }
    });
    writeList(whole);
    m_written = written;

    for (const Abandoned &list : std::exchange(m_abandoned, {}))
        QFile::remove(list.path);
    // What a failed tab has written so far is not written again at the next try.
    if (problem) {
        const QSet<QString> needed = filesOf(m_written);
        for (const QString &name : m_ownFiles - needed)
            QFile::remove(autosaveFolder() + '/' + name);
        m_ownFiles = needed;
    }
    orThrow(problem);
}

void TabStore::writeList(const StoredTabs &tabs)
{
    QJsonArray windows;
    for (const StoredWindow &window : tabs.windows)
        windows << jsonOfTabs(window);
    const QJsonObject json{
        {"version", listVersion}, {"windows", windows}, {"closed", jsonOfTabs(tabs.closed)}};
    const QByteArray text = QJsonDocument(json).toJson();
    if (text != m_writtenList)
        writeWholeFile(m_path, text);
    m_writtenList = text;
}

} // namespace rainbow
