#include "ui/autosave/RuleDrafts.h"

#include "core/base/UserData.h"
#include "core/formats/io/Disk.h"
#include "core/formats/rules/RuleSearch.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QMap>

namespace rainbow::ruleDrafts {
namespace {

QMap<QString, QString> &unwrittenDrafts()
{
    static QMap<QString, QString> drafts;
    return drafts;
}

QString pathOfDraft(const QString &name)
{
    return folder() + '/' + ruleFileStem(name) + ".rule";
}

} // namespace

QString folder()
{
    return userDataFolder("rule-drafts");
}

QStringList names()
{
    QStringList found = unwrittenDrafts().keys();
    for (const QFileInfo &file : QDir(folder()).entryInfoList({"*.rule"}, QDir::Files | QDir::Hidden))
        found << file.completeBaseName();
    found.removeDuplicates();
    return found;
}

std::optional<QString> find(const QString &name)
{
    if (unwrittenDrafts().contains(name))
        return unwrittenDrafts().value(name);
    const Result<QByteArray> text = attempt([&] { return readWholeFile(pathOfDraft(name)); });
    return text ? std::optional(QString::fromUtf8(*text)) : std::nullopt;
}

Result<> keep(const QString &name, const QString &text)
{
    QDir().mkpath(folder());
    const QString path = pathOfDraft(name);
    Result<> written = attemptOn(path, [&] { writeWholeFile(path, text.toUtf8()); });
    if (written)
        unwrittenDrafts().remove(name);
    else
        unwrittenDrafts().insert(name, text);
    return written;
}

void drop(const QString &name)
{
    unwrittenDrafts().remove(name);
    QFile::remove(pathOfDraft(name));
}

} // namespace rainbow::ruleDrafts
