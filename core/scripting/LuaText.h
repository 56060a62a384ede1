#pragma once

#include <QByteArray>
#include <QString>

namespace rainbow::script {

// Lua's strings are bytes. One that is not part of UTF-8 travels through a QString as a lone surrogate, which
// no text holds, and so comes back as it was.

QString fromLua(const QByteArray &bytes);
QByteArray toLua(const QString &text);

} // namespace rainbow::script
