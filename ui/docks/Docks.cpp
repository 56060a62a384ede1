#include "ui/docks/Docks.h"

#include "ui/docks/CensusDock.h"
#include "ui/docks/ExplorerDock.h"
#include "ui/docks/LibraryDock.h"
#include "ui/docks/PaletteDock.h"
#include "ui/docks/PopulationDock.h"
#include "ui/docks/RuleDock.h"
#include "ui/features/Files.h"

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

Docks::Docks(const Workspace &workspace, Files &files) : m_workspace(workspace)
{
    Document &document = workspace.document;
    auto *census = new CensusDock(workspace);
    auto *library = new LibraryDock(workspace.actions, [&files, &document](const LibraryItem &item) {
        files.openFrom([item, palette = document.palette()](Task *task) { return item.open(palette, task); });
    });
    m_tabs = {add("library-dock", Tr::tr("Library"), library),
              add("rule-dock", Tr::tr("Rule"), scrolling(new RuleDock(document))),
              add("palette-dock", Tr::tr("Palette"), scrolling(new PaletteDock(workspace))),
              add("census-dock", Tr::tr("Census"), census)};
    m_population = add("population-dock", Tr::tr("Population"), new PopulationDock(workspace));
    m_explorer = add("explorer", Tr::tr("Rule Explorer"), new ExplorerDock(document));
    m_explorer->toggleViewAction()->setIconVisibleInMenu(false);

    Actions &actions = workspace.actions;
    actions.add("identify", Tr::tr("What Is This?"), "Ctrl+I", [census, dock = m_tabs.last()] {
        dock->show();
        dock->raise();
        census->identify();
    });
    actions.add("reset-layout", Tr::tr("Reset Layout"), {}, [this] { resetLayout(); });
    actions.addToggle("full-screen", Tr::tr("Only the Canvas"), "F11", false,
                      [this](bool isOn) { showOnlyCanvas(isOn); });
    actions.add("next-part", Tr::tr("Move between Canvas and Docks"), "F6", [this] { focusNextPart(); });
}

Docks::~Docks()
{
    qDeleteAll(m_all);
}

QDockWidget *Docks::add(const QString &id, const QString &title, QWidget *content)
{
    auto *dock = new QDockWidget(title, &m_workspace.window);
    dock->setObjectName(id);
    dock->setWidget(content);
    QToolButton *close = iconButton("close", Tr::tr("Close"));
    close->setIconSize({12, 12});
    connect(close, &QToolButton::clicked, dock, &QWidget::close);
    dock->setTitleBarWidget(new QWidget);
    dock->titleBarWidget()->setLayout(rowOf({plainLabel("hint", title), close}));
    dock->titleBarWidget()->layout()->setContentsMargins(9, 2, 9, 0);
    m_workspace.actions.adopt(id, dock->toggleViewAction());
    connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    m_all << dock;
    return dock;
}

void Docks::resetLayout()
{
    QMainWindow &window = m_workspace.window;
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    for (QDockWidget *dock : m_all) {
        window.removeDockWidget(dock);
        dock->setFloating(false);
    }
    window.addDockWidget(Qt::RightDockWidgetArea, m_tabs.first());
    window.addDockWidget(Qt::RightDockWidgetArea, m_population);
    window.addDockWidget(Qt::BottomDockWidgetArea, m_explorer);
    for (QDockWidget *dock : m_tabs.mid(1))
        window.tabifyDockWidget(m_tabs.first(), dock);
    for (QDockWidget *dock : m_all)
        dock->setVisible(dock != m_explorer);
    m_tabs.first()->raise();
    window.resizeDocks({m_tabs.first()}, {dockWidth}, Qt::Horizontal);
    window.resizeDocks({m_tabs.first(), m_population}, {window.height() - 210, 120}, Qt::Vertical);
}

void Docks::restoreLayout()
{
    QMainWindow &window = m_workspace.window;
    const QSettings settings;
    if (!window.restoreGeometry(settings.value("geometry").toByteArray())) {
        const QSize wanted(1360, 860);
        // The frame is not known yet, and must fit on the screen too.
        window.resize(wanted.boundedTo(window.screen()->availableSize() - QSize(16, 48)));
    }
    resetLayout();
    window.restoreState(settings.value("layout").toByteArray(), settingsVersion);
}

void Docks::saveLayout()
{
    if (m_workspace.actions["full-screen"]->isChecked())
        m_workspace.actions["full-screen"]->trigger();
    QSettings settings;
    settings.setValue("version", settingsVersion);
    settings.setValue("geometry", m_workspace.window.saveGeometry());
    settings.setValue("layout", m_workspace.window.saveState(settingsVersion));
}

void Docks::showOnlyCanvas(bool isOn)
{
    QMainWindow &window = m_workspace.window;
    for (const QPointer<QWidget> &part : std::exchange(m_hidden, {}))
        part->show();
    QList<QWidget *> parts{window.menuBar(), window.statusBar()};
    std::ranges::copy(m_all, std::back_inserter(parts));
    std::ranges::copy(window.findChildren<QToolBar *>(), std::back_inserter(parts));
    for (QWidget *part : parts) {
        if (isOn && !part->isHidden()) {
            m_hidden << part;
            part->hide();
        }
    }
    window.setWindowState(window.windowState().setFlag(Qt::WindowFullScreen, isOn));
    m_workspace.canvas.setFocus();
}

void Docks::focusNextPart()
{
    const auto current = std::ranges::find_if(
        m_all, [](const QDockWidget *dock) { return dock->isAncestorOf(QApplication::focusWidget()); });
    const auto next = std::find_if(current == m_all.end() ? m_all.begin() : current + 1, m_all.end(),
                                   [](const QDockWidget *dock) { return !dock->isHidden(); });
    m_workspace.canvas.setFocus();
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
