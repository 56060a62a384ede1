#include "ui/widgets/Actions.h"

#include "ui/widgets/Icons.h"

#include <QFile>
#include <QMenu>

namespace rainbow {

QAction *Actions::add(const QString &id, const QString &text, const QString &keys)
{
    auto *action = new QAction(text, &m_window);
    QList<QKeySequence> sequences;
    for (const QString &key : keys.split(' ', Qt::SkipEmptyParts))
        sequences << QKeySequence(key);
    action->setShortcuts(sequences);
    const bool isFunctionKey = keys.section(' ', 0, 0).size() > 1 && keys.startsWith('F');
    const bool isBare = !keys.isEmpty() && !keys.startsWith("Ctrl") && !isFunctionKey;
    action->setShortcutContext(isBare ? Qt::WidgetShortcut : Qt::WindowShortcut);
    QWidget &listener = isBare ? m_canvas : m_window;
    listener.addAction(action);
    if (!keys.isEmpty())
        action->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), sequences.first().toString(QKeySequence::NativeText)));

    adopt(id, action);
    return action;
}

QMenu *Actions::addMenu(const QString &id, const QString &text)
{
    auto *menu = new QMenu(text, &m_window);
    adopt(id, menu->menuAction());
    return menu;
}

void Actions::adopt(const QString &id, QAction *action)
{
    action->setObjectName(id);
    if (QFile::exists(":/icons/" + id + ".svg"))
        action->setIcon(themedIcon(id));
    m_all << action;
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
