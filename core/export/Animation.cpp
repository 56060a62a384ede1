#include "core/export/Animation.h"

#include "core/export/FrameSink.h"
#include "core/export/PngSequenceSink.h"
#include "core/formats/FormatTable.h"
#include "core/formats/io/Disk.h"
#include "core/model/ValueText.h"
#include "core/render/Shot.h"

namespace rainbow {
namespace {

/// One of the several times that a recording is run, for the progress.
struct Pass {
    Task *task = nullptr;
    int index = 0;
    int count = 1;
};

void forEachFrame(const Recording &recording, Pass pass, const std::function<void(const Automaton &)> &visit)
{
    const auto automaton = orThrow(makeAutomaton(recording.engine, recording.start, recording.resources));
    const Monitor monitor = [&](const Progress &) { return !pass.task || !pass.task->isCancelled(); };
    visit(*automaton);
    for (Generation done = 0; done < recording.generations;) {
        const Generation step = std::min(recording.step, recording.generations - done);
        orThrow(ErrorKind::Limit, automaton->advance(step, monitor));
        done += step;
        Task::report(pass.task, pass.index + static_cast<double>(done) / recording.generations, pass.count);
        visit(*automaton);
    }
}

void captureFrames(const Recording &recording, const Camera &camera, Pass pass, FrameRenderer &renderer,
                   const std::function<void()> &captured)
{
    auto since = FrameRenderer::Since::Jump;
    forEachFrame(recording, pass, [&](const Automaton &automaton) {
        renderer.capture([&](const Viewport &view, Samples &samples) { automaton.sample(view, samples); },
                         camera, automaton.rule(), recording.look,
                         std::exchange(since, FrameRenderer::Since::Step));
        captured();
    });
}

Rect areaOf(const Recording &recording, Pass pass)
{
    Rect area;
    if (!recording.start.rule.grid().isFinite())
        forEachFrame(recording, pass,
                     [&](const Automaton &automaton) { area = area.united(automaton.bounds()); });
    return wholeArea(recording.start.rule, area);
}

std::unique_ptr<FrameSink> makeSink(const Destination &destination, const Recording &recording)
{
    if (!isAnimationPath(destination.path))
        throw Failure(Tr::tr("the name must end in one of %1").arg(extensionList(Purpose::Animation)));
    if (recording.generations / recording.step > Recording::maxFrames)
        throw Failure(ErrorKind::Limit, Tr::tr("an animation has at most %1 frames; use a larger step")
                                            .arg(grouped(Recording::maxFrames)));
    const std::optional<Format> format = formatOfPath(destination.path, Purpose::Animation);
    if (format == Format::Gif)
        return makeGifSink(destination, recording.framesPerSecond, recording.look.background);
    if (format == Format::Mp4)
        return makeMp4Sink(destination, recording.framesPerSecond);
    return makePngSequenceSink(destination);
}

} // namespace

bool isAnimationPath(const QString &path)
{
    const std::optional<Format> format = formatOfPath(path, Purpose::Animation);
    return format == Format::PngFrames ? isPngSequencePath(path) : format.has_value();
}

Outcome<> checkAnimation(const QString &path, const Recording &recording)
{
    return attemptOn(path, [&] { makeSink(path, recording); });
}

Outcome<> writeAnimation(const Destination &destination, const Recording &recording, Task *task)
{
    return attemptOn(destination.path, [&] {
        const std::unique_ptr<FrameSink> sink = makeSink(destination, recording);
        Pass pass{task, 0, 1 + (recording.camera ? 0 : 1) + (sink->studiesFirst() ? 1 : 0)};
        std::optional<Camera> camera = recording.camera;
        if (!camera) {
            const Rect area = areaOf(recording, pass);
            const bool isStaggered = recording.start.rule.isHexagonal();
            camera =
                Camera::covering(area, recording.zoom.value_or(defaultZoom(area, isStaggered)), isStaggered);
            ++pass.index;
        }
        FrameRenderer renderer(recording.resources.withDefaults().threads);
        QImage frame;
        const auto play = [&](void (FrameSink::*take)(const QImage &)) {
            captureFrames(recording, *camera, pass, renderer, [&] {
                renderer.paint(frame);
                (*sink.*take)(frame);
            });
            ++pass.index;
        };
        if (sink->studiesFirst())
            play(&FrameSink::study);
        play(&FrameSink::add);
        sink->finish();
    });
}

Samples afterImagesOf(const Recording &recording)
{
    FrameRenderer renderer;
    captureFrames(recording, recording.camera.value(), {}, renderer, [] {});
    return renderer.traces();
}

} // namespace rainbow
