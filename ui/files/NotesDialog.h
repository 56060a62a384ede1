#pragma once

#include "core/formats/PatternFile.h"

#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace rainbow {

class NotesDialog : public QDialog
{
public:
    NotesDialog(const Notes &notes, QWidget *parent);
    Notes notes() const;

private:
    QLineEdit *m_name;
    QLineEdit *m_author;
    QPlainTextEdit *m_comments;
};

} // namespace rainbow
