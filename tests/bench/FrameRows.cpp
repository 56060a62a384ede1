#include "core/ancestry/SolidOfRun.h"
#include "core/choice/EngineChoice.h"
#include "core/library/Presets.h"
#include "core/model/Keywords.h"
#include "core/render/FrameRenderer.h"
#include "core/render/NamedLooks.h"
#include "core/render/SolidView.h"
#include "tests/bench/Rows.h"

#include <QElapsedTimer>
#include <QPainter>
#include <QThread>

namespace rainbow::bench {
namespace {

/// The median, over some steps, of what the worker and then the window do for one frame.
double millisecondsForFrame(Automaton &automaton, Zoom zoom, const Look &look)
{
    Camera camera;
    camera.resize({1920, 1080});
    camera.zoomAbout(camera.middle(), zoom);
    camera.centerOn({0, 0, 1, 1});

    const auto sampler = [&](const Viewport &view, Samples &samples) { automaton.sample(view, samples); };
    FrameRenderer renderer(QThread::idealThreadCount());
    QImage frame;
    QImage screen(camera.size(), QImage::Format_RGB32);
    std::vector<double> times;
    for (int step = 0; step < 21; ++step) {
        orThrow(automaton.advance(1));
        QElapsedTimer timer;
        timer.start();
        renderer.setExposure(automaton.exposure());
        renderer.capture(sampler, camera, automaton.rule(), look, FrameRenderer::Since::Step);
        renderer.paint(frame);
        QPainter(&screen).drawImage(0, 0, frame);
        times.push_back(timer.nsecsElapsed() * 1e-6);
    }
    return median(times);
}

World underWay(const World &world)
{
    const auto automaton = orThrow(makeAutomaton(Engine::Auto, world, {}));
    orThrow(automaton->advance(50));
    return automaton->world();
}

void addLookRows(Report &report)
{
    report.row("Frame, 1920×1080, of the first screen in each built-in look", [&] {
        const Preset &first = presets().front();
        const World world = first.open({1920 / first.cellPixels, 1080 / first.cellPixels}, 1).world;
        for (const NamedLook &named : builtInLooks()) {
            const Look look = Look::of(named.appearance);
            const auto automaton = orThrow(makeAutomaton(Engine::Auto, world, {}));
            if (look.exposure > 0)
                automaton->beginExposure({});
            orThrow(automaton->advance(50));
            report.atMost(named.name, millisecondsForFrame(*automaton, {first.cellPixels, 0}, look), 16,
                          " ms");
        }
    });
    report.row("Solid, 1920×1080, of 200 generations of a 200×200 soup", [&] {
        const Rect area = Rect::centered(200, 200);
        const World world{Soup{area, 0.35}.cells(), orThrow(Rule::parse("B3/S23:T200,200"))};
        SolidView view{std::make_shared<Solid>(solidOfRun({{world}}, area, 0, 200, nullptr))};
        QImage screen(1920, 1080, QImage::Format_RGB32);
        constexpr int frames = 72;
        QElapsedTimer timer;
        timer.start();
        for (int frame = 0; frame < frames; ++frame) {
            view.turn += 360.0 / frames;
            QPainter(&screen).drawImage(0, 0, view.paint(screen.size(), {}, 1, QThread::idealThreadCount()));
        }
        report.atLeast("turning", frames * 1e9 / timer.nsecsElapsed(), 20, " a second");
    });
}

} // namespace

World largeColorSoup()
{
    return {Soup{{-2048, -2048, 4096, 4096}}.cells(), Rule()};
}

void addFrameRows(Report &report)
{
    addLookRows(report);
    report.row("Frame, 1920×1080, of a 4096² colour soup, with grid and after-images", [&] {
        const World world = underWay(largeColorSoup());
        for (const Zoom zoom :
             std::vector<Zoom>{{32, 0}, {8, 0}, {2, 0}, {1, 0}, {1, 1}, {1, 2}, {1, 4}, {1, 8}}) {
            const auto automaton = orThrow(makeAutomaton(Engine::Auto, world, {}));
            report.atMost("zoom " + zoom.toString(),
                          millisecondsForFrame(*automaton, zoom, {.afterImages = 16, .showsGrid = true}), 8,
                          " ms");
        }
    });
    report.row("Frame, 1920×1080, of the first screen", [&] {
        const Preset &first = presets().front();
        const PatternFile file = first.open({1920 / first.cellPixels, 1080 / first.cellPixels}, 1);
        const auto automaton = orThrow(makeAutomaton(Engine::Auto, underWay(file.world), {}));
        report.atMost("as it opens",
                      millisecondsForFrame(*automaton, {first.cellPixels, 0}, Look::of(file.appearance)), 8,
                      " ms");
    });
    report.row("Frame, 1920×1080, in each look with full glow, at its slowest zoom", [&] {
        const World world = underWay(largeColorSoup());
        for (const QString &word : allWords<CellShape>()) {
            const Look look{.afterImages = 16,
                            .showsGrid = true,
                            .shape = fromWord<CellShape>(word).value(),
                            .glow = Appearance::mostGlow};
            const auto automaton = orThrow(makeAutomaton(Engine::Auto, world, {}));
            std::map<double, QString> zooms;
            for (const Zoom zoom : std::vector<Zoom>{{32, 0}, {8, 0}, {4, 0}, {3, 0}, {2, 0}, {1, 0}, {1, 2}})
                zooms[millisecondsForFrame(*automaton, zoom, look)] = zoom.toString();
            report.atMost(word + ", " + zooms.rbegin()->second, zooms.rbegin()->first, 16, " ms");
        }
    });
}

} // namespace rainbow::bench
