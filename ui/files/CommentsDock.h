#pragma once

#include "ui/document/CurrentDocument.h"
#include "ui/widgets/Forms.h"

namespace rainbow {

/// The current pattern's name, author and comments, to read.
class CommentsDock : public QWidget
{
public:
    explicit CommentsDock(CurrentDocument &current);
    QSize sizeHint() const override { return {600, 150}; }

private:
    void refresh();

    CurrentDocument &m_current;
    QPlainTextEdit *m_text = readingPane("comments", Tr::tr("Comments"));
    Notes m_shown;
};

} // namespace rainbow
