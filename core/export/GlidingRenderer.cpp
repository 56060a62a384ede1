#include "core/export/GlidingRenderer.h"

#include "core/export/Resampling.h"
#include "core/render/Lettering.h"

#include <cmath>

namespace rainbow {
namespace {

/// For the error in a scale that is meant to be whole.
constexpr double scaleSlack = 1 + 1e-9;

Zoom zoomAtLeast(double scale)
{
    if (scale > 0.5 * scaleSlack)
        return {static_cast<int>(std::ceil(scale / scaleSlack)), 0};
    return {1, static_cast<int>(std::log2(scaleSlack / scale))};
}

} // namespace

GlidingRenderer::GlidingRenderer(const Camera &camera, const CameraMove &move, int threads, Samples traces)
    : m_camera(camera), m_threads(threads), m_firstTraces(std::move(traces))
{
    const Zoom closest = zoomAtLeast(std::max(move.from.scale, move.to.scale));
    Zoom zoom = zoomAtLeast(std::min(move.from.scale, move.to.scale));
    for (; pixelsPerCell(zoom) < pixelsPerCell(closest); zoom = zoomAtLeast(2 * pixelsPerCell(zoom)))
        m_zooms.push_back(zoom);
    m_zooms.push_back(closest);
}

void GlidingRenderer::capture(const Viewpoint &view, FrameRenderer::Since since, const Capture &captureWith)
{
    const auto closer = std::find_if(m_zooms.begin(), m_zooms.end() - 1, [&](Zoom zoom) {
        return pixelsPerCell(zoom) * scaleSlack >= view.scale;
    });
    std::vector<Zoom> wanted{*closer};
    if (closer != m_zooms.begin()) {
        // The further zoom is enlarged, and so must be gone before it looks soft.
        const double further = pixelsPerCell(*(closer - 1));
        const double gone = std::min(1.3 * further, pixelsPerCell(*closer));
        m_closerShare = std::lround(256 * (view.scale - further) / (gone - further));
        if (m_closerShare < 256)
            wanted.insert(wanted.begin(), *(closer - 1));
    }

    // The layers that go on come first, since a new one takes its after-images from them.
    const auto isWanted = [&](const Layer &layer) {
        return std::ranges::count(wanted, layer.camera.zoom()) > 0;
    };
    const bool anyGoesOn = std::ranges::any_of(m_layers, isWanted);
    if (anyGoesOn)
        m_layers.remove_if(std::not_fn(isWanted));
    else if (m_layers.size() > 1)
        m_layers.pop_back();
    for (Layer &layer : m_layers) {
        const Zoom zoom = anyGoesOn ? layer.camera.zoom() : wanted.front();
        aim(layer, zoom, view);
        captureWith(layer.renderer, layer.camera, since);
        std::erase(wanted, zoom);
    }
    for (const Zoom zoom : wanted) {
        Samples inherited = traces();
        Layer &layer = m_layers.emplace_back(m_threads);
        layer.renderer.setTraces(std::move(inherited));
        aim(layer, zoom, view);
        captureWith(layer.renderer, layer.camera,
                    since == FrameRenderer::Since::Step ? FrameRenderer::Since::Nothing : since);
    }
    m_layers.sort([](const Layer &a, const Layer &b) {
        return pixelsPerCell(a.camera.zoom()) < pixelsPerCell(b.camera.zoom());
    });
}

void GlidingRenderer::aim(Layer &layer, Zoom zoom, const Viewpoint &view) const
{
    Camera camera = m_camera;
    camera.zoomAbout({}, zoom);
    camera.centerOn({view.cell.x, view.cell.y, 1, 1});
    QRectF part({}, QSizeF(m_camera.size()) * pixelsPerCell(zoom) / view.scale);
    part.moveCenter(view.pixelOn(camera));
    const QRect drawn = part.toAlignedRect().adjusted(-1, -1, 1, 1);
    layer.camera = camera.cutOut(drawn, {});
    layer.part = part.translated(-drawn.topLeft());
}

QImage GlidingRenderer::paint(const Paint &paintWith)
{
    const auto pictureOf = [&](Layer &layer) {
        paintWith(layer.renderer, layer.camera, layer.image);
        return resampled(layer.image, layer.part, m_camera.size());
    };
    QImage frame = pictureOf(m_layers.front());
    if (m_layers.size() > 1)
        fadeTowards(frame, pictureOf(m_layers.back()), m_closerShare);
    return frame;
}

} // namespace rainbow
