#include "ui/scripts/ScriptBanner.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace rainbow {

ScriptBanner::ScriptBanner(ScriptRunner &runner)
{
    setObjectName("banner");
    auto *stop = new QPushButton(Tr::tr("Stop (Esc)"));
    stop->setObjectName("stopScript");
    stop->setFocusPolicy(Qt::NoFocus);
    m_message->setWordWrap(false);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(rowOf({m_message, stop}));
    layout()->setContentsMargins(12, 4, 6, 4);
    hide();

    // A quick script is never shown.
    m_delay.setSingleShot(true);
    m_delay.setInterval(250);
    connect(&m_delay, &QTimer::timeout, this, &QWidget::show);
    connect(stop, &QPushButton::clicked, &runner, &ScriptRunner::stop);
    connect(&runner, &ScriptRunner::started, this, [this](const QString &name) {
        m_message->setText(Tr::tr("Running %1…").arg(name));
        m_delay.start();
    });
    connect(&runner, &ScriptRunner::said, this, [this](const QString &message) {
        if (!message.isEmpty())
            m_message->setText(message.simplified());
    });
    connect(&runner, &ScriptRunner::finished, this, [this] {
        m_delay.stop();
        hide();
    });
}

} // namespace rainbow
