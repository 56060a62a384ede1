#include "core/simulation/Publisher.h"

#include <QElapsedTimer>

namespace rainbow {

void Publisher::setView(ViewId id, const Camera &camera, const Look &look)
{
    if (!m_views.contains(id) || m_views.at(id).look().coloring != look.coloring)
        m_coloring.reset();
    m_views[id].setView(camera, look);
}

void Publisher::dropSpareImages()
{
    for (auto &[id, view] : m_views)
        view.dropSpareImages();
}

void Publisher::note(Simulation::Jump jump)
{
    using Jump = Simulation::Jump;
    if (jump >= Jump::Edit) {
        m_needsTally = true;
        m_coloring.reset();
    }
    for (auto &[id, view] : m_views) {
        if (jump >= Jump::Time)
            view.noteJump();
    }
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
    const Tally point{status.generation, status.population, m_mix, m_startsAfresh};
    m_startsAfresh = false;
    m_needsTally = false;
    return point;
}

void Publisher::render(const Simulation &simulation, bool hasMoved)
{
    for (auto &[id, view] : m_views) {
        if (!m_coloring)
            m_coloring = simulation.rule().law().styles() ? view.look().forWorld(simulation.world()).coloring
                                                          : Coloring::Inherited;
        m_showsStateColors = m_coloring == Coloring::States;
        view.setThreads(m_threads);
        view.render(simulation, *m_coloring, hasMoved);
    }
}

bool Publisher::publish(const Simulation &simulation, Status status, bool withPicture)
{
    const bool hasMoved = withPicture && m_generation != status.generation;
    if (withPicture) {
        m_generation = status.generation;
        render(simulation, hasMoved);
    }
    if (withPicture || simulation.isResting()) {
        m_population = simulation.population();
        m_bounds = simulation.bounds();
    }
    status.population = m_population;
    status.bounds = m_bounds;
    status.showsStateColors = m_showsStateColors;
    Update update{status};
    for (const auto &[id, view] : m_views)
        update.frames[id] = view.frame();
    std::optional<Tally> point;
    if (withPicture && (m_needsTally || hasMoved))
        point = tally(simulation, status);

    const std::scoped_lock lock(m_mailbox.mutex);
    if (point)
        m_mailbox.tallies.push_back(*point);
    const bool wasEmpty = !m_mailbox.update;
    m_mailbox.update = std::move(update);
    return wasEmpty;
}

} // namespace rainbow
