#include "ui/canvas/Navigator.h"

#include <cmath>

namespace rainbow {

Navigator::Navigator()
{
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, &Navigator::glide);
    m_camera.zoomAbout({}, {8, 0});
}

void Navigator::goTo(const Place &place)
{
    m_levelsToGo = 0;
    m_destination.reset();
    m_fitted = place.fitted;
    const QSize size = m_camera.size();
    m_camera = place.camera;
    if (size != m_camera.size())
        resize(size);
    else
        emit moved();
}

void Navigator::keepFitted(const Rect &area)
{
    m_levelsToGo = 0;
    m_destination.reset();
    m_fitted = area;
    refit();
    emit moved();
}

void Navigator::refit()
{
    if (!m_fitted)
        return;
    m_camera.zoomAbout(m_camera.middle(),
                       Camera::zoomToFit(*m_fitted, m_camera.size(), m_camera.isStaggered()));
    m_camera.centerOn(*m_fitted);
}

void Navigator::resize(QSize size)
{
    m_camera.resize(size);
    refit();
    emit moved();
}

void Navigator::setStaggered(bool isStaggered)
{
    if (isStaggered == m_camera.isStaggered())
        return;
    m_camera.setStaggered(isStaggered);
    emit moved();
}

void Navigator::pan(QPoint pixels)
{
    m_destination.reset();
    m_fitted.reset();
    m_camera.pan(pixels);
    emit moved();
}

void Navigator::zoomBy(double levels, QPoint about)
{
    m_destination.reset();
    m_fitted.reset();
    m_zoomCenter = about;
    m_levelsToGo = levels + (levels * m_levelsToGo > 0 ? m_levelsToGo : 0);
    m_timer.start();
    glide();
}

void Navigator::jumpTo(const Rect &area, Zoom zoom)
{
    m_levelsToGo = 0;
    m_destination.reset();
    m_fitted.reset();
    m_camera.zoomAbout(m_camera.middle(), zoom);
    m_camera.centerOn(area);
    emit moved();
}

Zoom Navigator::zoomFor(const Rect &area) const
{
    constexpr int comfortableLevel = 11;
    return Zoom::atLevel(
        std::min(Camera::zoomToFit(area, m_camera.size(), m_camera.isStaggered()).level(), comfortableLevel));
}

void Navigator::flyTo(const Rect &area, Zoom zoom)
{
    const QPoint offset = m_camera.pixelOf(area.center()) - m_camera.middle();
    const double screens =
        std::max(1.0, static_cast<double>(offset.manhattanLength()) / m_camera.size().width());
    jumpTo(area, zoom);
    pan(offset / screens);
    m_destination = area;
    m_timer.start();
}

void Navigator::keepInView(const Rect &area)
{
    m_fitted.reset();
    // Zooming in waits for plenty of room, so that a pulsing pattern does not pump the view.
    const int level = m_camera.zoom().level();
    const int wanted = zoomFor(area.grown(std::max(area.width, area.height) / 8 + 4)).level();
    if (wanted < level || wanted > level + (level < 3 ? 1 : 3)) {
        m_camera.zoomAbout(m_camera.middle(), Zoom::atLevel(wanted));
        emit moved();
    }
    if (!m_camera.visibleCells().contains(area.center()))
        jumpTo(area, m_camera.zoom());
    if ((m_camera.pixelOf(area.center()) - m_camera.middle()).manhattanLength() >
        2 * m_camera.zoom().pixels + 2) {
        m_destination = area;
        if (!m_timer.isActive())
            m_timer.start();
    }
}

void Navigator::glide()
{
    const Camera before = m_camera;
    if (std::abs(m_levelsToGo) >= 1) {
        const int step =
            static_cast<int>(std::copysign(std::ceil(std::floor(std::abs(m_levelsToGo)) / 4), m_levelsToGo));
        m_levelsToGo -= step;
        m_camera.zoomAbout(m_zoomCenter, Zoom::atLevel(m_camera.zoom().level() + step));
    } else if (m_destination) {
        Camera there = m_camera;
        there.centerOn(*m_destination);
        const QPoint step =
            (there.pixelOf(m_destination->center()) - m_camera.pixelOf(m_destination->center())) / 5.0;
        m_camera.pan(step);
        if (step.isNull()) {
            m_camera = there;
            m_destination.reset();
        }
    }
    if (std::abs(m_levelsToGo) < 1 && !m_destination)
        m_timer.stop();
    if (m_camera != before)
        emit moved();
}

} // namespace rainbow
