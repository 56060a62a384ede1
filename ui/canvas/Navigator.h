#pragma once

#include "core/render/Camera.h"

#include <QTimer>

namespace rainbow {

/// Owns the canvas's Camera, and moves it smoothly.
class Navigator : public QObject
{
    Q_OBJECT

public:
    /// A view to come back to, or to share.
    struct Place {
        Camera camera;
        std::optional<Rect> fitted{};
    };

    Navigator();

    const Camera &camera() const { return m_camera; }
    bool isMoving() const { return m_timer.isActive(); }
    Place place() const { return {m_camera, m_fitted}; }
    /// The area that keepFitted() still holds.
    const std::optional<Rect> &fitted() const { return m_fitted; }

    /// Takes up another view, at the present size.
    void setCamera(const Camera &camera) { goTo({camera}); }
    void goTo(const Place &place);
    /// Shows all of `area` as large as can be, at any size of the canvas, until the camera is next moved.
    void keepFitted(const Rect &area);
    void resize(QSize size);
    void setStaggered(bool isStaggered);
    void pan(QPoint pixels);
    /// Glides through the levels in between. Fractions of a level add up.
    void zoomBy(double levels, QPoint about);
    void jumpTo(const Rect &area, Zoom zoom);
    /// The closest zoom that shows all of `area`, up to a comfortable one.
    Zoom zoomFor(const Rect &area) const;
    /// Glides there, from a screen away at most.
    void flyTo(const Rect &area, Zoom zoom);
    /// Eases towards showing all of `area`.
    void keepInView(const Rect &area);

signals:
    void moved();

private:
    void glide();
    void refit();

    Camera m_camera;
    QTimer m_timer;
    double m_levelsToGo = 0;
    QPoint m_zoomCenter;
    std::optional<Rect> m_destination;
    std::optional<Rect> m_fitted;
};

} // namespace rainbow
