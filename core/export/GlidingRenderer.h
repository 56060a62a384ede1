#pragma once

#include "core/export/CameraMove.h"
#include "core/render/FrameRenderer.h"

#include <list>

namespace rainbow {

/// Makes frames from any Viewpoint. Cells are drawn only at whole pixels, so it draws at one of a few
/// closer zooms, and resamples that. Glow and shapes differ a little from one of those zooms to the next,
/// and so the next is faded in.
class GlidingRenderer
{
public:
    using Capture = std::function<void(FrameRenderer &, const Camera &, FrameRenderer::Since)>;
    using Paint = std::function<void(FrameRenderer &, const Camera &, QImage &)>;

    /// Of `camera`, only the size and the stagger count. The ends of `move` are drawn at their own zooms.
    GlidingRenderer(const Camera &camera, const CameraMove &move, int threads, Samples traces);

    /// The scale of `view` must lie between those of the move's ends.
    void capture(const Viewpoint &view, FrameRenderer::Since since, const Capture &captureWith);
    QImage paint(const Paint &paintWith);
    const Samples &traces() const
    {
        return m_layers.empty() ? m_firstTraces : m_layers.front().renderer.traces();
    }

private:
    struct Layer {
        explicit Layer(int threads) : renderer(threads) {}

        FrameRenderer renderer;
        Camera camera;
        QRectF part; ///< Of the camera's picture.
        QImage image;
    };

    void aim(Layer &layer, Zoom zoom, const Viewpoint &view) const;

    Camera m_camera;
    int m_threads;
    Samples m_firstTraces;
    std::vector<Zoom> m_zooms;  ///< From the furthest, each at most twice the last.
    std::list<Layer> m_layers;  ///< One, or two while the closer fades in.
    unsigned m_closerShare = 0; ///< In 256ths.
};

} // namespace rainbow
