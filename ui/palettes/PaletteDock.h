#pragma once

#include "core/model/Painting.h"
#include "ui/canvas/Workspace.h"
#include "ui/palettes/PaletteModel.h"
#include "ui/widgets/ChoiceBox.h"

#include <QTableView>

namespace rainbow {

/// The Colour dock: the inheritance, the palette, painting with it, and the look.
class PaletteDock : public QWidget
{
public:
    explicit PaletteDock(const Workspace &workspace);

    QAction *repaintAction;

private:
    QLayout *makeSwatchEditor();

    void drawWithChosen();
    void addColor();
    void removeChosen();
    void editChosen();
    void choosePainting();
    void repaintCells();

    void showPainting();

    Workspace m_workspace;
    PaletteModel m_model;
    QTableView *m_view = new QTableView;
    ChoiceBox<Painting> *m_painting;
};

} // namespace rainbow
