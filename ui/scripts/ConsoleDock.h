#pragma once

#include "ui/scripts/ScriptRunner.h"
#include <QLineEdit>
#include <QPlainTextEdit>

namespace rainbow {

/// What scripts print, and a line for Lua. Up and Down go through the lines typed before.
class ConsoleDock : public QWidget
{
public:
    explicit ConsoleDock(ScriptRunner &runner);
    void focusInput() { m_input->setFocus(); }

    QSize sizeHint() const override { return {600, 170}; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void enter();
    void append(const QString &lines, bool isError);

    ScriptRunner &m_runner;
    QPlainTextEdit *m_output;
    QLineEdit *m_input = new QLineEdit;
    QStringList m_history; ///< The newest first.
    int m_recalled = -1;
};

} // namespace rainbow
