#include "ui/document/ScriptedOpening.h"

#include "core/render/Lettering.h"

namespace rainbow {
namespace {

Point cameraOriginOf(const PatternFile &file)
{
    return (file.frame.isEmpty() ? file.world.cells.bounds() : file.frame).center();
}

std::optional<Camera> firstCamera(const ViewerScript::View &view, const PatternFile &file, double pixelRatio)
{
    if (!view.x && !view.y && !view.zoom)
        return {};
    const Rect cells = file.world.cells.bounds();
    const Point origin = cameraOriginOf(file);
    const auto along = [](std::optional<double> offset, Coord from, Coord otherwise) {
        return offset ? clampCoord(Wide{from} + std::llround(*offset)) : otherwise;
    };
    Camera camera;
    camera.setStaggered(file.world.rule.isHexagonal());
    const Zoom fitting =
        Camera::zoomToFit(cells.grown(4), QSize(800, 600) * pixelRatio, camera.isStaggered());
    camera.zoomAbout(
        {}, nearestZoom(view.zoom ? *view.zoom * pixelRatio : std::min(pixelsPerCell(fitting), 32.0)));
    camera.centerOn(
        {along(view.x, origin.x, cells.center().x), along(view.y, origin.y, cells.center().y), 1, 1});
    return camera;
}

} // namespace

Speed Tour::appliedTo(Speed speed) const
{
    const auto at = [this](std::optional<Generation> elapsed) {
        return isOn && elapsed ? std::optional(start + *elapsed) : std::nullopt;
    };
    speed.stopAt = at(script.stop);
    speed.loopAt = at(script.loop);
    return speed;
}

Zoom nearestZoom(double wanted)
{
    const auto error = [wanted](int level) {
        return std::abs(std::log(pixelsPerCell(Zoom::atLevel(level)) / wanted));
    };
    int level = Zoom::minLevel;
    while (level < Zoom::maxLevel && error(level + 1) < error(level))
        ++level;
    return Zoom::atLevel(level);
}

Opening asScripted(Opening opening, const PatternFile &file, double pixelRatio)
{
    const ViewerScript script = ViewerScript::of(file.notes.comments);
    if (!opening.camera) {
        opening.camera = firstCamera(script.views.front(), file, pixelRatio);
        opening.runs = opening.runs || script.starts;
    }
    const Generation start = (file.history ? file.history->start : file.world).generation;
    opening.prepare = [script, start, origin = cameraOriginOf(file),
                       more = opening.prepare](Document &document) {
        Tour &tour = document.state<Tour>();
        tour = {script, start, script.viewAt(0), true, origin};
        Speed speed = tour.appliedTo(document.speed());
        speed.stepsPerSecond = script.stepsPerSecond.value_or(speed.stepsPerSecond);
        speed.step = script.step.value_or(speed.step);
        document.setSpeed(speed);
        Look look = document.look();
        look.showsGrid = script.showsGrid.value_or(look.showsGrid);
        document.setLook(look);
        if (more)
            more(document);
    };
    return opening;
}

} // namespace rainbow
