#include "core/export/Recording.h"

#include "core/model/ValueText.h"
#include "core/render/Shot.h"

namespace rainbow {

Camera Framing::cameraFor(const Rect &area, bool isStaggered) const
{
    if (!size)
        return Camera::covering(area, zoom.value_or(defaultZoom(area, isStaggered)), isStaggered);
    Camera camera = Camera::fitting(area, *size, isStaggered, fills);
    if (zoom) {
        camera.zoomAbout(camera.middle(), *zoom);
        camera.centerOn(area);
    }
    return camera;
}

void Recording::checkFrameCount(Generation count)
{
    if (count > maxFrames)
        throw Failure(
            ErrorKind::Limit,
            Tr::tr("an animation has at most %1 frames; use a larger step").arg(grouped(maxFrames)));
}

Rect withRoomFor(const Look &look, const Rect &content)
{
    constexpr Coord glowCells = 5;
    return look.glow > 0 && !content.isEmpty() ? content.grown(glowCells) : content;
}

} // namespace rainbow
