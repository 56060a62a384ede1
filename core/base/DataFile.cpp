#include "core/base/DataFile.h"

#include <QFile>
#include <QJsonDocument>

namespace rainbow {

QJsonArray bundledArray(const QString &name)
{
    QFile file(":/" + name);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("%s is not compiled in", qPrintable(name));
    return QJsonDocument::fromJson(file.readAll()).array();
}

} // namespace rainbow
