#pragma once

#include "core/ancestry/CellStory.h"
#include "ui/canvas/CanvasLayers.h"

#include <QRectF>

namespace rainbow {

/// Outlines a cell and its parents, with an arrow from each of them to it. Where cells are too small for
/// arrows, the parents are drawn larger and further out, each in its direction.
class ParentLayer : public CanvasLayer
{
public:
    using CanvasLayer::CanvasLayer;

    void setStory(const std::optional<CellStory> &story);
    // In device pixels.
    static QRectF squareOf(Point cell, const Canvas &canvas);
    /// Of all that it draws.
    QRectF extent(const Canvas &canvas) const;

private:
    void draw(QPainter &painter, const Canvas &canvas) override;
    std::span<const PlacedCell> shownParents() const;
    bool hasArrows() const;
    bool isEnlarged(const PlacedCell &parent, const Canvas &canvas) const;
    QRectF placeOf(const PlacedCell &parent, const Canvas &canvas) const;

    std::optional<CellStory> m_story;
};

} // namespace rainbow
