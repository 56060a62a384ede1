#include "tests/ui/support/Session.h"

#include "ui/document/Saver.h"

#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace rainbow::test {

namespace {

/// Empty if it is at rest.
QString whatIsBusy(const MainWindow &window)
{
    const Workspace &workspace = window.workspace();
    for (Document *document : workspace.tabs.all()) {
        if (!document->worker().isIdle())
            return "a worker";
        if (!document->jobs().isIdle())
            return "a job: " + document->jobs().shown().value_or(Jobs::Shown{}).label;
        if (Saver::of(*document).isBusy())
            return "a save";
    }
    if (!workspace.opener.jobs().isIdle())
        return "opening";
    if (workspace.current->status().goal)
        return "a seek";
    return workspace.canvas().navigator().isMoving() ? "the camera" : "";
}

} // namespace

Home::Home()
{
    qputenv("XDG_DATA_HOME", m_folder.path().toUtf8());
    QCoreApplication::setOrganizationName("rainbowlife");
    QCoreApplication::setApplicationName("rainbowlife");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_folder.path());
}

void Home::clear() const
{
    QSettings().clear();
    QDir(autosaveFolder()).removeRecursively();
    QDir(OldTabStores::recoveryFolder()).removeRecursively();
}

QString Home::fileWith(const QString &name, const QByteArray &text) const
{
    writeWholeFile(path(name), text);
    return path(name);
}

Session::Session(const std::optional<World> &world, Resources resources) : application(resources)
{
    window.resize(1280, 720);

    window.activateWindow();
    must(QTest::qWaitForWindowActive(&window) ? Result<>() : failure("the window never became active"));
    if (world)
        tabs.open({*world}, {.cellPixels = 8, .isReproducible = true});
    settle();
}

QAction &Session::action(const QString &id) const
{
    const QList<QAction *> &all = workspace.actions.all();
    const auto found = std::ranges::find(all, id, &QAction::objectName);
    return *must(found == all.end() ? failure("no action named " + id) : Result<QAction *>(*found));
}

QStringList Session::tabNames() const
{
    const auto *bar = window.findChild<QTabBar *>("documents");
    QStringList names;
    for (int index = 0; index < bar->count(); ++index)
        names << bar->tabText(index);
    return names;
}

void Session::open(const QString &path)
{
    workspace.opener.openPath(path);
    settle();
}

void Session::settle()
{
    const QDeadlineTimer deadline(60'000);
    for (int quietRounds = 0; quietRounds < 3;) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QString busy;
        for (const MainWindow *each : application.windows())
            busy += whatIsBusy(*each);
        const bool isQuiet = busy.isEmpty();
        quietRounds = isQuiet ? quietRounds + 1 : 0;
        if (!isQuiet)
            QThread::usleep(300);
        must(deadline.hasExpired() ? failure("the window never came to rest: " + busy) : Result<>());
    }
}

World Session::world()
{
    World now;
    settle();
    document().worker().requestScene(&window, [&](const Scene &scene) { now = scene.world; });
    settle();
    return now;
}

void Session::trigger(const QString &id)
{
    action(id).trigger();
    settle();
}

void Session::key(Qt::Key key, Qt::KeyboardModifiers held)
{
    QTest::keyClick(window.focusWidget(), key, held);
    settle();
}

QPointF Session::positionOf(Point cell) const
{
    const double half = canvas.camera().zoom().pixels / 2.0;
    return (QPointF(canvas.camera().pixelOf(cell)) + QPointF(half, half)) / canvas.devicePixelRatio();
}

void Session::mouse(QEvent::Type type, Point cell, Qt::MouseButton button)
{
    if (type != QEvent::MouseMove)
        m_buttons.setFlag(button, type != QEvent::MouseButtonRelease);
    QMouseEvent event(type, positionOf(cell), canvas.mapToGlobal(positionOf(cell)),
                      type == QEvent::MouseMove ? Qt::NoButton : button, m_buttons, modifiers);
    QCoreApplication::sendEvent(canvas.viewport(), &event);
}

void Session::drag(const std::vector<Point> &path)
{
    mouse(QEvent::MouseButtonPress, path.front());
    for (const Point cell : path)
        mouse(QEvent::MouseMove, cell);
    mouse(QEvent::MouseButtonRelease, path.back());
    settle();
}

