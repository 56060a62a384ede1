#pragma once

#include "ui/canvas/tools/Toolbox.h"
#include "ui/library/Catalog.h"

namespace rainbow {

/// Brings a library pattern onto the canvas as a floating piece, in the drawing colour.
class Stamper : public QObject
{
public:
    Stamper(const Workspace &workspace, Toolbox &toolbox) : m_workspace(workspace), m_toolbox(toolbox) {}

    /// The piece follows the pointer.
    void stamp(const LibraryItem &item);
    /// While a drag is over the canvas.
    void dragTo(const LibraryItem &item, Point cell);
    /// The piece stays where it was dropped, or goes with a drag that has left.
    void endDrag(bool isDropped);

private:
    void load(const LibraryItem &item);

    Workspace m_workspace;
    Toolbox &m_toolbox;
    std::shared_ptr<Task> m_loading;
    std::optional<Point> m_place;
    bool m_isDragging = false;
};

} // namespace rainbow
