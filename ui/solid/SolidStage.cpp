#include "ui/solid/SolidStage.h"

#include <QKeyEvent>
#include <QPainter>

namespace rainbow {

SolidStage::SolidStage(SolidView view, const Look &look, int threads)
    : m_view(std::move(view)), m_look(look), m_threads(threads)
{
    setObjectName("solid");
    setAccessibleName(Tr::tr("Space and Time"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::OpenHandCursor);
    setMinimumSize(320, 200);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SolidStage::setSolid(const std::shared_ptr<const Solid> &solid)
{
    m_view.solid = solid;
    invalidate();
    update();
}

void SolidStage::invalidate()
{
    m_nextFineness = 1;
    if (m_jobs.isIdle())
        draw();
}

void SolidStage::draw()
{
    const int fineness = std::exchange(m_nextFineness, m_nextFineness == 1 ? 2 : 0);
    if (!m_view.solid || fineness == 0)
        return;
    m_jobs.run(
        {},
        [view = m_view, pixels = size() * devicePixelRatio(), look = m_look, fineness,
         threads = m_threads](Task *) { return view.paint(pixels, look, fineness, threads); },
        [this](const Result<QImage> &picture) {
            m_picture = picture.value_or(QImage());
            update();
            draw();
        });
}

void SolidStage::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), QColor(m_look.background));
    if (m_view.solid)
        painter.drawImage(rect(), m_picture);
}

void SolidStage::resizeEvent(QResizeEvent *)
{
    invalidate();
}

void SolidStage::turnBy(QPointF degrees)
{
    m_view.turn = std::remainder(m_view.turn - degrees.x(), 360);
    m_view.tilt = std::clamp(m_view.tilt + degrees.y(), SolidView::leastTilt, SolidView::mostTilt);
    invalidate();
}

void SolidStage::magnifyBy(double steps)
{
    m_view.magnification = std::clamp(m_view.magnification * std::pow(1.15, steps), 0.5, 16.0);
    invalidate();
}

void SolidStage::mousePressEvent(QMouseEvent *event)
{
    m_lastPointer = event->position();
}

void SolidStage::mouseMoveEvent(QMouseEvent *event)
{
    constexpr double degreesForPixel = 0.4;
    const QPointF before = std::exchange(m_lastPointer, event->position());
    turnBy((m_lastPointer - before) * degreesForPixel);
}

void SolidStage::wheelEvent(QWheelEvent *event)
{
    magnifyBy(event->angleDelta().y() / 120.0);
}

void SolidStage::keyPressEvent(QKeyEvent *event)
{
    constexpr double step = 5;
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        turnBy({key == Qt::Key_Left ? -step : step, 0});
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        turnBy({0, key == Qt::Key_Up ? -step : step});
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        magnifyBy(key == Qt::Key_Minus ? -1 : 1);
    else
        QWidget::keyPressEvent(event);
}

} // namespace rainbow
