#include "core/render/Shot.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/render/Lettering.h"

#include <QLinearGradient>
#include <QPainter>
#include <QThread>

namespace rainbow {

namespace {

/// All of it; or its beginning, if it is so long and thin that it would be a mere line.
Rect legiblePartOf(Rect area, QSize room)
{
    constexpr int leastBreadth = 8;
    const auto isMereLine = [](Coord length, Coord breadth, int pixels) {
        return length > pixels / 2 && Wide{breadth} * pixels < Wide{leastBreadth} * length;
    };
    const auto shortened = [](Coord length, Coord breadth, int pixels) {
        return static_cast<Coord>(std::min<Wide>(length, std::max<Wide>(Wide{breadth} * 3, pixels / 3)));
    };
    if (area.width >= area.height && isMereLine(area.width, area.height, room.width()))
        area.width = shortened(area.width, area.height, room.width());
    else if (area.width < area.height && isMereLine(area.height, area.width, room.height()))
        area.height = shortened(area.height, area.width, room.height());
    return area;
}

/// Shows that there is more beyond the edge at `end`.
void fadeOut(QImage &image, QPoint end, Color background)
{
    QLinearGradient fade({}, end);
    fade.setColorAt(0.7, QColor::fromRgba(background));
    fade.setColorAt(1, QColor(background));
    QPainter(&image).fillRect(image.rect(), fade);
}

} // namespace

void captureShot(FrameRenderer &renderer, const Shot &shot)
{
    if (shot.solid)
        return;
    renderer.setTraces(shot.traces);
    renderer.setExposure(shot.exposure);
    renderer.capture(shot.file.world.cells, shot.camera, shot.file.world.rule,
                     shot.look.forWorld(shot.file.world));
}

QImage paintShot(FrameRenderer &renderer, const Shot &shot)
{
    if (shot.solid) {
        const QSize size = shot.camera.size();
        const int fineness = qint64{size.width()} * size.height() > 4'000'000 ? 2 : 3;
        return shot.solid->paint(size, shot.look, fineness, QThread::idealThreadCount());
    }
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
    const Rect whole = world.cells.isEmpty() ? Rect{0, 0, 1, 1} : world.cells.bounds();
    const Rect area = legiblePartOf(whole, size * 0.9);
    Camera camera;
    camera.resize(size);
    camera.setStaggered(world.rule.isHexagonal());
    Zoom zoom = Camera::zoomToFit(area, size * 0.9, camera.isStaggered());
    zoom.pixels = std::min(zoom.pixels, std::max(size.height() / 7, 1));
    camera.zoomAbout({}, zoom);
    // The end of a pattern that lies askew is not in the middle of its box.
    camera.centerOn(area == whole ? area : cropped(world.cells, area).bounds());
    QImage image = renderShot({{world}, camera, look.forPreview()});
    if (area != whole)
        fadeOut(image, area.width < whole.width ? QPoint(size.width(), 0) : QPoint(0, size.height()),
                look.background);
    return image;
}

} // namespace rainbow
