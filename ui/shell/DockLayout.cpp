#include "ui/shell/DockLayout.h"

#include "ui/shell/DockTitle.h"

#include <QApplication>
#include <QChildEvent>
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

/// Raising does nothing to the dock that was raised last, even if its tab has since gone behind.
void bringToFront(QDockWidget &dock)
{
    dock.lower();
    dock.raise();
}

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
    const std::initializer_list<Row> rows{
        {"library-dock", Tr::tr("Library"), &features.library, Place::Side},
        {"rule-dock", Tr::tr("Rule"), scrolling(&features.rules), Place::Side},
        {"palette-dock", Tr::tr("Colour"), scrolling(&features.palettes), Place::Side},
        {"census-dock", Tr::tr("Census"), &features.census, Place::Side},
        {"find-dock", Tr::tr("Find"), scrolling(&features.finder), Place::Side, "", false},
        {"population-dock", Tr::tr("Population"), &features.population, Place::UnderSide},
        {"comments-dock", Tr::tr("Comments"), &features.comments, Place::UnderCanvas, "I"},
        {"explorer", Tr::tr("Rule Explorer"), &features.explorer, Place::UnderCanvas},
        {"rule-file-dock", Tr::tr("Rule File"), &features.ruleFile, Place::UnderCanvas},
        {"search-dock", Tr::tr("Soup Search"), &features.search, Place::UnderCanvas},
        {"console-dock", Tr::tr("Console"), &features.console, Place::UnderCanvas},
    };
    for (const Row &row : rows)
        add(row);
    connect(dockOf(features.console).toggleViewAction(), &QAction::triggered, this, [this](bool isShown) {
        if (isShown)
            m_features.console.focusInput();
    });
    connect(&features.runner, &ScriptRunner::printed, this, [this](const QString &, bool isError) {
        if (!isError && dockOf(m_features.console).isHidden() && !fullScreen->isChecked())
            reveal(m_features.console);
    });
    connect(&features.explorer, &ExplorerDock::searchWanted, this, &DockLayout::searchUnder);
    connect(&features.library, &LibraryDock::attentionWanted, this, [this] { reveal(m_features.library); });
    connect(&features.search, &SearchDock::attentionWanted, this, [this] { reveal(m_features.search); });
    connect(&features.ruleFile, &RuleFileDock::attentionWanted, this,
            [this] { reveal(m_features.ruleFile); });
    window.installEventFilter(this);

    Actions &actions = features.workspace.actions;
    reset = actions.add("reset-layout", Tr::tr("Reset Layout"), {}, this, &DockLayout::resetLayout);
    fullScreen =
        actions.addToggle("full-screen", Tr::tr("Only the Canvas"), "F11", this, &DockLayout::showOnlyCanvas);
    actions.add("next-part", Tr::tr("Move between Canvas and Docks"), "F6", this, &DockLayout::focusNextPart);
    connect(features.census.identifyAction, &QAction::triggered, this, [this] { reveal(m_features.census); });
    connect(features.finder.action, &QAction::triggered, this, [this] {
        reveal(m_features.finder);
        m_features.finder.setFocus();
    });
    connect(&features.selection, &SelectionActions::escapedFromFullScreen, this,
            &DockLayout::leaveFullScreen);
}

QList<QAction *> DockLayout::toggles() const
{
    QList<QAction *> actions;
    for (const QDockWidget *dock : m_all)
        actions << dock->toggleViewAction();
    return actions;
}

QDockWidget &DockLayout::dockOf(const QWidget &content) const
{
    return **std::ranges::find_if(m_all,
                                  [&](const QDockWidget *dock) { return dock->isAncestorOf(&content); });
}

void DockLayout::reveal(const QWidget &content)
{
    dockOf(content).show();
    bringToFront(dockOf(content));
    giveRoom(dockOf(content));
}

/// A dock under the canvas opens as tall as it asks to be, up to half the window.
void DockLayout::giveRoom(QDockWidget &dock)
{
    const int wanted = std::min(dock.sizeHint().height(), m_window.height() / 2);
    if (m_window.dockWidgetArea(&dock) == Qt::BottomDockWidgetArea && !dock.isFloating() &&
        !dock.isHidden()) {
        m_window.layout()->activate();
        m_window.resizeDocks({&dock}, {wanted}, Qt::Vertical);
    }
}

/// The window makes the docks' tab bars as it needs them.
bool DockLayout::eventFilter(QObject *, QEvent *event)
{
    auto *bar = event->type() == QEvent::ChildPolished
                    ? qobject_cast<QTabBar *>(static_cast<QChildEvent *>(event)->child())
                    : nullptr;
    if (bar && bar->accessibleName().isEmpty()) {
        bar->setAccessibleName(Tr::tr("Docks"));
        bar->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(bar, &QTabBar::customContextMenuRequested, this,
                [this, bar](QPoint position) { offerTabMenu(*bar, position); });
    }
    return false;
}

/// A dock that has a tab has no title to drag or to close it by.
void DockLayout::offerTabMenu(QTabBar &bar, QPoint position)
{
    const int tab = bar.tabAt(position) < 0 ? bar.currentIndex() : bar.tabAt(position);
    const auto found = std::ranges::find(m_all, bar.tabText(tab), &QDockWidget::windowTitle);
    if (found == m_all.end())
        return;
    auto *menu = new QMenu(&m_window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("Detach"), *found, [dock = *found] { dock->setFloating(true); });
    menu->addAction(Tr::tr("Close"), *found, &QWidget::close);
    menu->popup(bar.mapToGlobal(position));
}

