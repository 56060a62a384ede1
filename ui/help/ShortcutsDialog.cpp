#include "ui/help/ShortcutsDialog.h"

#include "core/base/Tr.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Prompts.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace rainbow {

void showShortcuts(QWidget *parent, const Actions &actions)
{
    auto *dialog = new QDialog(parent);
    auto *list = described(new QTreeWidget, Tr::tr("Keyboard Shortcuts"));
    list->setHeaderLabels({Tr::tr("Command"), Tr::tr("Keys")});
    list->setRootIsDecorated(false);
    dialog->resize(560, 600);
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    for (const QAction *action : actions.all()) {
        if (!action->shortcut().isEmpty())
            list->addTopLevelItem(new QTreeWidgetItem(
                {action->iconText(),
                 QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)}));
    }
    QFormLayout *form = formLayout();
    form->addRow(list);
    form->addRow(plainLabel("hint", Tr::tr("Keys without Ctrl act while the canvas has the focus. The wheel "
                                           "zooms, and a drag with the middle or right button pans.")));
    layOutDialog(dialog, Tr::tr("Keyboard Shortcuts"), form, Tr::tr("OK"))
        ->setStandardButtons(QDialogButtonBox::Close);
    present(dialog);
}

} // namespace rainbow
