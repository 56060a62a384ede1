#include "ui/soups/PresetPicture.h"

#include "core/ancestry/LookOfRun.h"
#include "core/render/Shot.h"

namespace rainbow {

QImage pictureOfPreset(const Preset &preset, QSize size, Task *task)
{
    const Point view{size.width() / preset.cellPixels + 1, size.height() / preset.cellPixels + 1};
    PatternFile file;
    // A thin soup may leave so small a view empty.
    for (std::uint64_t seed = 3; file.world.cells.isEmpty(); ++seed)
        file = preset.open(view, seed);
    const Look look = Look::of(file.appearance);
    const auto automaton = orThrow(makeAutomaton(Engine::Auto, file.world, {1}));
    if (look.exposure > 0)
        automaton->beginExposure({});
    advanceOrThrow(*automaton, preset.thumbnailGeneration, task);
    const World later = automaton->world();

    Camera camera;
    camera.resize(size);
    camera.setStaggered(later.rule.isHexagonal());
    camera.zoomAbout({}, {preset.cellPixels, 0});
    camera.centerOn(preset.pattern.isEmpty() || later.rule.grid().isFinite() ? Rect{0, 0, 1, 1}
                                                                             : file.world.cells.bounds());
    return pictureInLook({{file.world, later}, {1}}, automaton->exposure(), camera, look, task);
}

QImage pictureOfLesson(const Lesson &lesson, QSize size, Task *task)
{
    const auto automaton = orThrow(makeAutomaton(Engine::Auto, lesson.thumbnailWorld, {1}));
    advanceOrThrow(*automaton, lesson.thumbnailGeneration, task);
    return thumbnail(automaton->world(), size, Look::of(lessonAppearance()));
}

} // namespace rainbow
