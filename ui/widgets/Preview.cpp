#include "ui/widgets/Preview.h"

#include <QPainter>

namespace rainbow {

Preview::Preview()
{
    setFixedSize(420, 320);
    setAccessibleName(Tr::tr("Preview"));
}

void Preview::request(const std::function<QImage()> &make)
{
    m_next = make;
    if (!m_isMaking)
        makeNext();
}

void Preview::setCaption(const QString &caption)
{
    m_caption = caption;
    setAccessibleDescription(caption);
    update();
}

void Preview::makeNext()
{
    m_isMaking = static_cast<bool>(m_next);
    if (!m_isMaking)
        return;
    m_jobs.run(
        {},
        [make = std::exchange(m_next, {}), room = size() * devicePixelRatio()](Task *) {
            const QImage image = make();
            const bool isLarger = image.width() > room.width() || image.height() > room.height();
            return isLarger ? image.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation) : image;
        },
        [this](const Result<QImage> &image) {
            m_image = image.value_or(QImage());
            update();
            makeNext();
        });
}

void Preview::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().button());
    if (!m_image.isNull())
        paintPicture(painter);
    if (!m_caption.isEmpty())
        paintCaption(painter);
    if (hasFocus()) {
        painter.setPen(QPen(palette().highlight(), 2));
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
}

void Preview::paintCaption(QPainter &painter) const
{
    const QRect strip(0, height() - fontMetrics().height() - 10, width(), fontMetrics().height() + 10);
    painter.fillRect(strip, QColor(0, 0, 0, 150));
    painter.setPen(Qt::white);
    painter.drawText(strip, Qt::AlignCenter, m_caption);
}

void Preview::paintPicture(QPainter &painter) const
{
    QRect target({}, m_image.size().scaled(size(), Qt::KeepAspectRatio));
    target.moveCenter(rect().center());
    constexpr int check = 8;
    painter.setClipRect(target);
    if (m_image.hasAlphaChannel()) {
        for (int y = 0; y < height(); y += check) {
            for (int x = 0; x < width(); x += check)
                painter.fillRect(x, y, check, check,
                                 (x + y) / check % 2 ? QColor(0x707070) : QColor(0x909090));
        }
    }
    painter.drawImage(target, m_image);
    painter.setClipping(false);
}

} // namespace rainbow
