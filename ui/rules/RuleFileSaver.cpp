#include "ui/rules/RuleFileSaver.h"

#include "ui/jobs/WhileAlive.h"
#include "ui/widgets/Prompts.h"

#include <QDir>
#include <QFileInfo>

namespace rainbow {

QString RuleFileSaver::usualFolder(const QString &name, const RuleSearch &search)
{
    for (const QString &path : search.pathsFor(name)) {
        const QFileInfo file(path);
        // Golly's own rules are left as they are. The user's folder comes before them.
        const bool isOwn = search.folders.contains(file.path()) || path.startsWith(QDir::homePath() + '/');
        if (file.isFile())
            return isOwn && file.isWritable() ? file.path() : userRuleFolder();
    }
    return userRuleFolder();
}

void RuleFileSaver::save(const QString &folder, const QString &name, const QString &text)
{
    const QString path = folder + '/' + ruleFileStem(name) + ".rule";
    const QByteArray bytes = text.toUtf8();
    const Fingerprint there = fingerprintOfFile(path);
    const auto replace = [this, path, there, bytes] { write({path, there}, bytes); };
    if (there.isEmpty() || there == m_written.value(path) || there == fingerprintOf(bytes)) {
        replace();
        return;
    }
    ask(&m_window, Tr::tr("“%1” already exists. Replace it?").arg(QFileInfo(path).fileName()),
        QDir::toNativeSeparators(folder),
        {{Tr::tr("Cancel"), QMessageBox::RejectRole},
         {Tr::tr("Replace"), QMessageBox::DestructiveRole, whileAlive(*this, replace)}});
}

void RuleFileSaver::write(const Destination &destination, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(destination.path).path());
    const Result<> written = attemptOn(destination.path, [&] { writeWholeFile(destination, bytes); });
    if (!written) {
        showProblem(&m_window, Tr::tr("The rule file was not saved."), written.error());
        return;
    }
    m_written[destination.path] = fingerprintOf(bytes);
    emit saved(destination.path);
}

} // namespace rainbow
