#include "core/ancestry/LookOfRun.h"

#include "core/render/FrameRenderer.h"

namespace rainbow {

QImage pictureInLook(const Past &past, const Pattern &exposure, const Camera &camera, const Look &look,
                     Task *task)
{
    const World &present = past.present();
    const Look decided = look.forWorld(present);
    FrameRenderer renderer;
    std::unique_ptr<Automaton> automaton;
    const Rect focus = camera.visibleCells().grown(Glow::reach(camera));
    const auto sampler = [&](const Viewport &view, Samples &samples) { automaton->sample(view, samples); };
    for (Generation at = std::max(past.earliest(), present.generation - look.afterImages);
         at <= present.generation; ++at) {
        if (!automaton || past.latestBefore(at).generation == at)
            automaton = past.replay(at, focus, present.generation, task);
        else
            advanceOrThrow(*automaton, 1, task);
        renderer.setExposure(at == present.generation ? exposure : Pattern());
        renderer.capture(sampler, camera, automaton->rule(), decided, FrameRenderer::Since::Step);
    }
    return renderer.paint();
}

} // namespace rainbow
