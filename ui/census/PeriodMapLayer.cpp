#include "ui/census/PeriodMapLayer.h"

#include "ui/canvas/Canvas.h"

#include <QPainterPath>

namespace rainbow {

void PeriodMapLayer::show(std::optional<PeriodMap> map)
{
    if (!m_map && !map)
        return;
    m_map = std::move(map);
    update();
}

void PeriodMapLayer::draw(QPainter &painter, const Canvas &canvas)
{
    if (!m_map)
        return;
    painter.save();
    QPainterPath covered;
    covered.addPolygon(canvas.outlineOf(m_map->world.cells.bounds().grown(1)));
    painter.setClipPath(covered);
    m_renderer.capture(m_map->world.cells, canvas.camera(), m_map->world.rule, PeriodMap::look());
    painter.drawImage(QPoint(), m_renderer.paint());
    painter.restore();

    painter.save();
    painter.scale(canvas.devicePixelRatio(), canvas.devicePixelRatio());
    painter.setFont(canvas.font());
    m_map->drawLegend(painter, {12, 12});
    painter.restore();
}

} // namespace rainbow
