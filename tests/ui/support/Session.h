#pragma once

#include "tests/support/Worlds.h"
#include "ui/MainWindow.h"

#include <QTemporaryDir>
#include <QTest>

namespace rainbow::test {

/// Keeps settings, palettes and recovery files in a folder of its own.
class Home
{
public:
    Home();
    QString path(const QString &name) const { return m_folder.filePath(name); }

private:
    QTemporaryDir m_folder;
};

/// A real window, driven as a user would drive it. Whatever acts also waits for the result.
class Session
{
public:
    explicit Session(const World &world = {}, Resources resources = {});

    MainWindow window;
    Document &document = window.workspace().document;
    Canvas &canvas = window.workspace().canvas;

    /// Until every command, job and camera move is done.
    void settle();
    World world();
    Pattern cells() { return world().cells; }

    void trigger(const QString &id);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    QPointF positionOf(Point cell) const;
    void mouse(QEvent::Type type, Point cell, Qt::MouseButton button = Qt::LeftButton);
    void drag(const std::vector<Point> &path);
    void click(Point cell) { drag({cell}); }
    void drop(const QMimeData &data, Point cell);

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
    QDialog &dialog();
    QString remark() { return find<QLabel>("toast").text(); }

private:
    Qt::MouseButtons m_buttons;
};

} // namespace rainbow::test
