#pragma once

#include "ui/commands/CommandList.h"
#include "ui/commands/CommandPalette.h"
#include "ui/shell/Features.h"

#include <QMainWindow>

namespace rainbow {

/// Gathers all that a window can do, for the command palette and the list of keys.
class CommandFinder : public QObject
{
    Q_OBJECT

public:
    CommandFinder(QMainWindow &window, Features &features);

    QAction *find;
    QAction *keys;

signals:
    void keysChanged();

private:
    using Entries = CommandPalette::Entries;

    /// In the order of the menus.
    CommandList commands();
    void showKeys();
    void showPalette();
    void addCommands(Entries &entries);
    void addChoices(Entries &entries);
    void addReading(Entries &entries);
    Entries interpret(const QString &typed);
    void useRule(const Rule &rule);

    QMainWindow &m_window;
    Features &m_features;
};

} // namespace rainbow
