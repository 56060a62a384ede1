#pragma once

#include "core/analysis/Recurrence.h"
#include "core/export/Recording.h"

namespace rainbow {

/// The frames of a recording, which can be played any number of times.
///
/// A loop shows exactly one period, after warming up its after-images, and its camera keeps pace with a
/// spaceship. Where there is no period, what would follow its end fades out over its first frames.
class Film
{
public:
    using Show = std::function<void(const QImage &)>;
    struct Ending {
        World world;
        Samples traces;
        Pattern exposure;
    };

    /// Looks for the period, and runs the world once if it must to find the area.
    Film(const Recording &recording, Task *task) noexcept(false);

    /// As it was planned, which for a loop may start later.
    const Recording &recording() const { return m_recording; }
    Generation frameCount() const { return m_frameCount; }
    Generation firstGeneration() const { return m_recording.start.generation + elapsedAt(0); }
    /// Of a seamless loop; otherwise 0.
    Generation period() const { return m_period; }
    bool isCrossFaded() const { return m_fadedFrames > 0; }
    /// Of a film that glides, it gives only the size.
    const Camera &camera() const { return m_camera; }
    /// Whether its camera moves by parts of a pixel.
    bool glides() const { return m_recording.move.has_value(); }
    /// The same view, in at most `share` of the width. Unless it glides, its cells stay whole pixels.
    Film shrunk(double share) const;

    /// Shows `count` frames, which for a seamless loop may go past its end.
    void play(Generation count, Task *task, const Show &show) const noexcept(false);
    /// `frames` are in rising order. Each looks as it does when all are played. It reports no progress.
    void playOnly(const std::vector<Generation> &frames, Task *task, const Show &show) const noexcept(false);
    /// As the last frame has it.
    Ending ending(Task *task) const noexcept(false);

private:
    class Player;

    void planLoop(Task *task) noexcept(false);
    void exposeUntilSteady(const Recurrence &found, Task *task) noexcept(false);
    void planCamera(Generation ahead, Task *task) noexcept(false);
    Rect areaOfRun(Task *task) const noexcept(false);
    /// Counted from the start of the warm-up.
    Generation elapsedAt(Generation frame) const;
    /// How far the camera has moved by then, in whole cells and in pixels more.
    std::pair<Point, QPoint> travelAt(Generation elapsed, int cellPixels) const;
    /// For a film that glides.
    Viewpoint viewpointAt(Generation frame) const;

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
