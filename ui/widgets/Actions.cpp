#include "ui/widgets/Actions.h"

#include "ui/widgets/Icons.h"

#include <QFile>
#include <QMenu>
#include <QRegularExpression>

namespace rainbow {

QAction *Actions::add(const QString &id, const QString &text, const QString &keys)
{
    auto *action = new QAction(text, &m_window);
    adopt(id, action, keys);
    return action;
}

QMenu *Actions::addMenu(const QString &id, const QString &text)
{
    auto *menu = new QMenu(text, &m_window);
    menu->menuAction()->setObjectName(id);
    m_all << menu->menuAction();
    return menu;
}

void Actions::adopt(const QString &id, QAction *action, const QString &keys)
{
    action->setObjectName(id);
    if (QFile::exists(":/icons/" + id + ".svg"))
        action->setIcon(themedIcon(id));
    connect(action, &QAction::triggered, this, &Actions::triggering);
    m_window.addAction(action);
    m_all << action;
    m_commands.push_back({action, plainTitle(action->text()), keysFrom(keys)});
    giveKeys(m_commands.back());
}

void Actions::setKeyMap(const KeyMap &keyMap)
{
    m_keyMap = keyMap;
    for (const Command &command : m_commands)
        giveKeys(command);
    emit keysChanged();
}

void Actions::giveKeys(const Command &command) const
{
    const Keys keys = m_keyMap.keysOf(command.action->objectName(), command.usualKeys);
    command.action->setShortcuts(keys);
    const QString key = keys.value(0).toString(QKeySequence::NativeText);
    command.action->setToolTip(key.isEmpty() ? command.title : QString("%1 (%2)").arg(command.title, key));
}

QString plainTitle(const QString &menuText)
{
    // Chinese puts the marked letter in brackets.
    static const QRegularExpression marks(R"(\(&\w\)|&(?!&)|…)");
    return QString(menuText).remove(marks);
}

void fillWith(QWidget &menuOrBar, const QList<QAction *> &actions)
{
    for (QAction *action : actions) {
        if (!action) {
            action = new QAction(&menuOrBar);
            action->setSeparator(true);
        }
        menuOrBar.addAction(action);
    }
}

} // namespace rainbow
