#pragma once

#include "ui/canvas/Workspace.h"

namespace rainbow {

/// A document's state: the cells that an answer must have, and must not have.
struct Pins {
    Pattern live;
    Pattern dead;
};

/// A click takes a cell from free to live, to dead, and to free again. A drag does the same to all it passes.
class PinTool : public Tool
{
public:
    explicit PinTool(const Workspace &workspace);

    void showPins(bool shows);
    void clear();

    QCursor cursor() const override { return Qt::PointingHandCursor; }
    bool press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;

private:
    class PinLayer;

    Workspace m_workspace;
    PinLayer &m_layer;
    Pattern Pins::*m_setting = nullptr; ///< By this drag; null while it frees cells.
};

} // namespace rainbow
