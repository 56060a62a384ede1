#include "ui/shell/Application.h"

#include "ui/autosave/OldDataFolder.h"
#include "ui/document/Closing.h"
#include "ui/document/Saver.h"
#include "ui/shell/PreferencesDialog.h"
#include "ui/widgets/Prompts.h"

#include <QScreen>

namespace rainbow {
namespace {

bool bringsTabsBack()
{
    return Preferences::load().start == Preferences::Start::LastFiles;
}

bool hasUnsavedWork(const StoredTab &tab)
{
    const bool hasLostItsFile =
        !tab.origin.path.isEmpty() && fingerprintOfFile(tab.origin.path) != tab.origin.fingerprint;
    return tab.hasChanges || tab.pieceCells || hasLostItsFile;
}

} // namespace

Application::Application(Resources resources)
{
    moveOldData();
    m_sharing.setTotal(resources);
}

Application::~Application()
{
    m_autosave.stop();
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
    m_autosave.addWindow(tabs);
    QAction *reopen = window->features().tabs.reopen;
    const auto offerReopening = [this, reopen] { reopen->setEnabled(m_autosave.hasClosedTabs()); };
    offerReopening();
    connect(&m_autosave, &Autosave::closedTabsChanged, reopen, offerReopening);
    connect(reopen, &QAction::triggered, this, [this, &tabs] { m_autosave.reopenClosed(tabs); });
    connect(window, &MainWindow::closeWanted, this, [this, window] { closeWindow(*window); });
    connect(actions.newWindow, &QAction::triggered, this, [this] { addWindow(); });
    connect(actions.quit, &QAction::triggered, this, &Application::quit);
    connect(actions.preferences, &QAction::triggered, this, [this, window] { editPreferences(*window); });
    const TabActions &tabActions = window->features().tabs;
    connect(tabActions.moveToNewWindow, &QAction::triggered, this, [this, window] { moveTab(*window, {}); });
    connect(tabActions.moveMenu, &QMenu::aboutToShow, this, [this, window] { listOtherWindows(*window); });
    connect(window, &MainWindow::keysChanged, this, &Application::reloadKeys);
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
    const bool hasTabs = bringBackTabs();
    for (const QString &path : paths)
        window.workspace().opener.openPath(path);
    if (!hasTabs && paths.isEmpty() && Preferences::load().start != Preferences::Start::Empty) {
        window.features().soups.startPreset(0);
        window.features().welcome.presentOnce();
    }
}

bool Application::bringBackTabs()
{
    bool hasTabs = false;
    for (StoredWindow &stored : m_autosave.takeOver()) {
        // Whatever the preference, a crash must not cost unsaved work.
        if (!bringsTabsBack())
            std::erase_if(stored, std::not_fn(hasUnsavedWork));
        if (stored.empty())
            continue;
        const MainWindow &window = hasTabs ? addWindow() : *m_windows.first();
        Autosave::bringBack(stored, window.workspace().tabs);
        window.workspace().canvases.split().restore();
        hasTabs = true;
    }
    return hasTabs;
}

QList<Document *> Application::allDocuments() const
{
    QList<Document *> documents;
    for (const MainWindow *window : m_windows)
        documents += window->workspace().tabs.all();
    return documents;
}

void Application::listOtherWindows(MainWindow &window)
{
    const TabActions &actions = window.features().tabs;
    actions.moveMenu->clear();
    actions.moveMenu->addAction(actions.moveToNewWindow);
    for (MainWindow *other : m_windows) {
        const QString name = other->workspace().current->displayName().left(60);
        if (other != &window)
            actions.moveMenu->addAction(plainMenuText(Tr::tr("The Window of “%1”").arg(name)), other,
                                        [this, &window, other] { moveTab(window, other); });
    }
}

void Application::moveTab(MainWindow &source, const QPointer<MainWindow> &target)
{
    Document &document = *source.workspace().current;
    source.workspace().canvas().setFocus();
    const auto move = [this, &source, &document, target] {
        Tabs &from = source.workspace().tabs;
        if (!from.all().contains(&document))
            return;
        const bool wasLast = from.all().size() == 1;
        const MainWindow &to = m_windows.contains(target) ? *target : addWindow();
        to.workspace().tabs.takeFrom(from, document);
        document.comeForward();
        if (wasLast)
            remove(source);
    };
    // As for quitting, only what is being written must be finished first.
    Closing::begin(
        document, [&document] { return QList{&document}; }, move, Closing::Reason::Quit);
}

void Application::reloadKeys()
{
    for (const MainWindow *window : m_windows)
        window->workspace().actions.setKeyMap(KeyMap::load());
}

void Application::closeWindow(MainWindow &window)
{
    if (m_windows.size() == 1) {
        quit();
        return;
    }
    window.workspace().canvas().setFocus(); // This enters whatever is half typed in a dock.
    Closing::begin(
        window, [&window] { return window.workspace().tabs.all(); },
        [this, &window] {
            // The others may have gone while this one was asking.
            if (m_windows.size() == 1)
                leaveNothingOpen();
            else
                remove(window);
        });
}

void Application::quit()
{
    for (MainWindow *window : m_windows) {
        window->workspace().canvas().setFocus();
        window->features().runner.stop();
    }
    if (bringsTabsBack())
        whenClosable([this] { keepTabsAndFinish(); }, Closing::Reason::Quit);
    else
        whenClosable([this] { leaveNothingOpen(); });
}

void Application::whenClosable(const std::function<void()> &then, Closing::Reason reason)
{
    Closing::begin(
        *this, [this] { return allDocuments(); }, then, reason);
}

void Application::keepTabsAndFinish()
{
    m_autosave.saveNow([this](const Result<> &kept) {
        const auto isSaving = [](const Document *document) { return Saver::of(*document).isBusy(); };
        if (m_windows.isEmpty())
            return;
        if (!kept)
            quitWithoutKeeping(kept.error().message);
        else if (m_autosave.isBehind() || std::ranges::any_of(allDocuments(), isSaving))
            quit(); // The user went on working while the tabs were written.
        else
            finish();
    });
}

void Application::quitWithoutKeeping(const QString &reason)
{
    const auto goOn = [this] { whenClosable([this] { finish(); }); };
    if (std::ranges::none_of(allDocuments(), &Document::isModified)) {
        goOn();
        return;
    }
    ask(m_windows.first(), Tr::tr("Your tabs could not be kept for the next start."), capitalized(reason),
        {{Tr::tr("Review Unsaved Work…"), QMessageBox::AcceptRole, goOn},
         {Tr::tr("Cancel"), QMessageBox::RejectRole}});
}

void Application::leaveNothingOpen()
{
    for (MainWindow *window : m_windows)
        m_autosave.removeWindow(window->workspace().tabs);
    terminate();
}

void Application::terminate()
{
    if (std::exchange(m_isEnding, true))
        return;
    // The first window goes last, so that its layout is the one that is kept.
    std::for_each(m_windows.rbegin(), m_windows.rend(), [](MainWindow *window) { window->closeForGood(); });
    m_autosave.saveNow([this](const Result<> &) { finish(); });
}

void Application::finish()
{
    m_autosave.stop();
    while (!m_windows.isEmpty())
        remove(*m_windows.last());
}

void Application::remove(MainWindow &window)
{
    if (!m_windows.removeOne(&window))
        return;
    m_autosave.removeWindow(window.workspace().tabs);
    if (!m_isEnding)
        window.closeForGood();
    window.deleteLater();
    if (m_windows.isEmpty())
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
