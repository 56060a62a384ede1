#include "ui/rules/BlockCuts.h"

#include <QPointer>

namespace rainbow {

class BlockCuts::CutLayer : public CanvasLayer
{
public:
    using CanvasLayer::CanvasLayer;
    using CanvasLayer::update;

    QPointer<const QAction> action;

private:
    bool isForEveryWorld() const override { return true; }

    void draw(QPainter &painter, const Canvas &canvas) override
    {
        constexpr int leastPixels = 4;
        const Status &status = canvas.document().status();
        const Camera &camera = canvas.camera();
        if (!action || !action->isChecked() || !status.rule.law().cutsBlocks() ||
            camera.zoom().pixels < leastPixels)
            return;
        const Rect cells = camera.visibleCells().intersected(status.rule.grid().rect());
        if (cells.isEmpty())
            return;
        const QPoint first = camera.pixelOf(cells.topLeft());
        const QPoint end = camera.pixelOf({cells.right() + 1, cells.bottom() + 1});
        const QPoint cut =
            camera.pixelOf(status.rule.cornerAtOrBefore(cells.topLeft() + Point{1, 1}, status.generation));
        const int apart = 2 * camera.zoom().pixels;
        const int width = std::max(camera.zoom().pixels / 16, 1);
        const QColor color = canvas.contrast(130);
        for (int x = cut.x(); x <= end.x(); x += apart)
            painter.fillRect(x - width, first.y(), width, end.y() - first.y(), color);
        for (int y = cut.y(); y <= end.y(); y += apart)
            painter.fillRect(first.x(), y - width, end.x() - first.x(), width, color);
    }
};

BlockCuts::BlockCuts(const Workspace &workspace)
{
    auto &layer = workspace.canvases.addLayer<CutLayer>();
    action = workspace.actions.addToggle("block-cuts", Tr::tr("Cuts between Blocks"), {}, this,
                                         [&layer] { layer.update(); });
    layer.action = action;
    const auto offer = [this, &current = workspace.current] {
        action->setEnabled(current->status().rule.law().cutsBlocks());
    };
    connect(&workspace.current, &CurrentDocument::statusChanged, this, offer);
    offer();
}

} // namespace rainbow
