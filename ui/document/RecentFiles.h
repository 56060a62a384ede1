#pragma once

#include <QStringList>

namespace rainbow {

/// Newest first.
QStringList recentFiles();
void noteRecentFile(const QString &absolutePath);

} // namespace rainbow
