#include "ui/document/RecentFiles.h"

#include <QSettings>

namespace rainbow {

QStringList recentFiles()
{
    return QSettings().value("recentFiles").toStringList();
}

void noteRecentFile(const QString &absolutePath)
{
    QStringList paths = QStringList{absolutePath} + recentFiles();
    paths.removeDuplicates();
    QSettings().setValue("recentFiles", paths.mid(0, 12));
}

} // namespace rainbow
