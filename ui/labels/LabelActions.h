#pragma once

#include "core/render/Lettering.h"
#include "ui/canvas/tools/Toolbox.h"

namespace rainbow {

/// Shows a document's labels on the canvas, and lets the user hide, add, move, reword and remove them.
class LabelActions : public QObject, private Tool
{
public:
    LabelActions(const Workspace &workspace, Toolbox &toolbox);
    ~LabelActions() override;

    QAction *show;
    QAction *edit;

private:
    class LabelLayer;
    struct Drag {
        std::size_t index;
        QPoint start;
        QPointF by{}; ///< In cells.
    };

    QCursor cursor() const override { return Qt::IBeamCursor; }
    bool press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void cancel() override;

    void setShown(bool isShown);
    void setEditing(bool isEditing);
    void refresh();
    /// As they are now seen, with the one that is being dragged.
    std::vector<Lettering> letterings(const Canvas &canvas) const;
    void askNewLabel(Point cell);
    void askNewText(std::size_t index);

    Workspace m_workspace;
    Toolbox &m_toolbox;
    std::optional<Drag> m_drag;
};

} // namespace rainbow
