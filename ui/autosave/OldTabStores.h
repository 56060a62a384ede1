#pragma once

#include "ui/autosave/StoredTab.h"

#include <QLockFile>

namespace rainbow {

/// Migrates what release 1 stored in place of tabs: the list of open files in the settings, and the copies of
/// unsaved work in the recovery folder. What cannot be read is left where it is.
class OldTabStores
{
public:
    static QString recoveryFolder();

    std::vector<StoredWindow> read();
    /// Once the tabs are safely stored anew.
    void remove();

private:
    void addRecovered(const QString &path, std::vector<StoredWindow> &windows);

    bool m_hasList = false;
    QStringList m_recovered;
    std::vector<std::unique_ptr<QLockFile>> m_locks;
};

} // namespace rainbow
