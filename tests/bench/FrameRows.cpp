#include "core/choice/EngineChoice.h"
#include "core/render/FrameRenderer.h"
#include "tests/bench/Rows.h"

#include <QElapsedTimer>
#include <QPainter>
#include <QThread>

namespace rainbow::bench {
namespace {

/// The median, over some steps, of what the worker and then the window do for one frame.
double millisecondsForFrame(Automaton &automaton, Zoom zoom)
{
    Camera camera;
    camera.resize({1920, 1080});
    camera.zoomAbout(camera.middle(), zoom);
    camera.centerOn({0, 0, 1, 1});
    const Look look{.afterImages = 16, .showsGrid = true};
    const auto sampler = [&](const Viewport &view, Samples &samples) { automaton.sample(view, samples); };
    FrameRenderer renderer(QThread::idealThreadCount());
    QImage frame;
    QImage screen(camera.size(), QImage::Format_RGB32);
    std::vector<double> times;
    for (int step = 0; step < 21; ++step) {
        orThrow(automaton.advance(1));
        QElapsedTimer timer;
        timer.start();
        renderer.capture(sampler, camera, automaton.rule(), look, FrameRenderer::Since::Step);
        renderer.paint(frame);
        QPainter(&screen).drawImage(0, 0, frame);
        times.push_back(timer.nsecsElapsed() * 1e-6);
    }
    return median(times);
}

} // namespace

World largeColorSoup()
{
    return {Soup{{-2048, -2048, 4096, 4096}}.cells(), Rule()};
}

void addFrameRows(Report &report)
{
    report.row("Frame, 1920×1080, of a 4096² colour soup, with grid and after-images", [&] {
        const World world = largeColorSoup();
        for (const Zoom zoom :
             std::vector<Zoom>{{32, 0}, {8, 0}, {2, 0}, {1, 0}, {1, 1}, {1, 2}, {1, 4}, {1, 8}}) {
            const auto automaton = orThrow(makeAutomaton(Engine::Auto, world));
            orThrow(ErrorKind::Limit, automaton->advance(50));
            report.atMost("zoom " + zoom.toString(), millisecondsForFrame(*automaton, zoom), 8, " ms");
        }
    });
}

} // namespace rainbow::bench
