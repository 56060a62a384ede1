#pragma once

#include "ui/canvas/Workspace.h"
#include <QObject>

namespace rainbow {

/// Moves the camera as a pattern's viewer script says, and switches its STOP and LOOP.
class TourGuide : public QObject
{
public:
    explicit TourGuide(const Workspace &workspace);

    QAction *action;

private:
    void enterDocument();
    void setOn(bool isOn);
    void moveCamera();
    void endLoopAfterEdit();

    Workspace m_workspace;
};

} // namespace rainbow
