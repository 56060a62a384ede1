#pragma once

#include "ui/canvas/Workspace.h"

namespace rainbow {

/// Undo and Redo, which name the step that they would take.
class UndoActions : public QObject
{
public:
    explicit UndoActions(const Workspace &workspace);

    QAction *undo;
    QAction *redo;

private:
    void takeBack();
    void takeAgain();
    void refresh();

    Workspace m_workspace;
};

} // namespace rainbow
