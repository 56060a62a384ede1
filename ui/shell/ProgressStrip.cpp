#include "ui/shell/ProgressStrip.h"

namespace rainbow {

ProgressStrip::ProgressStrip(const Workspace &workspace) : m_workspace(workspace)
{
    m_label->setWordWrap(false);
    m_bar->setMaximumSize(160, 16);
    auto *button = new QToolButton;
    button->setObjectName("cancelWork");
    button->setText(Tr::tr("Cancel"));
    setLayout(rowOf({m_label, m_bar, button}));
    layout()->setContentsMargins({});
    hide();

    connect(button, &QToolButton::clicked, this, &ProgressStrip::cancel);
    connect(&m_timer, &QTimer::timeout, this, &ProgressStrip::refresh);
    connect(&workspace.current, &CurrentDocument::statusChanged, this, &ProgressStrip::notice);
    connect(&workspace.current, &CurrentDocument::jobsChanged, this, &ProgressStrip::notice);
    connect(&workspace.opener.jobs(), &Jobs::changed, this, &ProgressStrip::notice);
}

std::optional<Jobs::Shown> ProgressStrip::job() const
{
    const std::optional<Jobs::Shown> own = m_workspace.current->jobs().shown();
    return own ? own : m_workspace.opener.jobs().shown();
}

void ProgressStrip::notice()
{
    const Status &status = m_workspace.current->status();
    m_seekStart = status.goal ? std::min(m_seekStart, status.generation) : status.generation;
    if (!status.goal && !job()) {
        m_timer.stop();
        hide();
    } else if (!m_timer.isActive()) {
        m_timer.start(200); // Quick work is never shown.
    }
}

void ProgressStrip::refresh()
{
    const Status &status = m_workspace.current->status();
    if (const std::optional<Jobs::Shown> shown = job()) {
        m_label->setText(shown->label);
        m_bar->setValue(static_cast<int>(100 * shown->task->fractionDone()));
    } else if (status.goal) {
        m_label->setText(Tr::tr("Go to Generation"));
        m_bar->setValue(static_cast<int>(Wide{status.generation - m_seekStart} * 100 /
                                         std::max<Generation>(*status.goal - m_seekStart, 1)));
    }
    m_bar->setAccessibleName(m_label->text());
    show();
    notice();
}

void ProgressStrip::cancel()
{
    if (const std::optional<Jobs::Shown> shown = job())
        shown->task->cancel();
    else
        m_workspace.current->worker().pause();
}

} // namespace rainbow
