#include "ui/files/CommentsDock.h"

namespace rainbow {

CommentsDock::CommentsDock(CurrentDocument &current) : m_current(current)
{
    setLayout(rowOf({m_text}));
    m_text->setPlaceholderText(Tr::tr("This pattern has no comments."));
    connect(&current, &CurrentDocument::titleChanged, this, &CommentsDock::refresh);
}

void CommentsDock::refresh()
{
    const Notes &notes = m_current->notes();
    if (std::exchange(m_shown, notes) == notes)
        return;
    QStringList heading{notes.name, notes.author};
    heading.removeAll(QString());
    keepLayout(*m_text);
    m_text->setPlainText((heading + notes.comments).join('\n'));
}

} // namespace rainbow
