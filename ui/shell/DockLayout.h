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

    QList<QAction *> toggles() const;

    /// Call once the toolbars exist.
    void restoreLayout();
    void saveLayout();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// Where a dock is at first. Those in one place share it as tabs.
    enum class Place { Side, UnderSide, UnderCanvas };
    struct Row {
        const char *id;
        QString title;
        QWidget *content;
        Place place;
        const char *key = "";
        bool isShownAtFirst = place == Place::Side;
    };

    void add(const Row &row);
    QDockWidget &dockOf(const QWidget &content) const;
    void reveal(const QWidget &content);
    void giveRoom(QDockWidget &dock);
    void offerTabMenu(QTabBar &bar, QPoint position);
    void resetLayout();
    void searchUnder(const Rule &rule);
    void showOnlyCanvas(bool isOn);
    void leaveFullScreen();
    void focusNextPart();

    QMainWindow &m_window;
    Features &m_features;
    QList<QDockWidget *> m_all;
    QList<QDockWidget *> m_shownAtFirst;
    QList<QDockWidget *> m_inFront; ///< Before full screen.
    QByteArray m_geometryBefore;
    QMap<Place, QList<QDockWidget *>> m_byPlace;
    QList<QPointer<QWidget>> m_hidden; ///< While only the canvas shows.
};

} // namespace rainbow
