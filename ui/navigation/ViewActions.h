#pragma once

#include "ui/canvas/Workspace.h"

namespace rainbow {

/// Zooming, panning and grid lines.
class ViewActions : public QObject
{
public:
    explicit ViewActions(const Workspace &workspace);

    QAction *zoomIn;
    QAction *zoomOut;
    QAction *fit;
    QAction *follow;
    QAction *goToCoordinate;
    QAction *grid;

private:
    void zoomInward();
    void zoomOutward();
    void fitSelection();
    void addZoom(Zoom zoom, const QString &key);
    void addPan(const QString &key, const QString &text, QPoint direction);
    void askCoordinate();
    QString goToTyped(const QString &text);
    void showGrid(bool isOn);
    void refresh();

    Workspace m_workspace;
};

} // namespace rainbow
