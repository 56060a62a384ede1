#pragma once

#include "ui/autosave/StoredTab.h"

#include <QLockFile>

namespace rainbow {

/// One running program's list of tabs, on disk. A lock marks it as in use; a list whose lock can be taken has
/// lost its program, by a quit or by a crash alike.
///
/// New files are written first, then the list, and only then is anything removed. So a crash at any moment
/// leaves a list whose files are all there. Any thread may use it.
class TabStore
{
public:
    TabStore();

    /// The tabs of every list that has lost its program. Those lists go at the next write().
    StoredTabs takeOver();
    /// A tab that cannot be written stays as it was last written; the rest are written before this throws.
    void write(const StoredTabs &tabs, Task *task) noexcept(false);

private:
    struct Abandoned {
        QString path;
        std::unique_ptr<QLockFile> lock;
    };

    void writeList(const StoredTabs &tabs) noexcept(false);
    /// Files that a crash left before any list named them.
    static void removeStrays(const QSet<QString> &named);

    std::mutex m_mutex;
    QString m_path;
    QLockFile m_lock;
    std::vector<Abandoned> m_abandoned;
    QByteArray m_writtenList;
    QHash<QString, StoredTab> m_written; ///< By id.
    QSet<QString> m_ownFiles;
};

} // namespace rainbow
