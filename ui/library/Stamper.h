#pragma once

#include "ui/canvas/tools/Toolbox.h"
#include "ui/library/Catalog.h"

namespace rainbow {

/// Brings a library pattern onto the canvas in the colours of its thumbnail.
class Stamper : public QObject
{
public:
    Stamper(const Workspace &workspace, Toolbox &toolbox) : m_workspace(workspace), m_toolbox(toolbox) {}

    /// The piece follows the pointer.
    void stamp(const LibraryItem &item);
    /// While a drag is over the canvas.
    void dragTo(const LibraryItem &item, Point cell);
    /// A piece that is dropped lands, unless it `floats` on to be aimed.
    void drop(bool floats);
    void cancelDrag();

private:
    void load(const LibraryItem &item);
    void carry(const PatternFile &file);
    void land();

    Workspace m_workspace;
    Toolbox &m_toolbox;
    std::shared_ptr<Task> m_loading;
    std::optional<Point> m_place;
    bool m_isDragging = false;
    bool m_lands = false; ///< As soon as it is loaded.
    QString m_caveat;
};

} // namespace rainbow
