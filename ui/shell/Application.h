#pragma once

#include "ui/document/ResourceSharing.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/PopupKeys.h"
#include "ui/shell/Preferences.h"

namespace rainbow {

/// The program's windows, and what they share: preferences, memory, the start and the end.
class Application : public QObject
{
    Q_OBJECT

public:
    explicit Application(Resources resources = Preferences::load().resources());
    ~Application() override;

    const QList<MainWindow *> &windows() const { return m_windows; }
    /// Shown, with an empty world.
    MainWindow &addWindow();
    /// In the first window: opens the files, or with none what the preferences say, and offers any lost work.
    void start(const QStringList &paths);
    /// Asks first about whatever would be lost.
    void quit();
    /// Asks nothing: it leaves a copy of all unsaved work for the next start, and finishes.
    void terminate();

signals:
    void finished();

private:
    QList<Document *> allDocuments() const;
    /// Gives the window that each file goes to.
    QMap<QString, MainWindow *> reopenLastSession();
    void rememberSession();
    void closeWindow(MainWindow &window);
    void remove(MainWindow &window);
    void editPreferences(MainWindow &window);
    void apply(const Preferences &preferences, MainWindow &window);
    void noteRescued();

    ResourceSharing m_sharing;
    PopupKeys m_popupKeys;
    QList<MainWindow *> m_windows;
    QTimer m_sessionTimer;
    qsizetype m_rescuesLeft = 0;
};

} // namespace rainbow
