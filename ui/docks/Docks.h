#pragma once

#include "ui/Workspace.h"

#include <QDockWidget>
#include <QPointer>

namespace rainbow {

class Files;

/// Makes the docks, and looks after the window's layout: its default, its saved state, and showing only
/// the canvas.
class Docks : public QObject
{
public:
    Docks(const Workspace &workspace, Files &files);
    ~Docks() override;

    /// Call once the toolbars exist.
    void restoreLayout();
    void saveLayout();

private:
    QDockWidget *add(const QString &id, const QString &title, QWidget *content);
    void resetLayout();
    void showOnlyCanvas(bool isOn);
    void focusNextPart();

    Workspace m_workspace;
    QList<QDockWidget *> m_tabs;
    QDockWidget *m_population;
    QDockWidget *m_explorer;
    QList<QDockWidget *> m_all;
    QList<QPointer<QWidget>> m_hidden; ///< While only the canvas shows.
};

} // namespace rainbow
