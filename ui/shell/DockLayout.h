#pragma once

#include "ui/shell/Features.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QPointer>

namespace rainbow {

/// Puts features into docks, and looks after the window's layout: its default, its saved state, and showing
/// only the canvas.
class DockLayout : public QObject
{
public:
    DockLayout(QMainWindow &window, Features &features);

    QAction *reset;
    QAction *fullScreen;
    QAction *explorerToggle() const { return m_explorer->toggleViewAction(); }
    QAction *searchToggle() const { return m_search->toggleViewAction(); }
    QAction *consoleToggle() const { return m_console->toggleViewAction(); }
    /// Of the docks that have no place in another menu.
    QList<QAction *> toggles() const;

    /// Call once the toolbars exist.
    void restoreLayout();
    void saveLayout();

private:
    QDockWidget *add(const QString &id, const QString &title, QWidget *content);
    void resetLayout();
    void raiseCensus();
    void searchUnder(const Rule &rule);
    void showOnlyCanvas(bool isOn);
    void leaveFullScreen();
    void focusNextPart();

    QMainWindow &m_window;
    Features &m_features;
    QList<QDockWidget *> m_all;
    QList<QDockWidget *> m_inFront; ///< Before full screen.
    QList<QDockWidget *> m_tabs;
    QDockWidget *m_census;
    QDockWidget *m_population;
    QDockWidget *m_comments;
    QDockWidget *m_explorer;
    QDockWidget *m_search;
    QDockWidget *m_console;
    QList<QPointer<QWidget>> m_hidden; ///< While only the canvas shows.
};

} // namespace rainbow
