#include "ui/shell/DockTitle.h"

#include "core/base/Tr.h"
#include "ui/widgets/Forms.h"

namespace rainbow {

DockTitle::DockTitle(QDockWidget &dock, QMainWindow &window)
    : m_dock(dock), m_window(window), m_label(plainLabel("dockTitle", dock.windowTitle()))
{
    QToolButton *close = iconButton("close", Tr::tr("Close"));
    close->setIconSize({10, 10});
    m_row->setLayout(rowOf({m_label, close}));
    m_row->layout()->setContentsMargins(9, 0, 9, 2);
    setLayout(rowOf({m_row}));
    layout()->setContentsMargins({});
    setToolTip(Tr::tr("Drag here to move this panel."));
    connect(close, &QToolButton::clicked, &dock, &QWidget::close);
    // Tabs are made and undone only after these signals.
    connect(&dock, &QDockWidget::visibilityChanged, this, &DockTitle::refresh, Qt::QueuedConnection);
    connect(&dock, &QDockWidget::dockLocationChanged, this, &DockTitle::refresh, Qt::QueuedConnection);
    connect(&window, &QMainWindow::tabifiedDockWidgetActivated, this, &DockTitle::refresh,
            Qt::QueuedConnection);
    for (const QDockWidget *other : window.findChildren<QDockWidget *>()) {
        if (auto *title = dynamic_cast<DockTitle *>(other->titleBarWidget())) {
            connect(other, &QDockWidget::visibilityChanged, this, &DockTitle::refresh, Qt::QueuedConnection);
            connect(&dock, &QDockWidget::visibilityChanged, title, &DockTitle::refresh, Qt::QueuedConnection);
        }
    }
}

void DockTitle::refresh()
{
    const bool hasTab = !m_dock.isFloating() &&
                        std::ranges::any_of(m_window.tabifiedDockWidgets(&m_dock),
                                            [](const QDockWidget *other) { return !other->isHidden(); });
    m_row->setHidden(hasTab);
}

} // namespace rainbow
