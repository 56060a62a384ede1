#pragma once

#include "core/render/Shot.h"
#include "ui/canvas/Workspace.h"

namespace rainbow {

/// Shows the selection, or else the view, as a solid in space and time.
class SolidActions : public QObject
{
    Q_OBJECT

public:
    explicit SolidActions(const Workspace &workspace);

    QAction *action;

signals:
    void exportWanted(rainbow::Document &document, const rainbow::Shot &shot);

private:
    void showSolid();
    void open(Document &document, const Scene &scene, const Rect &area);

    Workspace m_workspace;
};

} // namespace rainbow
