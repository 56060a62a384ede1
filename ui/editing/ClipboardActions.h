#pragma once

#include "ui/canvas/Workspace.h"
#include "ui/canvas/tools/Toolbox.h"

namespace rainbow {

/// Cut, copy and paste, by way of RLE text.
class ClipboardActions : public QObject
{
public:
    ClipboardActions(const Workspace &workspace, Toolbox &toolbox);

    QAction *cut;
    QAction *copy;
    QAction *paste;

private:
    void cutCells();
    void copyCells();
    void pasteCells();
    void refresh();

    Workspace m_workspace;
    Toolbox &m_toolbox;
};

} // namespace rainbow
