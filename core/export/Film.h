#pragma once

#include "core/export/Recording.h"

namespace rainbow {

/// The frames of a recording, which can be played any number of times.
///
/// A loop shows exactly one period, after warming up its after-images, and its camera keeps pace with a
/// spaceship. Where there is no period, what would follow its end fades out over its first frames.
class Film
{
public:
    /// Looks for the period, and runs the world once if it must to find the area.
    Film(const Recording &recording, Task *task) noexcept(false);

    Generation frameCount() const { return m_frameCount; }
    Generation firstGeneration() const { return m_recording.start.generation + elapsedAt(0); }
    /// Of a seamless loop; otherwise 0.
    Generation period() const { return m_period; }
    bool isCrossFaded() const { return m_fadedFrames > 0; }
    const Camera &camera() const { return m_camera; }

    /// Shows `count` frames, which for a seamless loop may go past its end.
    void play(Generation count, Task *task, const std::function<void(const QImage &)> &show) const
        noexcept(false);
    /// As the last frame has them.
    Samples lastTraces(Task *task) const noexcept(false);

private:
    class Player;

    void planLoop(Task *task) noexcept(false);
    Rect areaOfRun(Task *task) const noexcept(false);
    /// Counted from the start of the warm-up.
    Generation elapsedAt(Generation frame) const;
    /// How far the camera has moved by then, in whole cells and in pixels more.
    std::pair<Point, QPoint> travelAt(Generation elapsed, int cellPixels) const;

    Recording m_recording;
    Camera m_camera;
    Generation m_frameCount = 0;
    Generation m_warmUpFrames = 0;
    Generation m_fadedFrames = 0;
    Generation m_period = 0;
    Point m_displacement; ///< In this many generations:
    Generation m_travelTime = 1;
};

} // namespace rainbow
