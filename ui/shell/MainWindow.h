#pragma once

#include "ui/shell/DockLayout.h"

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

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *) override { m_features.library.stamper.endDrag(false); }
    void dropEvent(QDropEvent *event) override;

private:
    void joinFeatures();
    void showTitle();
    /// False unless it holds a library pattern.
    bool dragFromLibrary(const QDropEvent &event);

    Tabs m_tabs{*this};
    Opener m_opener{m_tabs, *this};
    CanvasArea m_canvases{m_tabs.current()};
    Ink m_ink;
    Actions m_actions{*this, m_canvases};
    Features m_features{{*this, m_tabs, m_tabs.current(), m_opener, m_canvases, m_ink, m_actions}};
    DockLayout m_docks{*this, m_features};
};

} // namespace rainbow
