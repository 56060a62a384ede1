#include "ui/widgets/Toast.h"

namespace rainbow {

Toast::Toast(QWidget *parent) : QLabel(parent)
{
    setObjectName("toast");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &QLabel::hide);
}

void Toast::say(const QString &message)
{
    setText(message);
    ensurePolished();
    const int room = parentWidget()->width();
    const int width = std::min({fontMetrics().horizontalAdvance(text()) + 48, 560, room - 24});
    setGeometry((room - width) / 2, 40, width, heightForWidth(width));
    show();
    raise();
    m_timer.start(3500 + 45 * static_cast<int>(message.size()));
}

void Toast::release()
{
    if (isVisible() && !m_timer.isActive())
        m_timer.start();
}

} // namespace rainbow
