#pragma once

#include "ui/canvas/Workspace.h"
#include "ui/canvas/tools/Toolbox.h"

namespace rainbow {

/// Selecting, and what can be done to a selection.
class SelectionActions : public QObject
{
    Q_OBJECT

public:
    SelectionActions(const Workspace &workspace, Toolbox &toolbox);

    QAction *selectAll;
    QAction *deselect;
    QAction *shrink;
    QAction *clearInside;
    QAction *clearOutside;
    QAction *randomFill;
    QAction *trace;
    QAction *invert;
    QAction *advance;
    QAction *stepPieceBack;
    QAction *advanceRest;
    QAction *rotateRight;
    QAction *rotateLeft;
    QAction *flipAcross;
    QAction *flipDown;

signals:
    void escapedFromFullScreen();

private:
    void selectEveryCell();
    void shrinkSelection();
    void escape();
    void clearSelection();
    void clearTheRest();
    void fillSelection();
    void traceSelection();
    void advanceSelection();
    void turn(Turn how);
    void refresh();
    void editSelection(const std::function<Edit(const Rect &)> &makeEdit);

    Workspace m_workspace;
    Toolbox &m_toolbox;
};

} // namespace rainbow
