#pragma once

#include "ui/widgets/KeyMap.h"

#include <QAction>
#include <QMenu>

namespace rainbow {

/// Makes a window's commands, and gives them their keys. The command palette and the list of keys are made
/// from these, so no command can be missing there. An id is an action's object name, and the name of its icon
/// if it has one; features hold their actions by pointer.
class Actions : public QObject
{
    Q_OBJECT

public:
    struct Command {
        QAction *action;
        QString title; ///< It stays when the action's text changes.
        Keys usualKeys;
    };

    explicit Actions(QWidget &window) : m_window(window) {}

    /// `keys` are its usual ones, as for keysFrom().
    QAction *add(const QString &id, const QString &text, const QString &keys = {});

    template <class Feature, class Slot>
    QAction *add(const QString &id, const QString &text, const QString &keys, Feature *feature, Slot slot)
    {
        QAction *action = add(id, text, keys);
        connect(action, &QAction::triggered, feature, std::move(slot));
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
    void adopt(const QString &id, QAction *action, const QString &keys = {});

    /// In the order that they were added.
    const std::vector<Command> &commands() const { return m_commands; }
    /// With those of the menus.
    const QList<QAction *> &all() const { return m_all; }
    const KeyMap &keyMap() const { return m_keyMap; }
    void setKeyMap(const KeyMap &keyMap);

signals:
    /// Just before any command is carried out.
    void triggering();
    void keysChanged();

private:
    void giveKeys(const Command &command) const;

    QWidget &m_window;
    KeyMap m_keyMap = KeyMap::load();
    std::vector<Command> m_commands;
    QList<QAction *> m_all;
};

/// Without the mark of its letter, or the dots at its end.
QString plainTitle(const QString &menuText);
/// Null is a separator.
void fillWith(QWidget &menuOrBar, const QList<QAction *> &actions);

} // namespace rainbow
