#pragma once

#include <QAction>

namespace rainbow {

/// Makes a window's actions. An id is an action's object name, and the name of its icon if it has one;
/// features hold their actions by pointer.
class Actions
{
public:
    /// Bare keys act only while `canvas` has the focus, so that they stay free for typing elsewhere.
    Actions(QWidget &window, QWidget &canvas) : m_window(window), m_canvas(canvas) {}

    /// `keys` are as "Ctrl+O", with a space between alternatives.
    QAction *add(const QString &id, const QString &text, const QString &keys = {});
    template <class Feature, class Slot>
    QAction *add(const QString &id, const QString &text, const QString &keys, Feature *feature, Slot slot)
    {
        QAction *action = add(id, text, keys);
        QObject::connect(action, &QAction::triggered, feature, slot);
        return action;
    }
    /// The slot takes whether it is now on.
    template <class Feature, class Slot>
    QAction *addToggle(const QString &id, const QString &text, const QString &keys, Feature *feature,
                       Slot slot)
    {
        QAction *action = add(id, text, keys, feature, slot);
        action->setCheckable(true);
        action->setIconVisibleInMenu(false);
        return action;
    }
    QMenu *addMenu(const QString &id, const QString &text);
    /// For a dock's own action.
    void adopt(const QString &id, QAction *action);

    /// In the order that they were added.
    const QList<QAction *> &all() const { return m_all; }

private:
    QWidget &m_window;
    QWidget &m_canvas;
    QList<QAction *> m_all;
};

/// Null is a separator.
void fillWith(QWidget &menuOrBar, const QList<QAction *> &actions);

} // namespace rainbow
