#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace rainbow::test {

QByteArray zipOf(const QMap<QString, QByteArray> &files);

} // namespace rainbow::test
