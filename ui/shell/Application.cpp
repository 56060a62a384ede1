#include "ui/shell/Application.h"

#include "ui/document/Autosave.h"
#include "ui/document/Closing.h"
#include "ui/shell/LastSession.h"
#include "ui/shell/PreferencesDialog.h"
#include "ui/shell/RecoveryOffer.h"
#include "ui/widgets/Prompts.h"

#include <QScreen>

namespace rainbow {

Application::Application(Resources resources)
{
    m_sharing.setTotal(resources);
    // Also between starts and ends, for the sake of a crash.
    m_sessionTimer.setSingleShot(true);
    m_sessionTimer.setInterval(2000);
    connect(&m_sessionTimer, &QTimer::timeout, this, &Application::rememberSession);
}

Application::~Application()
{
    qDeleteAll(m_windows);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    Jobs::waitForAll();
}

MainWindow &Application::addWindow()
{
    auto *window = new MainWindow;
    m_windows << window;
    Tabs &tabs = window->workspace().tabs;
    const WindowActions &actions = window->features().window;
    m_sharing.add(*tabs.current());
    connect(&tabs, &Tabs::added, &m_sharing, &ResourceSharing::add);
    connect(&tabs, &Tabs::changed, &m_sessionTimer, qOverload<>(&QTimer::start));
    connect(window, &MainWindow::closeWanted, this, [this, window] { closeWindow(*window); });
    connect(actions.newWindow, &QAction::triggered, this, [this] { addWindow(); });
    connect(actions.quit, &QAction::triggered, this, &Application::quit);
    connect(actions.preferences, &QAction::triggered, this, [this, window] { editPreferences(*window); });
    if (m_windows.size() > 1) {
        constexpr int cascade = 32;
        const MainWindow *before = m_windows[m_windows.size() - 2];
        const QRect room = before->screen()->availableGeometry().adjusted(0, 0, -8, -8);
        window->setGeometry(before->geometry().translated(cascade, cascade) & room);
    }
    window->show();
    return *window;
}

void Application::start(const QStringList &paths)
{
    MainWindow &window = *m_windows.first();
    for (const QString &path : paths)
        window.workspace().opener.openPath(path);
    const Preferences::Start wanted = paths.isEmpty() ? Preferences::load().start : Preferences::Start::Empty;
    QMap<QString, MainWindow *> homes;
    if (wanted == Preferences::Start::LastFiles)
        homes = reopenLastSession();
    if (wanted != Preferences::Start::Empty && homes.isEmpty()) {
        window.features().soups.startPreset(0);
        window.features().welcome.presentOnce();
    }
    offerRecovery(window, [this, homes](const QString &path) -> Opener & {
        const MainWindow *home = m_windows.contains(homes[path]) ? homes[path] : m_windows.first();
        return home->workspace().opener;
    });
}

QMap<QString, MainWindow *> Application::reopenLastSession()
{
    QMap<QString, MainWindow *> homes;
    for (const SessionWindow &tabs : loadLastSession()) {
        MainWindow &window = homes.isEmpty() ? *m_windows.first() : addWindow();
        for (const SessionTab &tab : tabs) {
            window.workspace().opener.openPath(tab.path,
                                               {.camera = tab.camera, .staysBehind = !tab.isCurrent});
            homes[tab.path] = &window;
        }
    }
    return homes;
}

void Application::rememberSession()
{
    m_sessionTimer.stop();
    std::vector<SessionWindow> session;
    for (const MainWindow *window : m_windows) {
        const Workspace &workspace = window->workspace();
        // Files that are still being opened would be forgotten.
        if (!workspace.opener.jobs().isIdle())
            return;
        SessionWindow &tabs = session.emplace_back();
        for (const Document *document : workspace.tabs.all()) {
            if (!document->origin().path.isEmpty())
                tabs.push_back(
                    {document->origin().path, document->camera(), workspace.current.is(*document)});
        }
    }
    if (!m_windows.isEmpty())
        saveLastSession(session);
}

QList<Document *> Application::allDocuments() const
{
    QList<Document *> documents;
    for (const MainWindow *window : m_windows)
        documents += window->workspace().tabs.all();
    return documents;
}

void Application::closeWindow(MainWindow &window)
{
    window.workspace().canvas.setFocus(); // This enters whatever is half typed in a dock.
    Closing::begin(
        window, [&window] { return window.workspace().tabs.all(); },
        [this, &window] {
            if (m_windows.size() == 1)
                rememberSession();
            remove(window);
        });
}

void Application::quit()
{
    for (const MainWindow *window : m_windows)
        window->workspace().canvas.setFocus();
    Closing::begin(
        *this, [this] { return allDocuments(); },
        [this] {
            rememberSession();
            while (!m_windows.isEmpty())
                remove(*m_windows.last());
        });
}

void Application::remove(MainWindow &window)
{
    if (!m_windows.removeOne(&window))
        return;
    window.closeForGood();
    window.deleteLater();
    m_sessionTimer.start();
    if (m_windows.isEmpty())
        emit finished();
}

void Application::terminate()
{
    if (m_rescuesLeft > 0)
        return;
    rememberSession();
    const QList<Document *> documents = allDocuments();
    m_rescuesLeft = documents.size();
    // The first window goes last, so that its layout is the one that is kept.
    std::for_each(m_windows.rbegin(), m_windows.rend(), [](MainWindow *window) { window->closeForGood(); });
    for (Document *document : documents) {
        document->worker().pause();
        Autosave::of(*document).saveNow([this] { noteRescued(); });
    }
}

void Application::noteRescued()
{
    if (--m_rescuesLeft > 0)
        return;
    for (const Document *document : allDocuments())
        Autosave::of(*document).leaveBehind();
    emit finished();
}

void Application::editPreferences(MainWindow &window)
{
    auto *dialog = new PreferencesDialog(Preferences::load(), &window);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, &window] { apply(dialog->preferences(), window); });
    present(dialog);
}

void Application::apply(const Preferences &preferences, MainWindow &window)
{
    const Preferences before = Preferences::load();
    preferences.save();
    if (preferences.megabytes != before.megabytes || preferences.threads != before.threads)
        m_sharing.setTotal(preferences.resources());
    if (preferences.theme != before.theme)
        applyTheme(preferences.theme);
    if (preferences.language != before.language)
        window.workspace().current->remark(
            Tr::tr("The language changes the next time that Rainbow Life starts."));
}

} // namespace rainbow
