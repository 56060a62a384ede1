#include "ui/document/RecoveryFile.h"

#include "core/formats/Caveats.h"
#include "core/formats/Formats.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace rainbow {
namespace {

constexpr int labelVersion = 1;

} // namespace

QString RecoveryFile::folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

std::shared_ptr<RecoveryFile> RecoveryFile::create()
{
    QDir().mkpath(folder());
    auto file = std::make_shared<RecoveryFile>(folder() + '/' + QUuid::createUuid().toString(QUuid::Id128) +
                                               ".world");
    file->setKept(false);
    return file;
}

std::vector<std::shared_ptr<RecoveryFile>> RecoveryFile::abandoned()
{
    std::vector<std::shared_ptr<RecoveryFile>> files;
    for (const QFileInfo &info :
         QDir(folder()).entryInfoList({"*.world"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        auto file = std::make_shared<RecoveryFile>(info.filePath());
        if (file->m_lock.isLocked())
            files.push_back(std::move(file));
    }
    return files;
}

RecoveryFile::RecoveryFile(const QString &path) : m_path(path), m_lock(path + ".lock")
{
    m_lock.setStaleLockTime(0);
    m_lock.tryLock();
}

RecoveryFile::~RecoveryFile()
{
    if (m_isKept)
        return;
    QFile::remove(m_path);
    QFile::remove(labelPath());
}

QDateTime RecoveryFile::time() const
{
    return QFileInfo(m_path).lastModified();
}

RecoveryFile::Label RecoveryFile::label() const
{
    const QByteArray text = attempt([this] { return readWholeFile(labelPath()); }).value_or(QByteArray());
    const QJsonObject json = QJsonDocument::fromJson(text).object();
    if (json["version"].toInt() != labelVersion)
        return {};
    return {json["name"].toString(),
            {json["path"].toString(), QByteArray::fromHex(json["md5"].toString().toLatin1()),
             json["dropped"].toVariant().toStringList()}};
}

PatternFile RecoveryFile::read(Task *task) const
{
    return orThrow(readPatternFile(m_path, {{}, task}));
}

void RecoveryFile::write(const PatternFile &file, const Label &label, Task *task) const
{
    const QJsonObject json{{"version", labelVersion},
                           {"name", label.name},
                           {"path", label.origin.path},
                           {"md5", QString::fromLatin1(label.origin.fingerprint.toHex())},
                           {"dropped", QJsonArray::fromStringList(label.origin.dropped)}};
    // In this order, a crash between the two can only make Save ask once too often.
    writeWholeFile(m_path, orThrow(writePattern(naturalFormat(file.world), file, task, maxWorldFileBytes)));
    writeWholeFile(labelPath(), QJsonDocument(json).toJson());
}

} // namespace rainbow
