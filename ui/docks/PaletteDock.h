#pragma once

#include "ui/Workspace.h"
#include "ui/models/PaletteModel.h"
#include "ui/support/Widgets.h"

namespace rainbow {

/// The palette, the user's saved ones, painting, after-images and the background.
class PaletteDock : public QWidget
{
public:
    explicit PaletteDock(const Workspace &workspace);

private:
    QLayout *makeSwatchEditor();
    QToolButton *makeStoreMenu();
    void addLookRows(QFormLayout *form);
    void listPalettes();
    void showChoice();
    QString store(const Palette &palette);

    Workspace m_workspace;
    Document &m_document;
    PaletteModel m_model;
    std::vector<Palette> m_choices;
    QComboBox *m_chooser = comboBox("palettes");
};

} // namespace rainbow
