#pragma once

#include "ui/autosave/Autosave.h"
#include "ui/document/Closing.h"
#include "ui/document/ResourceSharing.h"
#include "ui/shell/KeyRouting.h"
#include "ui/shell/MainWindow.h"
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
    const Autosave &autosave() const { return m_autosave; }
    /// Brings back the tabs from last time, and opens the files; with neither, what the preferences say.
    void start(const QStringList &paths);
    /// Asks about unsaved work only if the tabs cannot be written, or will not be brought back.
    void quit();
    /// Asks nothing: it leaves the tabs for the next start, and finishes.
    void terminate();

signals:
    void finished();

private:
    QList<Document *> allDocuments() const;
    /// False if there were none.
    bool bringBackTabs();
    void listOtherWindows(MainWindow &window);
    /// With no `target`, to a new window.
    void moveTab(MainWindow &source, const QPointer<MainWindow> &target);
    void reloadKeys();
    void closeWindow(MainWindow &window);
    void whenClosable(const std::function<void()> &then, Closing::Reason reason = Closing::Reason::Close);
    void keepTabsAndFinish();
    void quitWithoutKeeping(const QString &reason);
    void leaveNothingOpen();
    void finish();
    void remove(MainWindow &window);
    void editPreferences(MainWindow &window);
    void apply(const Preferences &preferences, MainWindow &window);

    ResourceSharing m_sharing;
    KeyRouting m_keyRouting;
    Autosave m_autosave;
    QList<MainWindow *> m_windows;
    bool m_isEnding = false;
};

} // namespace rainbow
