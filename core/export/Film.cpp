#include "core/export/Film.h"
#include "core/render/Lettering.h"

#include "core/analysis/Recurrence.h"
#include "core/ancestry/Exposure.h"
#include "core/export/GlidingRenderer.h"
#include "core/export/Resampling.h"
#include "core/render/Shot.h"

#include <cmath>
#include <numeric>

namespace rainbow {

/// Runs the world and captures it, frame after frame.
class Film::Player
{
public:
    Player(const Film &film, Task *task)
        : m_film(film), m_recording(film.m_recording), m_task(task),
          m_automaton(orThrow(makeAutomaton(m_recording.engine, m_recording.start, m_recording.resources))),
          m_renderer(m_recording.resources.withDefaults().threads), m_next(-film.m_warmUpFrames)
    {
        if (film.glides())
            m_glider.emplace(film.m_camera, *m_recording.move, m_recording.resources.withDefaults().threads,
                             m_recording.traces);
        else
            m_renderer.setTraces(m_recording.traces);
        if (m_recording.look.exposure > 0)
            m_automaton->beginExposure(m_recording.exposure);
    }

    /// Forwards only. Of the frames on the way, it captures those that leave after-images on this one.
    void goTo(Generation frame)
    {
        if (const Generation first = frame - m_recording.look.afterImages; first > m_next) {
            m_next = first;
            m_since = FrameRenderer::Since::Jump;
        }
        while (m_next <= frame)
            capture(m_next++);
    }

    void paint(QImage &image)
    {
        if (m_glider)
            image = m_glider->paint(std::bind_front(&Player::paintWith, this));
        else
            paintWith(m_renderer, m_camera, image);
    }

    Ending ending() const
    {
        return {m_automaton->world(), m_glider ? m_glider->traces() : m_renderer.traces(),
                m_automaton->exposure()};
    }

private:
    void capture(Generation frame)
    {
        const Generation elapsed = m_film.elapsedAt(frame);
        runOrThrow(*m_automaton, m_recording.start.generation + elapsed, m_task);
        const FrameRenderer::Since since = std::exchange(m_since, FrameRenderer::Since::Step);
        if (m_glider) {
            m_glider->capture(m_film.viewpointAt(frame), since, std::bind_front(&Player::captureWith, this));
            return;
        }
        const Camera &home = m_film.m_camera;
        const auto [cells, pixels] = m_film.travelAt(elapsed, home.zoom().shift ? 0 : home.zoom().pixels);
        const QPoint lean(home.isStaggered() ? pixels.y() / 2 : 0, 0);
        m_camera = home.cutOut({pixels - lean, home.size()}, -cells);
        captureWith(m_renderer, m_camera, since);
    }

    // All that a frame shows is in these two, whatever its camera does.
    void captureWith(FrameRenderer &renderer, const Camera &camera, FrameRenderer::Since since) const
    {
        renderer.setExposure(m_automaton->exposure());
        renderer.capture(
            [this](const Viewport &view, Samples &samples) { m_automaton->sample(view, samples); }, camera,
            m_automaton->rule(), m_recording.look, since);
    }

    void paintWith(FrameRenderer &renderer, const Camera &camera, QImage &image) const
    {
        renderer.paint(image);
        drawLabels(image, m_recording.labels, camera, m_automaton->generation(), m_recording.look.background);
    }

