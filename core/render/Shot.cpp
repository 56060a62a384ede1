#include "core/render/Shot.h"
#include "core/render/Lettering.h"

namespace rainbow {

void captureShot(FrameRenderer &renderer, const Shot &shot)
{
    renderer.setTraces(shot.traces);
    renderer.capture(shot.file.world.cells, shot.camera, shot.file.world.rule,
                     shot.look.forWorld(shot.file.world));
}

QImage paintShot(FrameRenderer &renderer, const Shot &shot)
{
    QImage image = renderer.paint();
    drawLabels(image, shot.labels, shot.camera, shot.file.world.generation, shot.look.background);
    return image;
}

Rect wholeArea(const Rule &rule, const Rect &content)
{
    const Grid &grid = rule.grid();
    const Rect some = content.isEmpty() ? Rect{0, 0, 1, 1} : content;
    const Rect across = grid.width ? grid.rect() : some;
    const Rect down = grid.height ? grid.rect() : some;
    return {across.x, down.y, across.width, down.height};
}

Zoom defaultZoom(const Rect &area, bool isStaggered)
{
    constexpr int side = 1024;
    const Wide longest = std::max<Wide>(Wide{area.width} + (isStaggered ? area.height / 2 : 0), area.height);
    if (longest <= side)
        return {static_cast<int>((side + longest / 2) / longest), 0};
    return Camera::zoomToFit(area, QSize(side, side) * 1.45, isStaggered);
}

QImage renderShot(const Shot &shot)
{
    FrameRenderer renderer;
    captureShot(renderer, shot);
    return paintShot(renderer, shot);
}

QImage thumbnail(const World &world, QSize size, const Look &look)
{
    const Rect area = world.cells.isEmpty() ? Rect{0, 0, 1, 1} : world.cells.bounds();
    Camera camera;
    camera.resize(size);
    camera.setStaggered(world.rule.isHexagonal());
    Zoom zoom = Camera::zoomToFit(area, size * 0.9, camera.isStaggered());
    zoom.pixels = std::min(zoom.pixels, std::max(size.height() / 7, 1));
    camera.zoomAbout({}, zoom);
    camera.centerOn(area);
    return renderShot({{world}, camera, look.forPreview()});
}

} // namespace rainbow