void Session::drop(const QMimeData &data, Point cell)
{
    const QPointF position = canvas.mapTo(&window, positionOf(cell));
    // Newer Qt deprecates this constructor, and 6.4 has no other.
    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED
    QDragEnterEvent enter(position.toPoint(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QT_WARNING_POP
    QDropEvent event(position, Qt::CopyAction, &data, Qt::LeftButton, modifiers);
    QCoreApplication::sendEvent(window.windowHandle(), &enter);
    QCoreApplication::sendEvent(window.windowHandle(), &event);
    settle();
}

void Session::dropFromLibrary(const QString &name, Point cell)
{
    const QAbstractItemModel &model = *find<QTreeView>("library").model();
    const QModelIndexList found =
        model.match(model.index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly | Qt::MatchRecursive);
    drop(*std::unique_ptr<QMimeData>(model.mimeData(found)), cell);
}

QDockWidget &Session::showDock(const QString &name)
{
    auto &dock = find<QDockWidget>(name);
    if (dock.isHidden())
        dock.toggleViewAction()->trigger();
    dock.raise();
    for (QToolButton *fold : dock.findChildren<QToolButton *>("fold"))
        fold->setChecked(true);
    settle();
    return dock;
}

Color Session::colorShownAt(Point cell) const
{
    const Canvas &shown = workspace.canvas();
    const int half = shown.camera().zoom().pixels / 2;
    return shown.viewport()->grab().toImage().pixel(shown.camera().pixelOf(cell) + QPoint(half, half)) &
           white;
}

void Session::choose(const QString &comboBox, int index)
{
    auto &box = find<QComboBox>(comboBox);
    box.setCurrentIndex(index);
    emit box.activated(index);
    settle();
}

void Session::type(const QString &lineEdit, const QString &text)
{
    auto &field = find<QLineEdit>(lineEdit);
    field.selectAll();
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
    settle();
}

QDialog &Session::dialog()
{
    auto *top = qobject_cast<QDialog *>(QApplication::activeModalWidget());
    return *must(top ? Result<QDialog *>(top) : failure("no dialog is open"));
}

bool Session::isAsking() const
{
    return QApplication::activeModalWidget();
}

QString Session::question()
{
    const auto *box = qobject_cast<QMessageBox *>(&dialog());
    return box ? box->text() : "a dialog: " + dialog().windowTitle();
}

void Session::answer(const QString &button)
{
    const auto *box = dialog().findChild<QDialogButtonBox *>();
    const QList<QAbstractButton *> buttons = box->buttons();
    const auto found = std::ranges::find_if(buttons, [&](QAbstractButton *candidate) {
        return button.isEmpty() ? box->buttonRole(candidate) == QDialogButtonBox::AcceptRole
                                : candidate->text().remove('&') == button;
    });
    must(found == buttons.end() ? failure("no button " + button) : Result<>());
    (*found)->click();
    window.activateWindow();
    settle();
}

void Session::acceptDefaults()
{
    while (const auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget()))
        answer(box->defaultButton() ? box->defaultButton()->text().remove('&') : QString());
}

void Session::answerWithText(const QString &text)
{
    dialog().findChild<QLineEdit *>()->setText(text);
    answer();
}

void Session::answerWithPath(const QString &path)
{
    dialog().findChild<QLineEdit *>("fileNameEdit")->setText(path);
    answer();
}

std::unique_ptr<Session> launch()
{
    auto session = std::make_unique<Session>(std::nullopt);
    session->application.start({});
    session->settle();
    return session;
}

void restart(std::unique_ptr<Session> &session, Ending ending)
{
    Application &application = session->application;
    bool isFinished = false;
    QObject::connect(&application, &Application::finished, &application, [&] { isFinished = true; });
    session->settle();
    if (ending == Ending::Quit)
        application.quit();
    if (ending == Ending::Signal)
        application.terminate();
    const auto isOver = [&] {
        return ending == Ending::Kill ? application.autosave().isIdle() : isFinished || session->isAsking();
    };
    const bool hasEnded = QTest::qWaitFor(isOver, 60'000) && !session->isAsking();
    must(hasEnded ? Result<>() : failure("the program did not end without a question"));
    session.reset();
    session = launch();
}

} // namespace rainbow::test
