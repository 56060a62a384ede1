#pragma once

#include "core/export/PeriodMap.h"
#include "ui/canvas/CanvasLayers.h"

namespace rainbow {

/// Covers an oscillator with its period map, and has the legend in the canvas's corner.
class PeriodMapLayer : public CanvasLayer
{
public:
    using CanvasLayer::CanvasLayer;

    void show(std::optional<PeriodMap> map);

private:
    void draw(QPainter &painter, const Canvas &canvas) override;

    std::optional<PeriodMap> m_map;
    FrameRenderer m_renderer;
};

} // namespace rainbow
