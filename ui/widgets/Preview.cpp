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
    m_jobs.abandonAll();
    m_jobs.run(
        {},
        [make, room = size() * devicePixelRatio()](Task *) {
            const QImage image = make();
            const bool isLarger = image.width() > room.width() || image.height() > room.height();
            return isLarger ? image.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation) : image;
        },
        [this](const Result<QImage> &image) {
            m_image = image.value_or(QImage());
            update();
        });
}

void Preview::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().button());
    if (m_image.isNull())
        return;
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
}

} // namespace rainbow
