#include "ui/support/Actions.h"

#include "ui/support/Icons.h"

#include <QActionGroup>
#include <QFile>
#include <QMenu>

namespace rainbow {

QAction *Actions::add(const QString &id, const QString &text, const QString &keys,
                      const std::function<void()> &trigger)
{
    auto *action = new QAction(text, &m_window);
    QList<QKeySequence> sequences;
    for (const QString &key : keys.split(' ', Qt::SkipEmptyParts))
        sequences << QKeySequence(key);
    action->setShortcuts(sequences);
    const bool isFunctionKey = keys.section(' ', 0, 0).size() > 1 && keys.startsWith('F');
    const bool isBare = !keys.isEmpty() && !keys.startsWith("Ctrl") && !isFunctionKey;
    action->setShortcutContext(isBare ? Qt::WidgetShortcut : Qt::WindowShortcut);
    (isBare ? m_canvas : m_window).addAction(action);
    if (!keys.isEmpty())
        action->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), sequences.first().toString(QKeySequence::NativeText)));
    if (trigger)
        QObject::connect(action, &QAction::triggered, &m_window, trigger);
    adopt(id, action);
    return action;
}

QAction *Actions::addToggle(const QString &id, const QString &text, const QString &keys, bool isOn,
                            const std::function<void(bool)> &toggle)
{
    QAction *action = add(id, text, keys, {});
    action->setCheckable(true);
    action->setChecked(isOn);
    action->setIconVisibleInMenu(false);
    QObject::connect(action, &QAction::triggered, &m_window, toggle);
    return action;
}

QMenu *Actions::addMenu(const QString &id, const QString &text)
{
    auto *menu = new QMenu(text, &m_window);
    adopt(id, menu->menuAction());
    return menu;
}

QMenu *Actions::addChoice(const QString &id, const QString &text, const QStringList &entries, int checked,
                          const std::function<void(int)> &choose)
{
    QMenu *menu = addMenu(id, text);
    auto *group = new QActionGroup(menu);
    for (int index = 0; index < entries.size(); ++index) {
        QAction *action =
            group->addAction(menu->addAction(entries[index], &m_window, [=] { choose(index); }));
        action->setCheckable(true);
        action->setChecked(index == checked);
    }
    return menu;
}

void Actions::adopt(const QString &id, QAction *action)
{
    action->setObjectName(id);
    if (QFile::exists(":/icons/" + id + ".svg"))
        action->setIcon(themedIcon(id));
    m_all << action;
}

QAction *Actions::operator[](const QString &id) const
{
    const auto found = std::ranges::find(m_all, id, &QAction::objectName);
    if (found == m_all.end())
        qFatal("There is no action named %s", qPrintable(id));
    return *found;
}

void Actions::fill(QWidget *menuOrBar, const QString &ids) const
{
    for (const QString &id : ids.split(' ')) {
        QAction *action = id == "|" ? new QAction(menuOrBar) : (*this)[id];
        action->setSeparator(id == "|");
        menuOrBar->addAction(action);
    }
}

} // namespace rainbow
