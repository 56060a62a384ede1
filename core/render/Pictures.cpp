#include "core/render/Pictures.h"

#include "core/formats/Screenshot.h"
#include "core/formats/io/Files.h"
#include "core/render/Svg.h"

#include <QBuffer>
#include <QImageWriter>

namespace rainbow {
namespace {

void aim(FrameRenderer &renderer, const Shot &shot)
{
    renderer.setTraces(shot.traces);
    renderer.capture(shot.file.world.cells, shot.camera, shot.file.world.rule, shot.look);
}

} // namespace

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
    aim(renderer, shot);
    return renderer.paint();
}

QImage thumbnail(const World &world, QSize size, Color background)
{
    const Rect area = world.cells.isEmpty() ? Rect{0, 0, 1, 1} : world.cells.bounds();
    Camera camera;
    camera.resize(size);
    camera.setStaggered(world.rule.isHexagonal());
    Zoom zoom = Camera::zoomToFit(area, size * 0.9, camera.isStaggered());
    zoom.pixels = std::min(zoom.pixels, std::max(size.height() / 7, 1));
    camera.zoomAbout({}, zoom);
    camera.centerOn(area);
    return renderShot({{world}, camera, {background}});
}

QByteArray encodeImage(const QImage &image, const char *format)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, format);
    if (writer.format() == "jpeg")
        writer.setQuality(95);
    if (!writer.write(image))
        throw Failure(Tr::tr("cannot be written: %1").arg(writer.errorString()));
    return buffer.data();
}

bool isPicturePath(const QString &path)
{
    return QStringList{"png", "jpg", "jpeg", "svg"}.contains(extensionOf(path));
}

Result<QStringList> writePicture(const QString &path, const Shot &shot, Task *task)
{
    return attemptOn(path, [&] {
        if (!isPicturePath(path))
            throw Failure(Tr::tr("the name must end in .png, .jpg or .svg"));
        const QString extension = extensionOf(path);
        AtomicFile file(path);
        FrameRenderer renderer;
        Shot possible = shot;
        possible.look.isTransparent = shot.look.isTransparent && !extension.startsWith("jp");
        aim(renderer, possible);
        Task::report(task, 1, 4);
        QStringList warnings;
        if (extension == "svg") {
            writeSvg(renderer, possible, file, task);
        } else {
            QImage image = renderer.paint();
            if (extension == "png" && !embedWorld(image, shot.file))
                warnings << aboutFile(
                    path, Tr::tr("the world is too large to embed, so this picture cannot be opened as one"));
            Task::report(task, 2, 4);
            file.write(encodeImage(image, extension == "png" ? "png" : "jpeg"));
        }
        Task::report(task, 4, 4);
        file.commit();
        return warnings;
    });
}

} // namespace rainbow
