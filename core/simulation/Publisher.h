#pragma once

#include "core/simulation/Messages.h"

#include <QDeadlineTimer>

namespace rainbow {

/// Turns the worker's world into frames and tallies, and leaves them in the mailbox.
class Publisher
{
public:
    explicit Publisher(Mailbox &mailbox) : m_mailbox(mailbox) {}

    void setView(const Camera &camera, const Look &look);
    void setThreads(int threads) { m_renderer.setThreads(threads); }
    void note(Simulation::Jump jump);
    /// Keeps only the last picture and its after-images.
    void dropSpareImages() { m_images = {}; }
    /// Returns whether the mailbox was empty, and so needs announcing. Without `withPicture`, only the status
    /// is new.
    bool publish(const Simulation &simulation, Status status, bool withPicture);
    const Samples &traces() const { return m_renderer.traces(); }
    /// As of the last picture.
    Population population() const { return m_last.status.population; }

private:
    Tally tally(const Simulation &simulation, const Status &status);

    Mailbox &m_mailbox;
    FrameRenderer m_renderer;
    Camera m_camera;
    Look m_look;
    std::optional<Coloring> m_coloring; ///< As decided for this world. Running does not change it.

    std::array<QImage, 3> m_images; ///< One on the screen, one in the mailbox and one to paint.
    Frame m_last;
    FrameRenderer::Since m_since = FrameRenderer::Since::Jump;
    bool m_needsTally = true;
    bool m_startsAfresh = true;
    Generation m_shownGeneration = 0;
    ColorMix m_mix;
    QDeadlineTimer m_nextMix;
};

} // namespace rainbow
