#include "core/simulation/Publisher.h"

#include <QElapsedTimer>

namespace rainbow {

void Publisher::setView(const Camera &camera, const Look &look)
{
    m_camera = camera;
    if (std::exchange(m_look, look).coloring != look.coloring)
        m_coloring.reset();
}

void Publisher::note(Simulation::Jump jump)
{
    using Jump = Simulation::Jump;
    if (jump >= Jump::Edit) {
        m_needsTally = true;
        m_coloring.reset();
    }
    if (jump >= Jump::Time)
        m_since = FrameRenderer::Since::Jump;
    if (jump == Jump::FreshStart)
        m_startsAfresh = true;
}

Tally Publisher::tally(const Simulation &simulation, const Status &status)
{
    // The mix needs a snapshot, which is given at most a twentieth of a run's time.
    if (m_nextMix.hasExpired() || m_startsAfresh || !status.isRunning) {
        QElapsedTimer cost;
        cost.start();
        m_mix = attempt([&] { return ColorMix::of(simulation.world().cells); }).value_or(m_mix);
        m_nextMix.setPreciseRemainingTime(0, 20 * cost.nsecsElapsed());
    }
    return {status.generation, status.population, m_mix, std::exchange(m_startsAfresh, false)};
}

bool Publisher::publish(const Simulation &simulation, Status status, bool withPicture)
{
    std::optional<Tally> point;
    if (simulation.isResting()) {
        m_last.status.population = simulation.population();
        m_last.status.bounds = simulation.bounds();
    }
    if (withPicture) {
        const bool hasMoved = std::exchange(m_shownGeneration, status.generation) != status.generation;
        if (hasMoved && m_since == FrameRenderer::Since::Nothing)
            m_since = FrameRenderer::Since::Step;
        m_camera.setStaggered(status.rule.isHexagonal());
        if (!m_coloring)
            m_coloring = status.rule.law().styles() ? m_look.forWorld(simulation.world()).coloring
                                                    : Coloring::Inherited;
        Look look = m_look;
        look.coloring = *m_coloring;
        m_renderer.capture([&](const Viewport &view, Samples &samples) { simulation.sample(view, samples); },
                           m_camera, status.rule, look,
                           std::exchange(m_since, FrameRenderer::Since::Nothing));
        const auto spare = std::ranges::find_if(
            m_images, [](const QImage &image) { return image.isNull() || image.isDetached(); });
        QImage &image = spare == m_images.end() ? m_images.front() : *spare;
        m_renderer.paint(image);
        status.population = simulation.population();
        status.bounds = simulation.bounds();
        m_last = {image, m_camera, status};
        if (status.rule.states() > 2 && m_camera.zoom().pixels > 2)
            m_last.states = std::make_shared<Samples>(m_renderer.samples());
        if (std::exchange(m_needsTally, false) || hasMoved)
            point = tally(simulation, status);
    }
    status.population = m_last.status.population;
    status.bounds = m_last.status.bounds;
    status.showsStateColors = m_coloring ? m_coloring == Coloring::States : m_last.status.showsStateColors;
    m_last.status.showsStateColors = status.showsStateColors;

    const std::lock_guard lock(m_mailbox.mutex);
    if (point)
        m_mailbox.tallies.push_back(*point);
    return !std::exchange(m_mailbox.frame, Frame{m_last.image, m_last.camera, status, m_last.states});
}

} // namespace rainbow
