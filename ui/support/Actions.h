#pragma once

#include <QAction>

namespace rainbow {

/// The window's actions by id. An action takes the icon of the same name, if there is one.
class Actions
{
public:
    /// Bare keys act only while `canvas` has the focus, so that they stay free for typing elsewhere.
    Actions(QWidget &window, QWidget &canvas) : m_window(window), m_canvas(canvas) {}

    /// `keys` are as "Ctrl+O", with a space between alternatives.
    QAction *add(const QString &id, const QString &text, const QString &keys,
                 const std::function<void()> &trigger);
    QAction *addToggle(const QString &id, const QString &text, const QString &keys, bool isOn,
                       const std::function<void(bool)> &toggle);
    /// A submenu of which one entry is checked.
    QMenu *addChoice(const QString &id, const QString &text, const QStringList &entries, int checked,
                     const std::function<void(int)> &choose);
    QMenu *addMenu(const QString &id, const QString &text);
    /// For a dock's own action.
    void adopt(const QString &id, QAction *action);

    QAction *operator[](const QString &id) const;
    /// Adds the actions whose ids are in the list; a "|" is a separator.
    void fill(QWidget *menuOrBar, const QString &ids) const;
    /// In the order that they were added.
    const QList<QAction *> &all() const { return m_all; }

private:
    QWidget &m_window;
    QWidget &m_canvas;
    QList<QAction *> m_all;
};

} // namespace rainbow
