#pragma once

#include "core/base/ThreadTeam.h"
#include "core/render/Glow.h"
#include "core/render/Marks.h"
#include "core/render/Shading.h"
#include "core/render/StateLooks.h"

#include <QImage>

namespace rainbow {

/// Makes every picture of a world: the canvas, exports, animations and thumbnails.
///
/// After-images are a layer of samples that stays as the last step left it, and is only projected onto the
/// view, so they keep to their cells under pan and zoom.
class FrameRenderer
{
public:
    using Sampler = std::function<void(const Viewport &, Samples &)>;
    /// What happened to the world since the last capture.
    enum class Since { Nothing, Step, Jump };

    explicit FrameRenderer(int threads = 1) : m_team(threads) {}
    void setThreads(int threads) { m_team.resize(threads); }

    void capture(const Sampler &sampler, const Camera &camera, const Rule &rule, const Look &look,
                 Since since);
    void capture(const Pattern &cells, const Camera &camera, const Rule &rule, const Look &look);

    /// Reuses the image's memory if its size is right and nothing else shares it.
    void paint(QImage &image);
    QImage paint();
    // For those who draw the capture by other means.
    /// Whether it is all whole squares with no glow, and so is described by forEachRow().
    bool isPlain() const { return m_masks->figures().arePlain() && m_look.glow == 0; }
    const Figures &figures() const { return m_masks->figures(); }
    Marks marks() const { return {{m_samples, m_inks}, figures(), m_camera, m_rule, m_look}; }
    const Glow *glow() const { return m_look.glow > 0 ? &m_glow : nullptr; }
    /// Calls visit(pixel of the first sample, first sample, colours) for each row of samples in the picture.
    void forEachRow(const std::function<void(QPoint, Point, std::span<const QRgb>)> &visit) const;

    /// Calls visit(pixel, icon) for each cell that is drawn as one. They lie over all else.
    void forEachIcon(const std::function<void(QPoint, const QImage &)> &visit) const;
    const Samples &samples() const { return m_samples; }
    const Samples &traces() const { return m_traces; }
    void setTraces(Samples traces) { m_traces = std::move(traces); }
    /// For the captures from now on, if their look has a long exposure.
    void setExposure(Pattern places) { m_exposure = std::move(places); }

private:
    Viewport viewportToKeep() const;
    void updateTraces(const Viewport &viewport);

    void shade(const Rect &part, bool isTransparent, QRgb *colors) const;
    void paintCells(QImage &image);
    void mixInks();
    void paintRow(Coord row, uchar *bits, qsizetype stride, std::vector<QRgb> &scratch) const;

    ThreadTeam m_team;
    Camera m_camera;
    Rule m_rule;
    Look m_look;
    Samples m_samples;
    std::optional<StateLooks> m_stateLooks;
    std::unique_ptr<FigureMasks> m_masks;
    std::vector<QRgb> m_inks;
    Glow m_glow;
    Samples m_before;
    Pattern m_exposure;
    Samples m_exposed; ///< In the viewport of m_samples, or empty.
    Samples m_traces;
    Samples m_projected; ///< m_traces in the viewport of m_samples, when that differs.
};

} // namespace rainbow
