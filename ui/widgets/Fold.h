#pragma once

#include <QToolButton>

namespace rainbow {

/// A heading that shows and hides what is rarely needed.
class Fold : public QWidget
{
public:
    /// It starts closed.
    Fold(const QString &title, QWidget *content);

    void open() { m_heading->setChecked(true); }

private:
    QToolButton *m_heading = new QToolButton;
};

} // namespace rainbow
