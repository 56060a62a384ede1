#pragma once

#include <QDockWidget>
#include <QLabel>
#include <QMainWindow>

namespace rainbow {

/// A dock's handle and close button. It takes no room while a tab names the dock.
class DockTitle : public QWidget
{
public:
    DockTitle(QDockWidget &dock, QMainWindow &window);

private:
    void refresh();

    QDockWidget &m_dock;
    QMainWindow &m_window;
    QLabel *m_label;
    QWidget *m_row = new QWidget;
};

} // namespace rainbow
