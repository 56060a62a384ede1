#pragma once

#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>

namespace rainbow {

/// A dock's handle and close button. It names the dock only when no tab does so already.
class DockTitle : public QWidget
{
public:
    DockTitle(QDockWidget &dock, QMainWindow &window);

private:
    void refresh();

    QDockWidget &m_dock;
    QMainWindow &m_window;
    QLabel *m_label;
};

} // namespace rainbow
