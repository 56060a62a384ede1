#pragma once

#include "core/model/Painting.h"
#include "ui/canvas/Workspace.h"
#include "ui/palettes/PaletteModel.h"
#include "ui/widgets/ChoiceBox.h"

#include <QSlider>
#include <QTableView>

namespace rainbow {

/// The palette, painting with it, after-images and the background.
class PaletteDock : public QWidget
{
public:
    explicit PaletteDock(const Workspace &workspace);

    QAction *repaintAction;

private:
    QLayout *makeSwatchEditor();
    void addLookRows(QFormLayout *form);
    void drawWithChosen();
    void addColor();
    void removeChosen();
    void editChosen();
    void choosePainting();
    void repaintCells();
    void setAfterImages(int steps);
    void askBackground();
    void showPainting();
    void showLook();

    Workspace m_workspace;
    PaletteModel m_model;
    QTableView *m_view = new QTableView;
    ChoiceBox<Painting> *m_painting;
    QSlider *m_afterImageSlider = new QSlider(Qt::Horizontal);
    QSpinBox *m_afterImageCount = spinBox("afterImages", 0, 255);
    QToolButton *m_background;
};

} // namespace rainbow
