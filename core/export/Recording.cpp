#include "core/export/Recording.h"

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

Rect withRoomFor(const Look &look, const Rect &content)
{
    constexpr Coord glowCells = 5;
    return look.glow > 0 && !content.isEmpty() ? content.grown(glowCells) : content;
}

} // namespace rainbow
