#pragma once

#include "core/simulation/Messages.h"

namespace rainbow {

/// Makes the frames of one view, on the worker's thread, and keeps that view's after-images.
class ViewRenderer
{
public:
    void setView(const Camera &camera, const Look &look);
    const Look &look() const { return m_look; }
    void setThreads(int threads) { m_renderer.setThreads(threads); }
    /// The next frame does not follow from the last.
    void noteJump() { m_since = FrameRenderer::Since::Jump; }
    /// Keeps only the last picture and its after-images.
    void dropSpareImages() { m_images = {}; }

    void render(const Simulation &simulation, Coloring coloring, bool hasMoved);
    const Frame &frame() const { return m_frame; }
    const Samples &traces() const { return m_renderer.traces(); }

private:
    FrameRenderer m_renderer;
    Camera m_camera;
    Look m_look;
    FrameRenderer::Since m_since = FrameRenderer::Since::Jump;
    std::array<QImage, 3> m_images; ///< One on the screen, one in the mailbox and one to paint.
    Frame m_frame;
};

} // namespace rainbow
