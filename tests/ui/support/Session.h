#pragma once

#include "tests/support/Worlds.h"
#include "ui/shell/Application.h"

#include <QTemporaryDir>
#include <QTest>

namespace rainbow::test {

/// Keeps settings, palettes and stored tabs in a folder of its own.
class Home
{
public:
    Home();
    /// Forgets the settings and any unsaved work.
    void clear() const;
    QString path(const QString &name) const { return m_folder.filePath(name); }
    /// Gives its path.
    QString fileWith(const QString &name, const QByteArray &text) const;

private:
    QTemporaryDir m_folder;
};

/// A real window, driven as a user would drive it. Whatever acts also waits for the result.
class Session
{
public:
    /// With no world, the window is as it is before the program starts anything.
    explicit Session(const std::optional<World> &world = World(), Resources resources = {});
    explicit Session(const World &world, Resources resources = {}) : Session(std::optional(world), resources)
    {
    }

    Application application;
    MainWindow &window = application.addWindow();
    const Workspace &workspace = window.workspace();
    Tabs &tabs = workspace.tabs;
    Canvas &canvas = workspace.canvas();

    Document &document() const { return *workspace.current; }
    QAction &action(const QString &id) const;
    QStringList tabNames() const;
    void open(const QString &path);
    /// Until every command, job and camera move is done.
    void settle();
    World world();
    Pattern cells() { return world().cells; }

    void trigger(const QString &id);
    void key(Qt::Key key, Qt::KeyboardModifiers held = {});
    QPointF positionOf(Point cell) const;
    void mouse(QEvent::Type type, Point cell, Qt::MouseButton button = Qt::LeftButton);
    void drag(const std::vector<Point> &path);
    Qt::KeyboardModifiers modifiers; ///< For the mouse.

    void click(Point cell) { drag({cell}); }
    void drop(const QMimeData &data, Point cell);
    /// Drags one of the bundled patterns from the library.
    void dropFromLibrary(const QString &name, Point cell);
    /// Raises it into sight, with its folds open.
    QDockWidget &showDock(const QString &name);
    /// Of the canvas as it is on the screen.
    Color colorShownAt(Point cell) const;

    /// The visible one, if there are several.
    template <class Widget>
    Widget &find(const QString &name = {})
    {
        const QList<Widget *> all =
            name.isEmpty() ? window.findChildren<Widget *>() : window.findChildren<Widget *>(name);
        const auto visible = std::ranges::find_if(all, &QWidget::isVisible);
        return *must(all.isEmpty() ? failure("no widget named " + name)
                                   : Result<Widget *>(visible == all.end() ? all.first() : *visible));
    }
    void choose(const QString &comboBox, int index);
    void type(const QString &lineEdit, const QString &text);
    /// Presses the button of the dialog on top that has this text; with none, its OK.
    void answer(const QString &button = {});
    void answerWithText(const QString &text);
    void answerWithPath(const QString &path);
    /// Presses Enter, for as long as a message box asks.
    void acceptDefaults();
    QDialog &dialog();
    bool isAsking() const;
    /// The text of the message box on top.
    QString question();
    QString remark() { return find<QLabel>("toast").text(); }

private:
    Qt::MouseButtons m_buttons;
};

enum class Ending { Quit, Signal, Kill };

/// Starts the program, as a user does with no arguments.
std::unique_ptr<Session> launch();
/// Ends the program, with every default accepted, and starts it again. A kill comes once the program has had
/// a quiet moment, and gives it no chance to write anything more.
void restart(std::unique_ptr<Session> &session, Ending ending);

} // namespace rainbow::test
