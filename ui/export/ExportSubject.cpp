#include "ui/export/ExportSubject.h"

#include "core/render/Lettering.h"

namespace rainbow {
namespace {

Viewpoint viewpointOf(const CameraAim &aim, const Camera &still)
{
    Viewpoint view = Viewpoint::of(still).movedBy(aim.offset);
    view.scale = std::clamp(view.scale * aim.magnification, Viewpoint::leastScale, Viewpoint::mostScale);
    return view;
}

} // namespace

Rect ExportSubject::area(const ExportChoices &choices) const
{
    const World &world = view.file.world;
    if (choices.area == ExportChoices::Area::Whole)
        return wholeArea(
            world.rule,
            withRoomFor(view.labels, world.generation,
                        withRoomFor(view.look, world.cells.bounds().united(view.exposure.bounds()))));
    if (choices.area == ExportChoices::Area::Selection)
        return selection;
    const Rect visible = view.camera.visibleCells();
    const Rect onGrid = visible.intersected(world.rule.grid().rect());
    return onGrid.isEmpty() ? visible : onGrid;
}

Zoom ExportSubject::zoom(const ExportChoices &choices) const
{
    if (choices.size.zoomLevel)
        return Zoom::atLevel(*choices.size.zoomLevel);
    if (choices.area == ExportChoices::Area::View)
        return view.camera.zoom();
    const int fitting = defaultZoom(area(choices), view.camera.isStaggered()).level();
    return Zoom::atLevel(std::min(fitting, isAnimated(choices.use) ? 11 : 15));
}

Framing ExportSubject::framing(const ExportChoices &choices) const
{
    if (choices.size.shape == SizeChoice::byZoom)
        return {.zoom = zoom(choices)};
    // A world that was made in this shape fills it, though the cells may not divide it evenly.
    const Rect shown = area(choices);
    const QSize size = choices.size.pixels;
    const double stretch = 1.0 * shown.width * size.height() / shown.height / size.width();
    const bool isItsShape = view.file.world.rule.grid().rect() == shown && std::abs(stretch - 1) < 0.02;
    return {.size = size, .fills = choices.fills || isItsShape};
}

Camera ExportSubject::cameraFor(const ExportChoices &choices) const
{
    Framing chosen = framing(choices);
    const Rect shown = area(choices);
    const Camera camera = chosen.cameraFor(shown, view.camera.isStaggered());
    const Rect cells = view.file.world.cells.bounds();
    // A pattern that the view shows whole, such as a name, is not cut to fill another shape.
    const bool isSeenWhole =
        choices.area == ExportChoices::Area::View && !cells.isEmpty() && shown.contains(cells.grown(1));
    if (!chosen.fills || !isSeenWhole || camera.visibleCells().contains(cells.grown(1)))
        return camera;
    chosen.fills = false;
    const Coord margin = std::max(cells.width, cells.height) / 12 + 1;
    return chosen.cameraFor(cells.grown(margin), view.camera.isStaggered());
}

Shot ExportSubject::shot(const ExportChoices &choices) const
{
    Shot shot = view;
    const Framing chosen = framing(choices);
    const bool isAsOnCanvas = choices.area == ExportChoices::Area::View && chosen.zoom == view.camera.zoom();
    if (view.solid)
        shot.camera = Camera::fitting({0, 0, 1, 1}, chosen.size.value_or(view.camera.size()), false);
    else if (!isAsOnCanvas)
        shot.camera = cameraFor(choices);
    shot.look.marksOutside = !chosen.size;
    shot.look.showsGrid = choices.showsGrid;
    shot.look.afterImages = choices.showsAfterImages ? view.look.afterImages : 0;
    shot.look.isTransparent =
        choices.isTransparent && !isAnimated(choices.use) && choices.format != Format::Jpeg;
    shot.dotsPerInch = choices.size.dotsPerInch;
    return shot;
}

Recording ExportSubject::recording(const ExportChoices &choices) const
{
    const Shot first = shot(choices);
    Recording recording{.start = first.file.world,
                        .generations = choices.generations,
                        .step = choices.step,
                        .framesPerSecond = choices.framesPerSecond,
                        .look = first.look,
                        .camera = first.camera,
                        .framing = framing(choices),
                        .loops = choices.loops && choices.motion == ExportChoices::Motion::Still,
                        .traces = first.traces,
                        .resources = resources,
                        .labels = first.labels};
    recording.exposure = first.exposure;
    const bool canHold = !recording.loops && choices.format != Format::PngFrames;
    recording.holdsStart = choices.holdsStart && canHold;
    recording.holdsEnd = choices.holdsEnd && canHold;
    if (choices.movesBetweenViews())
        recording.move = {viewpointOf(choices.aims[0], first.camera),
                          viewpointOf(choices.aims[1], first.camera)};
    else if (choices.area == ExportChoices::Area::Whole)
        recording.camera.reset();
    if (choices.motion == ExportChoices::Motion::Track)
        recording.track = track;
    if (choices.use == ExportUse::Post)
        recording.maxBytes = qRound64(choices.megabytes * 1e6);
    return recording;
}

} // namespace rainbow
