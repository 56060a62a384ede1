#pragma once

#include "core/simulation/ViewRenderer.h"

#include <QDeadlineTimer>

namespace rainbow {

/// Leaves the worker's status, a frame for each view and the tallies in the mailbox.
class Publisher
{
public:
    explicit Publisher(Mailbox &mailbox) : m_mailbox(mailbox) {}

    void setView(ViewId id, const Camera &camera, const Look &look);
    void removeView(ViewId id) { m_views.erase(id); }
    void setThreads(int threads) { m_threads = threads; }
    void note(Simulation::Jump jump);
    void dropSpareImages();
    /// Returns whether the mailbox was empty, and so needs announcing. Without `withPicture`, only the status
    /// is new.
    bool publish(const Simulation &simulation, Status status, bool withPicture);
    /// Empty if there is no such view.
    Samples tracesOf(ViewId id) const { return m_views.contains(id) ? m_views.at(id).traces() : Samples(); }
    /// As of the last picture.
    Population population() const { return m_population; }

private:
    void render(const Simulation &simulation, bool hasMoved);
    Tally tally(const Simulation &simulation, const Status &status);

    Mailbox &m_mailbox;
    std::map<ViewId, ViewRenderer> m_views;
    int m_threads = 1;
    std::optional<Coloring> m_coloring; ///< As decided for this world. Running does not change it.

    // As of the last picture.
    Generation m_generation = 0;
    Population m_population = 0;
    Rect m_bounds;
    bool m_showsStateColors = false;

    bool m_needsTally = true;
    bool m_startsAfresh = true;
    ColorMix m_mix;
    QDeadlineTimer m_nextMix;
};

} // namespace rainbow
