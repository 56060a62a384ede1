#include "ui/dialogs/Dialogs.h"
#include "ui/support/Prompts.h"
#include "ui/support/Widgets.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace rainbow {

void askNotes(QWidget *parent, const Notes &notes, const std::function<void(const Notes &)> &use)
{
    auto *dialog = new QDialog(parent);
    auto *name = new QLineEdit(notes.name);
    auto *author = new QLineEdit(notes.author);
    auto *comments = new QPlainTextEdit(notes.comments.join('\n'));
    comments->setTabChangesFocus(true);
    comments->setMinimumSize(480, 220);
    comments->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    QFormLayout *form = formLayout();
    form->addRow(Tr::tr("Name"), name);
    form->addRow(Tr::tr("Author"), author);
    form->addRow(Tr::tr("Comments"), comments);
    layOutDialog(dialog, Tr::tr("Edit Notes"), form, Tr::tr("OK"));
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        const QString text = comments->toPlainText();
        use({name->text(), author->text(), text.isEmpty() ? QStringList() : text.split('\n')});
    });
    present(dialog);
}

} // namespace rainbow