void DockLayout::searchUnder(const Rule &rule)
{
    reveal(m_features.search);
    m_features.search.sample(rule);
}

void DockLayout::leaveFullScreen()
{
    fullScreen->setChecked(false);
    showOnlyCanvas(false);
}

void DockLayout::add(const Row &row)
{
    auto *dock = new QDockWidget(row.title, &m_window);
    dock->setObjectName(row.id);
    dock->setWidget(row.content);
    dock->setTitleBarWidget(new DockTitle(*dock, m_window));
    m_features.workspace.actions.adopt(row.id, dock->toggleViewAction(), row.key);
    dock->toggleViewAction()->setIconVisibleInMenu(false);
    connect(dock->toggleViewAction(), &QAction::triggered, this, [this, dock](bool isOn) {
        if (isOn)
            reveal(*dock->widget());
    });
    // A dock behind another's tab would keep the focus, and take the keys unseen.
    connect(dock, &QDockWidget::visibilityChanged, this, [this, dock](bool isVisible) {
        if (!isVisible && dock->isAncestorOf(QApplication::focusWidget()))
            m_features.workspace.canvas().setFocus();
    });
    m_all << dock;
    if (row.isShownAtFirst)
        m_shownAtFirst << dock;
    m_byPlace[row.place] << dock;
}

void DockLayout::resetLayout()
{
    m_window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    m_window.setCorner(Qt::BottomRightCorner, Qt::BottomDockWidgetArea);
    for (QDockWidget *dock : m_all) {
        m_window.removeDockWidget(dock);
        dock->setFloating(false);
    }
    // The first dock of each place makes the room that the others then share.
    for (const Place place : m_byPlace.keys())
        m_window.addDockWidget(place <= Place::UnderSide ? Qt::RightDockWidgetArea : Qt::BottomDockWidgetArea,
                               m_byPlace[place].first());
    for (const QList<QDockWidget *> &docks : m_byPlace) {
        for (QDockWidget *dock : docks.mid(1))
            m_window.tabifyDockWidget(docks.first(), dock);
    }
    for (QDockWidget *dock : m_all)
        dock->setVisible(m_shownAtFirst.contains(dock));
    QDockWidget *side = m_byPlace[Place::Side].first();
    bringToFront(*side);
    m_window.resizeDocks({side}, {dockWidth}, Qt::Horizontal);
    m_window.resizeDocks({m_byPlace[Place::UnderCanvas].first()}, {150}, Qt::Vertical);
    m_window.resizeDocks({side, m_byPlace[Place::UnderSide].first()}, {m_window.height() - 210, 120},
                         Qt::Vertical);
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
    // The window gets its size back only some time after it leaves full screen.
    const QByteArray geometry = fullScreen->isChecked() ? m_geometryBefore : m_window.saveGeometry();
    if (fullScreen->isChecked())
        leaveFullScreen();
    QSettings settings;
    settings.setValue("version", settingsVersion);
    settings.setValue("geometry", geometry);
    settings.setValue("layout", m_window.saveState(settingsVersion));
}

void DockLayout::showOnlyCanvas(bool isOn)
{
    if (isOn)
        m_geometryBefore = m_window.saveGeometry();
    m_features.workspace.canvases.setPresenting(isOn); // While the canvas still has its size.
    for (const QPointer<QWidget> &part : std::exchange(m_hidden, {}))
        part->show();
    for (QDockWidget *dock : std::exchange(m_inFront, {}))
        bringToFront(*dock);
    for (QDockWidget *dock : m_all) {
        // One that is behind another's tab lies outside the window.
        if (isOn && dock->isVisible() && dock->geometry().intersects(m_window.rect()))
            m_inFront << dock;
    }
    QList<QWidget *> parts{m_window.menuBar(), m_window.statusBar(), m_features.tabStrip.parentWidget(),
                           &m_features.timeBar};
    std::ranges::copy(m_all, std::back_inserter(parts));
    std::ranges::copy(m_window.findChildren<QToolBar *>(), std::back_inserter(parts));
    for (QWidget *part : parts) {
        if (isOn && !part->isHidden()) {
            m_hidden << part;
            part->hide();
        }
    }
    m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, isOn));
    m_features.workspace.canvas().setFocus();
}

void DockLayout::focusNextPart()
{
    const auto current = std::ranges::find_if(
        m_all, [](const QDockWidget *dock) { return dock->isAncestorOf(QApplication::focusWidget()); });
    const auto next = std::find_if(current == m_all.end() ? m_all.begin() : current + 1, m_all.end(),
                                   [](const QDockWidget *dock) { return !dock->isHidden(); });
    m_features.workspace.canvas().setFocus();
    if (next == m_all.end())
        return;
    bringToFront(**next);
    for (QWidget *widget : (*next)->widget()->findChildren<QWidget *>()) {
        if (widget->focusPolicy() & Qt::TabFocus && widget->isEnabled() && widget->isVisibleTo(*next)) {
            widget->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

} // namespace rainbow
