#include "ui/files/NotesDialog.h"

#include "ui/widgets/Forms.h"

namespace rainbow {

NotesDialog::NotesDialog(const Notes &notes, QWidget *parent)
    : QDialog(parent), m_name(new QLineEdit(notes.name)), m_author(new QLineEdit(notes.author)),
      m_comments(new QPlainTextEdit(notes.comments.join('\n')))
{
    m_comments->setTabChangesFocus(true);
    keepLayout(*m_comments);
    m_comments->setMinimumSize(620, 280);
    m_comments->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    QFormLayout *form = formLayout();
    form->addRow(Tr::tr("Name"), m_name);
    form->addRow(Tr::tr("Author"), m_author);
    form->addRow(Tr::tr("Comments"), m_comments);
    layOutDialog(this, Tr::tr("Edit Notes"), form, Tr::tr("OK"));
}

Notes NotesDialog::notes() const
{
    const QString text = m_comments->toPlainText();
    return {m_name->text(), m_author->text(), text.isEmpty() ? QStringList() : text.split('\n')};
}

} // namespace rainbow
