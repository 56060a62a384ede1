#include "ui/shell/DockLayout.h"

#include "ui/shell/DockTitle.h"

#include <QApplication>
#include <QMenuBar>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

namespace rainbow {
namespace {

constexpr int settingsVersion = 1;
constexpr int dockWidth = 320;

QWidget *scrolling(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setMinimumWidth(dockWidth - 30);
    return area;
}

} // namespace

DockLayout::DockLayout(QMainWindow &window, Features &features) : m_window(window), m_features(features)
{
    m_tabs = {add("library-dock", Tr::tr("Library"), &features.library),
              add("rule-dock", Tr::tr("Rule"), scrolling(&features.rules)),
              add("palette-dock", Tr::tr("Colour"), scrolling(&features.palettes))};
    m_census = add("census-dock", Tr::tr("Census"), &features.census);
    m_tabs << m_census;
    m_population = add("population-dock", Tr::tr("Population"), &features.population);
    m_comments = add("comments-dock", Tr::tr("Comments"), &features.comments);
    m_explorer = add("explorer", Tr::tr("Rule Explorer"), &features.explorer);
    m_explorer->toggleViewAction()->setIconVisibleInMenu(false);
    m_search = add("search-dock", Tr::tr("Soup Search"), &features.search);
    m_console = add("console-dock", Tr::tr("Console"), &features.console);
    connect(m_console->toggleViewAction(), &QAction::triggered, this, [this](bool isShown) {
        if (isShown)
            m_features.console.setFocus();
    });
    connect(&features.runner, &ScriptRunner::printed, this, [this](const QString &, bool isError) {
        if (!isError && m_console->isHidden() && !fullScreen->isChecked()) {
            m_console->show();
            m_console->raise();
        }
    });
    connect(&features.explorer, &ExplorerDock::searchWanted, this, &DockLayout::searchUnder);

    Actions &actions = features.workspace.actions;
    actions.add("show-comments", Tr::tr("Comments"), "I", m_comments->toggleViewAction(), &QAction::trigger);
    reset = actions.add("reset-layout", Tr::tr("Reset Layout"), {}, this, &DockLayout::resetLayout);
    fullScreen =
        actions.addToggle("full-screen", Tr::tr("Only the Canvas"), "F11", this, &DockLayout::showOnlyCanvas);
    actions.add("next-part", Tr::tr("Move between Canvas and Docks"), "F6", this, &DockLayout::focusNextPart);
    connect(features.census.identifyAction, &QAction::triggered, this, &DockLayout::raiseCensus);
    connect(&features.selection, &SelectionActions::escapedFromFullScreen, this,
            &DockLayout::leaveFullScreen);
}

QList<QAction *> DockLayout::toggles() const
{
    QList<QAction *> actions;
    for (const QDockWidget *dock : m_all) {
        if (dock != m_explorer && dock != m_search && dock != m_console)
            actions << dock->toggleViewAction();
    }
    return actions;
}

void DockLayout::raiseCensus()
{
    m_census->show();
    m_census->raise();
}

void DockLayout::searchUnder(const Rule &rule)
{
    m_search->show();
    m_search->raise();
    m_features.search.sample(rule);
}

void DockLayout::leaveFullScreen()
{
    fullScreen->setChecked(false);
    showOnlyCanvas(false);
}

QDockWidget *DockLayout::add(const QString &id, const QString &title, QWidget *content)
{
    auto *dock = new QDockWidget(title, &m_window);
    dock->setObjectName(id);
    dock->setWidget(content);
    dock->setTitleBarWidget(new DockTitle(*dock, m_window));
    m_features.workspace.actions.adopt(id, dock->toggleViewAction());
    connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    // A dock behind another's tab would keep the focus, and take the keys unseen.
    connect(dock, &QDockWidget::visibilityChanged, this, [this, dock](bool isVisible) {
        if (!isVisible && dock->isAncestorOf(QApplication::focusWidget()))
            m_features.workspace.canvas.setFocus();
    });
    m_all << dock;
    return dock;
}

void DockLayout::resetLayout()
{
    m_window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    m_window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    for (QDockWidget *dock : m_all) {
        m_window.removeDockWidget(dock);
        dock->setFloating(false);
    }
    m_window.addDockWidget(Qt::RightDockWidgetArea, m_tabs.first());
    m_window.addDockWidget(Qt::RightDockWidgetArea, m_population);
    m_window.addDockWidget(Qt::BottomDockWidgetArea, m_explorer);
    m_window.tabifyDockWidget(m_explorer, m_search);
    m_window.tabifyDockWidget(m_search, m_console);
    m_window.addDockWidget(Qt::BottomDockWidgetArea, m_comments);
    for (QDockWidget *dock : m_tabs.mid(1))
        m_window.tabifyDockWidget(m_tabs.first(), dock);
    for (QDockWidget *dock : m_all)
        dock->setVisible(m_window.dockWidgetArea(dock) != Qt::BottomDockWidgetArea);
    m_tabs.first()->raise();
    m_window.resizeDocks({m_tabs.first()}, {dockWidth}, Qt::Horizontal);
    m_window.resizeDocks({m_comments}, {150}, Qt::Vertical);
    m_window.resizeDocks({m_tabs.first(), m_population}, {m_window.height() - 210, 120}, Qt::Vertical);
}

void DockLayout::restoreLayout()
{
    const QSettings settings;
    if (!m_window.restoreGeometry(settings.value("geometry").toByteArray())) {
        const QSize wanted(1360, 860);
        // The frame is not known yet, and must fit on the screen too.
        m_window.resize(wanted.boundedTo(m_window.screen()->availableSize() - QSize(16, 48)));
    }
    resetLayout();
    m_window.restoreState(settings.value("layout").toByteArray(), settingsVersion);
}

void DockLayout::saveLayout()
{
    if (fullScreen->isChecked())
        leaveFullScreen();
    QSettings settings;
    settings.setValue("version", settingsVersion);
    settings.setValue("geometry", m_window.saveGeometry());
    settings.setValue("layout", m_window.saveState(settingsVersion));
}

void DockLayout::showOnlyCanvas(bool isOn)
{
    for (const QPointer<QWidget> &part : std::exchange(m_hidden, {}))
        part->show();
    for (QDockWidget *dock : std::exchange(m_inFront, {}))
        dock->raise();
    for (QDockWidget *dock : m_all) {
        if (isOn && !dock->visibleRegion().isEmpty())
            m_inFront << dock;
    }
    QList<QWidget *> parts{m_window.menuBar(), m_window.statusBar(), &m_features.tabStrip};
    std::ranges::copy(m_all, std::back_inserter(parts));
    std::ranges::copy(m_window.findChildren<QToolBar *>(), std::back_inserter(parts));
    for (QWidget *part : parts) {
        if (isOn && !part->isHidden()) {
            m_hidden << part;
            part->hide();
        }
    }
    m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, isOn));
    m_features.workspace.canvas.setFocus();
}

void DockLayout::focusNextPart()
{
    const auto current = std::ranges::find_if(
        m_all, [](const QDockWidget *dock) { return dock->isAncestorOf(QApplication::focusWidget()); });
    const auto next = std::find_if(current == m_all.end() ? m_all.begin() : current + 1, m_all.end(),
                                   [](const QDockWidget *dock) { return !dock->isHidden(); });
    m_features.workspace.canvas.setFocus();
    if (next == m_all.end())
        return;
    (*next)->raise();
    for (QWidget *widget : (*next)->widget()->findChildren<QWidget *>()) {
        if (widget->focusPolicy() & Qt::TabFocus && widget->isEnabled() && widget->isVisibleTo(*next)) {
            widget->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

} // namespace rainbow
