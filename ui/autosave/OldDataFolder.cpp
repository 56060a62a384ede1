#include "ui/autosave/OldDataFolder.h"

#include "core/base/UserData.h"
#include "core/formats/io/Disk.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLockFile>
#include <QSettings>

namespace rainbow {
namespace {

/// From the old path of each file or folder to the new.
using Moves = QList<std::pair<QString, QString>>;

QFileInfoList everythingIn(const QString &folder)
{
    return QDir(folder).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
}

/// By an earlier version that is still running.
bool isInUse(const QString &folder)
{
    return std::ranges::any_of(QDir(folder).entryInfoList({"*.lock"}, QDir::Files),
                               [](const QFileInfo &info) {
                                   QLockFile lock(info.filePath());
                                   lock.setStaleLockTime(0);
                                   return !lock.tryLock();
                               });
}

QString freePathLike(const QString &wanted)
{
    const QFileInfo info(wanted);
    const QString ending = info.fileName().mid(info.baseName().size());
    QString path = wanted;
    for (int number = 2; QFileInfo::exists(path) || QFileInfo(path).isSymLink(); ++number)
        path = info.dir().filePath(QString("%1 %2%3").arg(info.baseName(), QString::number(number), ending));
    return path;
}

void moveEntry(const QFileInfo &from, const QString &to, Moves &moves)
{
    if (from.isDir() && !from.isSymLink() && QFileInfo(to).isDir()) {
        for (const QFileInfo &entry : everythingIn(from.filePath()))
            moveEntry(entry, to + '/' + entry.fileName(), moves);
        QDir().rmdir(from.filePath());
        return;
    }
    const QString path = freePathLike(to);
    // A relative link would lead elsewhere from one folder up.
    const bool isMoved = from.isSymLink()
                             ? QFile::link(from.symLinkTarget(), path) && QFile::remove(from.filePath())
                             : QDir().rename(from.filePath(), path);
    if (isMoved)
        moves.append({from.filePath(), path});
}

QString mended(QString text, const Moves &moves)
{
    const auto inJson = [](const QString &path) {
        return QString::fromUtf8(QJsonDocument(QJsonArray{path}).toJson(QJsonDocument::Compact))
            .mid(1)
            .chopped(2);
    };
    for (const auto &[from, to] : moves) {
        if (text == from || text.startsWith(from + '/'))
            return to + text.mid(from.size());
        for (const char end : {'/', '"'})
            text.replace(inJson(from) + end, inJson(to) + end);
    }
    return text;
}

void mendSettings(const Moves &moves)
{
    QSettings settings;
    for (const QString &key : settings.allKeys()) {
        const QVariant value = settings.value(key);
        QStringList texts = value.toStringList();
        for (QString &text : texts)
            text = mended(text, moves);
        if (texts != value.toStringList())
            settings.setValue(key, value.typeId() == QMetaType::QString ? QVariant(texts.first())
                                                                        : QVariant(texts));
    }
}

void mendListsOfTabs(const Moves &moves)
{
    for (const char *folder : {"tabs", "recovery"}) {
        for (const QFileInfo &info : QDir(userDataFolder(folder)).entryInfoList({"*.json"}, QDir::Files)) {
            // If this fails, a tab only takes its file for deleted, and still has all its work.
            std::ignore = attempt([&] {
                const QString text = QString::fromUtf8(readWholeFile(info.filePath()));
                if (mended(text, moves) != text)
                    writeWholeFile(info.filePath(), mended(text, moves).toUtf8());
            });
        }
    }
}

} // namespace

void moveOldData()
{
    const QString old = userDataFolder("rainbowlife");
    Moves moves;
    for (const QFileInfo &entry : everythingIn(old)) {
        if (!entry.isDir() || !isInUse(entry.filePath()))
            moveEntry(entry, userDataFolder(entry.fileName()), moves);
    }
    if (!moves.isEmpty()) {
        mendSettings(moves);
        mendListsOfTabs(moves);
    }
    QDir().rmdir(old);
}

} // namespace rainbow
