#include "ui/scripts/ConsoleDock.h"

#include "ui/widgets/Forms.h"
#include <QKeyEvent>
#include <QSettings>
#include <QVBoxLayout>

namespace rainbow {

ConsoleDock::ConsoleDock(ScriptRunner &runner)
    : m_runner(runner), m_output(readingPane("consoleOutput", Tr::tr("Console"))),
      m_history(QSettings().value("consoleHistory").toStringList())
{
    keepLayout(*m_output);
    m_output->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_output->setMaximumBlockCount(2000);
    m_output->setMinimumHeight(5 * fontMetrics().height());
    m_input->setObjectName("consoleInput");
    m_input->setAccessibleName(Tr::tr("Console"));
    m_input->setFont(m_output->font());
    m_input->setPlaceholderText(Tr::tr("Lua, such as %1").arg("g.getpop()"));
    m_input->installEventFilter(this);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 4);
    layout->addWidget(m_output);
    layout->addWidget(m_input);
    connect(m_input, &QLineEdit::returnPressed, this, &ConsoleDock::enter);
    connect(&runner, &ScriptRunner::printed, this, &ConsoleDock::append);
}

void ConsoleDock::append(const QString &lines, bool isError)
{
    m_output->appendPlainText(isError ? "! " + lines : lines);
}

void ConsoleDock::enter()
{
    constexpr qsizetype mostRemembered = 200;
    const QString line = m_input->text();
    if (line.trimmed().isEmpty())
        return;
    if (!m_runner.isRunning()) {
        m_history.removeAll(line);
        m_history = (QStringList{line} + m_history).mid(0, mostRemembered);
        QSettings().setValue("consoleHistory", m_history);
        m_recalled = -1;
        m_input->clear();
        append("> " + line, false);
    }
    m_runner.runLine(line);
}

bool ConsoleDock::eventFilter(QObject *, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down)
        return false;
    m_recalled =
        std::clamp(m_recalled + (key == Qt::Key_Up ? 1 : -1), -1, static_cast<int>(m_history.size()) - 1);
    m_input->setText(m_history.value(m_recalled));
    return true;
}

} // namespace rainbow
