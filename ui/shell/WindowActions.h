#pragma once

#include "ui/canvas/Workspace.h"
#include "ui/help/Manual.h"

#include <QDialog>

namespace rainbow {

/// Commands for the window and the program as a whole. The Application answers most of them.
class WindowActions : public QObject
{
public:
    explicit WindowActions(const Workspace &workspace);

    QAction *newWindow;
    QAction *quit;
    QAction *preferences;
    QAction *welcome;
    QAction *manual;
    QAction *about;

    Manual &openManual();

private:
    void describeProgram();

    Workspace m_workspace;
    Manual *m_manual = nullptr;
};

} // namespace rainbow
