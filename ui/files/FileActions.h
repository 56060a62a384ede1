#pragma once

#include "ui/canvas/Workspace.h"

namespace rainbow {

/// New, open, save and recent files.
class FileActions : public QObject
{
public:
    explicit FileActions(const Workspace &workspace);

    QAction *newWorld;
    QAction *open;
    QAction *recent;
    QAction *openClipboard;
    QAction *importPicture;
    QAction *save;
    QAction *saveAs;
    QAction *saveSelection;
    QAction *openSelection;
    QAction *notes;

private:
    void openBlank();
    void askToOpen();
    void openClipboardText();
    void listRecent();
    void askToImport();
    void offerImport(const QString &path, const QString &reason);
    void importFrom(const QString &path);
    void saveCurrent();
    void saveCurrentAs();
    void saveSelected();
    void openSelected();
    void editNotes();

    Workspace m_workspace;
};

} // namespace rainbow
