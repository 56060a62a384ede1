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
    // Laying out more would hold the window for seconds.
    constexpr qsizetype mostShown = 200'000;
    const QString text = (heading + notes.comments.mid(0, mostShown)).join('\n');
    const QString rest =
        "\n\n" + Tr::tr("The rest is too long to show here. It is kept, and is saved with the world.");
    m_text->setPlainText(text.size() < mostShown - 1 ? text : text.left(mostShown) + rest);
}

} // namespace rainbow
