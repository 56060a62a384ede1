#include "core/simulation/ViewRenderer.h"

namespace rainbow {

void ViewRenderer::setView(const Camera &camera, const Look &look)
{
    m_camera = camera;
    m_look = look;
}

void ViewRenderer::render(const Simulation &simulation, Coloring coloring, bool hasMoved)
{
    const Rule &rule = simulation.rule();
    if (hasMoved && m_since == FrameRenderer::Since::Nothing)
        m_since = FrameRenderer::Since::Step;
    m_camera.setStaggered(rule.isHexagonal());
    Look look = m_look;
    look.coloring = coloring;
    m_renderer.setExposure(simulation.exposure());
    m_renderer.capture([&](const Viewport &view, Samples &samples) { simulation.sample(view, samples); },
                       m_camera, rule, look, m_since);
    m_since = FrameRenderer::Since::Nothing;

    const auto spare = std::ranges::find_if(
        m_images, [](const QImage &image) { return image.isNull() || image.isDetached(); });
    QImage &image = spare == m_images.end() ? m_images.front() : *spare;
    m_renderer.paint(image);
    m_frame = {image, m_camera};
    if (rule.states() > 2 && m_camera.zoom().pixels > 2)
        m_frame.states = std::make_shared<Samples>(m_renderer.samples());
}

} // namespace rainbow
