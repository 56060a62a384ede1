#pragma once

#include <QJsonArray>

namespace rainbow {

/// The array in one of the JSON files that are compiled in from resources/.
QJsonArray bundledArray(const QString &name);

} // namespace rainbow
