#pragma once

#include "ui/commands/CommandList.h"
#include "ui/widgets/ChoiceBox.h"

#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>
#include <QTreeWidgetItem>

namespace rainbow {

/// Every command and script with its keys, in groups, to search and to change. A change takes effect at once.
class KeysDialog : public QDialog
{
    Q_OBJECT

public:
    KeysDialog(CommandList commands, Actions &actions, QWidget *parent);

signals:
    /// It has been saved, for the other windows to load.
    void changed();

private:
    void listCommands();
    void showKeys();
    void filter();
    void offerButtons();
    /// Null if a group is chosen, or nothing.
    const ListedCommand *chosen() const;
    void askKey();
    void offerKey(const ListedCommand &command, const QKeySequence &key);
    void giveKey(const ListedCommand &command, const QKeySequence &key);
    void change(const std::function<void(KeyMap &)> &apply);

    CommandList m_commands;
    Actions &m_actions;
    QList<QTreeWidgetItem *> m_rows; ///< One for each command.
    QLineEdit *m_search = new QLineEdit;
    ChoiceBox<KeyMap::Scheme> *m_scheme;
    QTreeWidget *m_list = new QTreeWidget;
    QPushButton *m_set;
    QPushButton *m_remove;
    QPushButton *m_restore;
};

} // namespace rainbow
