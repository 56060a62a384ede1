#include "core/export/Film.h"
#include "core/render/Lettering.h"

#include "core/analysis/Recurrence.h"
#include "core/model/ValueText.h"
#include "core/render/Blending.h"
#include "core/render/Shot.h"

#include <numeric>

namespace rainbow {

/// Runs the world and captures it, frame after frame.
class Film::Player
{
public:
    /// It stands before `firstFrame`, with the after-images of the frames before that.
    Player(const Film &film, Generation firstFrame, Task *task)
        : m_film(film), m_task(task),
          m_automaton(orThrow(
              makeAutomaton(film.m_recording.engine, film.m_recording.start, film.m_recording.resources))),
          m_renderer(film.m_recording.resources.withDefaults().threads),
          m_frame(firstFrame - film.m_warmUpFrames)
    {
        m_renderer.setTraces(film.m_recording.traces);
        while (m_frame < firstFrame)
            capture();
    }

    FrameRenderer &capture()
    {
        const Recording &recording = m_film.m_recording;
        const Generation elapsed = m_film.elapsedAt(m_frame++);
        advanceOrThrow(*m_automaton, recording.start.generation + elapsed - m_automaton->generation(),
                       m_task);
        const Camera &home = m_film.m_camera;
        const auto [cells, pixels] = m_film.travelAt(elapsed, home.zoom().shift ? 0 : home.zoom().pixels);
        const QPoint lean(home.isStaggered() ? pixels.y() / 2 : 0, 0);
        m_camera = home.cutOut({pixels - lean, home.size()}, -cells);
        m_renderer.capture(
            [this](const Viewport &view, Samples &samples) { m_automaton->sample(view, samples); }, m_camera,
            m_automaton->rule(), recording.look, std::exchange(m_since, FrameRenderer::Since::Step));
        return m_renderer;
    }

    void paintNext(QImage &image)
    {
        capture().paint(image);
        drawLabels(image, m_film.m_recording.labels, m_camera, m_automaton->generation(),
                   m_film.m_recording.look.background);
    }

private:
    const Film &m_film;
    Task *m_task;
    std::unique_ptr<Automaton> m_automaton;
    FrameRenderer m_renderer;
    Camera m_camera;
    Generation m_frame;
    FrameRenderer::Since m_since = FrameRenderer::Since::Nothing;
};

Film::Film(const Recording &recording, Task *task)
    : m_recording(recording), m_frameCount(recording.mostFrames())
{
    m_recording.look = recording.look.forWorld(recording.start);
    if (recording.loops)
        planLoop(task);
    if (recording.camera) {
        // A given camera shows the world as it is now, before any search or warm-up.
        const Generation ahead = m_recording.start.generation - recording.start.generation;
        m_camera = recording.camera->cutOut({{}, recording.camera->size()}, -travelAt(ahead, 0).first);
    } else {
        m_camera = recording.framing.cameraFor(areaOfRun(task), recording.start.rule.isHexagonal());
    }
}

void Film::planLoop(Task *task)
{
    Recording &recording = m_recording;
    const Generation longest = std::max<Generation>(recording.generations, 1);
    const std::optional<Rect> window =
        recording.camera ? std::optional(recording.camera->visibleCells()) : std::nullopt;
    const Recurrence found = findRecurrence(recording.start, longest, window, recording.resources, task);
    recording.start = found.start;
    recording.traces = {};
    m_warmUpFrames = recording.look.afterImages;
    m_displacement = found.displacement;
    m_travelTime = std::max<Generation>(found.period, 1);
    // Every tenth line is stronger, and would jump at the seam.
    if (m_displacement != Point{})
        recording.look.showsGrid = false;

    const Generation framesInPeriod = m_travelTime / std::gcd(m_travelTime, recording.step);
    if (found.includesColors) {
        m_period = found.period;
        m_frameCount = framesInPeriod;
    } else {
        // If the cells repeat and only their colours do not, then only the colours are seen to fade.
        m_frameCount = std::max(longest / recording.step / framesInPeriod, Generation{1}) * framesInPeriod;
        m_fadedFrames = std::max<Generation>(m_frameCount / 3, 1);
    }
    if (m_frameCount > Recording::maxFrames)
        throw Failure(ErrorKind::Limit, Tr::tr("an animation has at most %1 frames; use a larger step")
                                            .arg(grouped(Recording::maxFrames)));
}

Generation Film::elapsedAt(Generation frame) const
{
    const Wide elapsed = Wide{frame + m_warmUpFrames} * m_recording.step;
    return static_cast<Generation>(std::min<Wide>(
        elapsed, m_recording.loops ? maxGeneration - m_recording.start.generation : m_recording.generations));
}

std::pair<Point, QPoint> Film::travelAt(Generation elapsed, int cellPixels) const
{
    const Generation laps = elapsed / m_travelTime;
    const Generation rest = elapsed % m_travelTime;
    if (cellPixels == 0) {
        const auto travelled = [&](Coord distance) {
            return static_cast<Coord>(Wide{distance} * elapsed / m_travelTime);
        };
        return {{travelled(m_displacement.x), travelled(m_displacement.y)}, {}};
    }
    const auto pixels = [&](Coord distance) {
        return static_cast<int>(Wide{distance} * cellPixels * rest / m_travelTime);
    };
    return {{m_displacement.x * laps, m_displacement.y * laps},
            {pixels(m_displacement.x), pixels(m_displacement.y)}};
}

Rect Film::areaOfRun(Task *task) const
{
    const World &start = m_recording.start;
    if (start.rule.grid().isFinite())
        return start.rule.grid().rect();
    const auto automaton = orThrow(makeAutomaton(m_recording.engine, start, m_recording.resources));
    Rect area;
    for (Generation frame = -m_warmUpFrames; frame < m_frameCount + m_fadedFrames; ++frame) {
        const Generation elapsed = elapsedAt(frame);
        advanceOrThrow(*automaton, start.generation + elapsed - automaton->generation(), task);
        Task::report(task, frame + m_warmUpFrames, m_warmUpFrames + m_frameCount + m_fadedFrames);
        // As the camera sees these cells now, and when their after-images end.
        for (const Generation seen : {elapsed, elapsedAt(frame + m_warmUpFrames)})
            area = area.united(automaton->bounds().translated(-travelAt(seen, 0).first));
    }
    if (m_displacement != Point{})
        area = area.grown(1);
    return wholeArea(start.rule,
                     withRoomFor(m_recording.labels, start.generation, withRoomFor(m_recording.look, area)));
}

void Film::play(Generation count, Task *task, const std::function<void(const QImage &)> &show) const
{
    Player player(*this, 0, task);
    std::optional<Player> sequel;
    if (isCrossFaded())
        sequel.emplace(*this, m_frameCount, task);
    QImage frame;
    for (Generation index = 0; index < count; ++index) {
        player.paintNext(frame);
        if (index < m_fadedFrames) {
            QImage fading;
            sequel->paintNext(fading);
            const QImage rising = frame.copy();
            const auto pixelsOf = [](const QImage &image) {
                return reinterpret_cast<const QRgb *>(image.constBits());
            };
            mixRows({reinterpret_cast<QRgb *>(frame.bits()), frame.sizeInBytes() / sizeof(QRgb)},
                    pixelsOf(fading), pixelsOf(rising), 256 * index / m_fadedFrames);
        }
        Task::report(task, index, count);
        show(frame);
    }
}

Samples Film::lastTraces(Task *task) const
{
    Player player(*this, 0, task);
    for (Generation index = 1; index < m_frameCount; ++index)
        player.capture();
    return player.capture().traces();
}

} // namespace rainbow
