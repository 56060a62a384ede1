#pragma once

#include "core/model/Painting.h"
#include "ui/canvas/Workspace.h"
#include "ui/palettes/LookActions.h"
#include "ui/widgets/ChoiceBox.h"

namespace rainbow {

/// The Colour dock: the inheritance, the palette, painting with it, and the look.
class PaletteDock : public QWidget
{
public:
    explicit PaletteDock(const Workspace &workspace);

    QAction *repaintAction;
    LookActions looks;

private:
    void choosePainting();
    void repaintCells();

    void showPainting();

    Workspace m_workspace;
    ChoiceBox<Painting> *m_painting;
};

} // namespace rainbow
