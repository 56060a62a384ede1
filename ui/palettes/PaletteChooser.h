#pragma once

#include "ui/canvas/Workspace.h"
#include "ui/widgets/Forms.h"

namespace rainbow {

/// The list of built-in and saved palettes, with the menu that saves, imports and exports them.
class PaletteChooser : public QWidget
{
public:
    explicit PaletteChooser(const Workspace &workspace);

private:
    void choose(int row);
    void showChoice();
    void listPalettes();
    void startNew();
    void pasteColors();
    void askForPicture();
    void askToSave();
    void deleteSaved();
    void askToImport();
    void importFrom(Document &document, const QString &path);
    void askToExport();
    /// Gives why not, if it cannot.
    QString store(Document *document, const Palette &palette);

    Workspace m_workspace;
    std::vector<Palette> m_choices;
    QComboBox *m_list = comboBox("palettes");
    QAction *m_delete;
};

} // namespace rainbow