    const Film &m_film;
    const Recording &m_recording;
    Task *m_task;
    std::unique_ptr<Automaton> m_automaton;
    FrameRenderer m_renderer;
    std::optional<GlidingRenderer> m_glider;
    Camera m_camera;
    Generation m_next;
    FrameRenderer::Since m_since = FrameRenderer::Since::Nothing;
};

Film::Film(const Recording &recording, Task *task)
    : m_recording(recording), m_frameCount(recording.mostFrames())
{
    m_recording.look = recording.look.forWorld(recording.start);
    if (recording.loops) {
        m_recording.move.reset();
        planLoop(task);
    }
    // A picture of a whole bounded grid has nowhere to go.
    const bool showsWholeGrid = !recording.camera && recording.start.rule.grid().isFinite();
    if (recording.loops || recording.move || showsWholeGrid)
        m_recording.track = {};
    planCamera(m_recording.start.generation - recording.start.generation, task);
}

void Film::planCamera(Generation ahead, Task *task)
{
    const bool isStaggered = m_recording.start.rule.isHexagonal();
    if (const std::optional<Camera> &given = m_recording.camera) {
        // It shows the world as it was before any search or warm-up.
        m_camera = given->cutOut({{}, given->size()}, -travelAt(ahead, 0).first);
    } else if (m_recording.move) {
        m_camera =
            Camera::fitting({0, 0, 1, 1}, m_recording.framing.size.value_or(QSize(1280, 720)), isStaggered);
    } else {
        m_camera = m_recording.framing.cameraFor(areaOfRun(task), isStaggered);
    }
    if (!m_recording.track.isNull())
        m_recording.move = CameraMove{Viewpoint::of(m_camera), Viewpoint::of(m_camera)};
}

void Film::planLoop(Task *task)
{
    Recording &recording = m_recording;
    const Generation longest = std::max<Generation>(recording.generations, 1);
    const std::optional<Rect> window =
        recording.camera ? std::optional(recording.camera->visibleCells()) : std::nullopt;
    const Recurrence found = findRecurrence(recording.start, longest, window, recording.resources, task);
    if (recording.look.exposure > 0)
        exposeUntilSteady(found, task);
    else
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
    Recording::checkFrameCount(m_frameCount);
}

/// A loop's exposure must not change: it has seen a whole period, and a spaceship's trail has left the
/// picture.
void Film::exposeUntilSteady(const Recurrence &found, Task *task)
{
    constexpr Coord shortestTrail = 64;
    const Rect seen = m_recording.camera ? m_recording.camera->visibleCells() : Rect{};
    const Coord trail = std::max({shortestTrail, seen.width, seen.height}) +
                        found.start.cells.bounds().width + found.start.cells.bounds().height;
    const Coord speed = std::max(std::abs(found.displacement.x), std::abs(found.displacement.y));
    const Wide end = found.start.generation + Wide{found.period} * (speed ? trail / speed + 1 : 1);
    const auto automaton =
        orThrow(makeAutomaton(m_recording.engine, m_recording.start, m_recording.resources));
    automaton->beginExposure(m_recording.exposure);
    runOrThrow(*automaton, static_cast<Generation>(std::min<Wide>(end, maxGeneration)), task);
    m_recording.start = automaton->world();
    m_recording.exposure = automaton->exposure();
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

Viewpoint Film::viewpointAt(Generation frame) const
{
    const double time = m_frameCount > 1 ? static_cast<double>(frame) / (m_frameCount - 1) : 0;
    return m_recording.move->at(time).movedBy(m_recording.track * static_cast<double>(elapsedAt(frame)));
}

Rect Film::areaOfRun(Task *task) const
{
    const World &start = m_recording.start;
    if (start.rule.grid().isFinite())
        return start.rule.grid().rect();
    const auto automaton = orThrow(makeAutomaton(m_recording.engine, start, m_recording.resources));
    const Generation trailFrames = m_recording.look.afterImages;
    Rect area;
    for (Generation frame = -m_warmUpFrames; frame < m_frameCount + m_fadedFrames; ++frame) {
        const Generation elapsed = elapsedAt(frame);
        advanceOrThrow(*automaton, start.generation + elapsed - automaton->generation(), task);
        Task::report(task, frame + m_warmUpFrames, m_warmUpFrames + m_frameCount + m_fadedFrames);
        // As the camera sees these cells now, and when their after-images end.
        for (const Generation seen : {elapsed, elapsedAt(frame + trailFrames)}) {
            const Point drift = Viewpoint().movedBy(m_recording.track * static_cast<double>(seen)).cell;
            area = area.united(automaton->bounds().translated(-travelAt(seen, 0).first - drift));
        }
    }
    if (m_displacement != Point{} || !m_recording.track.isNull())
        area = area.grown(1);
    else
        area = area.united(m_recording.exposure.bounds());
    return wholeArea(start.rule,
                     withRoomFor(m_recording.labels, start.generation, withRoomFor(m_recording.look, area)));
}

Film Film::shrunk(double share) const
{
    Film smaller = *this;
    if (glides()) {
        for (Viewpoint *view : {&smaller.m_recording.move->from, &smaller.m_recording.move->to})
            view->scale *= share;
    } else {
        const double most = pixelsPerCell(m_camera.zoom()) * share;
        const int level = static_cast<int>(std::floor(std::log2(most)));
        const Zoom zoom = most >= 1 ? Zoom{static_cast<int>(most), 0} : Zoom::atLevel(level);
        share = pixelsPerCell(zoom) / pixelsPerCell(m_camera.zoom());
        smaller.m_camera.zoomAbout({}, zoom);
    }
    smaller.m_camera = smaller.m_camera.cutOut({{}, (m_camera.size() * share).expandedTo({1, 1})}, {});
    return smaller;
}

void Film::play(Generation count, Task *task, const Show &show) const
{
    std::vector<Generation> frames(count);
    std::iota(frames.begin(), frames.end(), 0);
    Generation done = 0;
    playOnly(frames, task, [&](const QImage &frame) {
        Task::report(task, done++, count);
        show(frame);
    });
}

void Film::playOnly(const std::vector<Generation> &frames, Task *task, const Show &show) const
{
    Player player(*this, task);
    std::optional<Player> sequel;
    if (isCrossFaded())
        sequel.emplace(*this, task);
    QImage image;
    for (const Generation frame : frames) {
        player.goTo(frame);
        player.paint(image);
        if (sequel && frame < m_fadedFrames) {
            QImage fading;
            sequel->goTo(m_frameCount + frame);
            sequel->paint(fading);
            fadeTowards(fading, image, 256 * frame / m_fadedFrames);
            image = fading;
        }
        show(image);
    }
}

Film::Ending Film::ending(Task *task) const
{
    Player player(*this, task);
    player.goTo(m_frameCount - 1);
    return player.ending();
}

} // namespace rainbow
