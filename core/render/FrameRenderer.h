#pragma once

#include "core/base/ThreadTeam.h"
#include "core/model/Rule.h"
#include "core/render/Camera.h"
#include "core/render/Shading.h"

#include <QImage>

namespace rainbow {

/// How a world is drawn. None of it changes the world.
struct Look {
    static constexpr int leastGridPixels = 8;

    Color background = black;
    int afterImages = 0;
    bool showsGrid = false;
    bool isTransparent = false;

    bool hasGridAt(Zoom zoom) const { return showsGrid && zoom.pixels >= leastGridPixels; }
    /// Of the line after column or row `index`; every tenth is stronger.
    QRgb gridColor(Coord index) const;
    friend bool operator==(const Look &, const Look &) = default;
};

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
    /// Calls visit(pixel of the first sample, first sample, colours) for each row of samples in the picture.
    void forEachRow(const std::function<void(QPoint, Point, std::span<const QRgb>)> &visit) const;

    const Samples &traces() const { return m_traces; }
    void setTraces(Samples traces) { m_traces = std::move(traces); }

private:
    Viewport viewportToKeep() const;
    void updateTraces(const Viewport &viewport);
    Rect visiblePartOfRow(Coord row) const;
    void shade(const Rect &part, QRgb *colors) const;
    void paintRow(Coord row, uchar *bits, qsizetype stride, std::vector<QRgb> &scratch) const;

    ThreadTeam m_team;
    Camera m_camera;
    Rule m_rule;
    Look m_look;
    Samples m_samples;
    Samples m_before;
    Samples m_traces;
    Samples m_projected; ///< m_traces in the viewport of m_samples, when that differs.
};

} // namespace rainbow
