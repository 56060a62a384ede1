#include "ui/finding/PinTool.h"

#include "core/model/pattern/PatternBuilder.h"

namespace rainbow {

class PinTool::PinLayer : public CanvasLayer
{
public:
    using CanvasLayer::CanvasLayer;
    using CanvasLayer::update;

    bool isShown = false;

private:
    void draw(QPainter &painter, const Canvas &canvas) override
    {
        if (!isShown)
            return;
        const Pins &pins = canvas.document().state<Pins>();
        const auto forEachPin = [&](const Pattern &cells, const auto &mark) {
            for (const Point cell : positionsOf(cropped(cells, canvas.camera().visibleCells()))) {
                const double side = std::max(canvas.camera().zoom().pixels, 3);
                mark(QRectF(canvas.camera().pixelOf(cell), QSizeF(side, side))
                         .marginsRemoved(QMarginsF(1, 1, 1, 1) * side / 5));
            }
        };
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(canvas.document().look().background), canvas.devicePixelRatio()));
        painter.setBrush(canvas.contrast());
        forEachPin(pins.live, [&](const QRectF &place) { painter.drawEllipse(place); });
        painter.setPen(QPen(QColor(0xff4d6d), 2 * canvas.devicePixelRatio()));
        forEachPin(pins.dead, [&](const QRectF &place) {
            painter.drawLine(place.topLeft(), place.bottomRight());
            painter.drawLine(place.topRight(), place.bottomLeft());
        });
        painter.restore();
    }
};

PinTool::PinTool(const Workspace &workspace)
    : m_workspace(workspace), m_layer(workspace.canvases.addLayer<PinLayer>())
{
}

void PinTool::showPins(bool shows)
{
    if (std::exchange(m_layer.isShown, shows) != shows)
        m_layer.update();
}

void PinTool::clear()
{
    m_workspace.current->state<Pins>() = {};
    m_layer.update();
}

bool PinTool::press(const Pointer &pointer)
{
    const Pins &pins = m_workspace.current->state<Pins>();
    m_setting = pins.live.at(pointer.cell) ? &Pins::dead : &Pins::live;
    if (pins.dead.at(pointer.cell))
        m_setting = nullptr;
    drag(pointer);
    return true;
}

void PinTool::drag(const Pointer &pointer)
{
    Pins &pins = m_workspace.current->state<Pins>();
    const Pattern cell = patternOf({pointer.cell});
    pins = {without(pins.live, cell), without(pins.dead, cell)};
    if (m_setting)
        pins.*m_setting = overlaid(pins.*m_setting, cell);
    m_layer.update();
}

} // namespace rainbow
