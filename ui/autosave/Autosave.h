#pragma once

#include "ui/autosave/OldTabStores.h"
#include "ui/autosave/TabStore.h"
#include "ui/document/Tabs.h"

#include <QDeadlineTimer>
#include <QPointer>
#include <QTimer>

namespace rainbow {

/// Keeps every window's tabs, and the last ones that were closed, on disk as they change, so that the next
/// start brings them back however this run ends.
class Autosave : public QObject
{
    Q_OBJECT

public:
    using Done = std::function<void(const Result<> &)>;
    static constexpr std::size_t mostClosed = 10;

    Autosave();

    void addWindow(Tabs &tabs);
    /// Its tabs count as closed.
    void removeWindow(Tabs &tabs);

    /// What earlier runs have left. It must all be brought back at once, or it is forgotten.
    std::vector<StoredWindow> takeOver();
    static void bringBack(const StoredWindow &window, Tabs &tabs);
    bool hasClosedTabs() const { return !m_closed.empty(); }
    void reopenClosed(Tabs &tabs);

    /// With the generation that each running world has reached.
    void saveNow(const Done &done);
    /// Whether there is work that the last write did not have.
    bool isBehind() const;
    bool isIdle() const { return !m_timer.isActive() && m_jobs.isIdle(); }
    /// What is on disk stays as it is, whatever becomes of the windows.
    void stop();

signals:
    void closedTabsChanged();

private:
    QList<Document *> documents() const;
    void watch(Document &document);
    void noteClosed(Document &document);
    void forgetOldestClosed();
    void saveSoon();
    void onTimer();
    void catchUpAndWrite(QList<QPointer<Document>> left, const Done &done);
    void write(const Done &done);
    void report(const Result<> &outcome);

    QList<Tabs *> m_windows;
    std::vector<StoredTab> m_closed;
    std::shared_ptr<TabStore> m_store = std::make_shared<TabStore>();
    OldTabStores m_oldStores;
    QTimer m_timer;
    QDeadlineTimer m_nextCatchUp;
    QString m_lastProblem;
    bool m_isStopped = false;
    Jobs m_jobs;
};

} // namespace rainbow
