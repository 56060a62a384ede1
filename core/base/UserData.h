#pragma once

#include <QStandardPaths>

namespace rainbow {

/// One of the folders in which both programs keep what is the user's, such as "palettes".
inline QString userDataFolder(const QString &name)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/rainbowlife/" + name;
}

} // namespace rainbow
