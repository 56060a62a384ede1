#pragma once

#include "ui/shell/CommandFinder.h"
#include "ui/shell/DockLayout.h"

#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QDragLeaveEvent>
#include <QDragMoveEvent>
#include <QDropEvent>

namespace rainbow {

/// Puts the parts together, and handles what happens to the window itself: its title, and drops.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    const Workspace &workspace() const { return m_features.workspace; }
    Features &features() { return m_features; }
    /// For the Application, once nothing would be lost.
    void closeForGood();

signals:
    void closeWanted();
    void keysChanged();

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *) override { m_features.library.stamper.cancelDrag(); }
    void dropEvent(QDropEvent *event) override;

private:
    QWidget *makeNotices();
    void joinFeatures();
    void showTitle();
    /// False unless it holds a library pattern.
    bool dragFromLibrary(const QDropEvent &event);

    Tabs m_tabs{*this};
    Opener m_opener{m_tabs, *this};
    CanvasArea m_canvases{m_tabs};
    Ink m_ink;
    Actions m_actions{*this};
    Features m_features{{*this, m_tabs, m_tabs.current(), m_opener, m_canvases, m_ink, m_actions}};
    DockLayout m_docks{*this, m_features};
    CommandFinder m_finder{*this, m_features};
};

} // namespace rainbow
