#pragma once

#include "ui/canvas/Workspace.h"
#include "ui/palettes/PaletteModel.h"

#include <QTableView>

namespace rainbow {

/// The palette's colours, with their codes and weights. It is as tall as they need.
class PaletteEditor : public QWidget
{
public:
    explicit PaletteEditor(const Workspace &workspace);

private:
    void fitRows();
    void addColor();
    void removeChosen();
    void edit(const QModelIndex &index);
    void askColorOf(int row);

    Workspace m_workspace;
    PaletteModel m_model;
    QTableView *m_view = new QTableView;
};

} // namespace rainbow
