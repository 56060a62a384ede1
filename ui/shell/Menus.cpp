#include "ui/shell/Menus.h"

#include <QMenuBar>
#include <QToolBar>

namespace rainbow {
namespace {

using ActionList = QList<QAction *>;
constexpr QAction *separator = nullptr;

/// A key that is given to a command, such as Golly's Alt+H, is no longer a menu's.
void yieldMenuKeys(QMenuBar &bar, const Actions &actions)
{
    for (QAction *heading : bar.actions()) {
        const QString title = heading->data().toString();
        const auto takesKey = [key = QKeySequence::mnemonic(title)](const QAction *action) {
            return action->shortcuts().contains(key);
        };
        heading->setText(std::ranges::any_of(actions.all(), takesKey) ? plainTitle(title) : title);
    }
}

void addMenus(QMenuBar &bar, const Features &f, const DockLayout &docks, const CommandFinder &finder)
{
    const auto add = [&bar](const QString &title, std::initializer_list<ActionList> groups) {
        QMenu *menu = bar.addMenu(title);
        menu->menuAction()->setData(title);
        for (const ActionList &group : groups)
            fillWith(*menu, menu->isEmpty() ? group : ActionList{separator} + group);
    };
    const auto submenu = [&bar](const QString &title, const ActionList &actions) {
        auto *menu = new QMenu(title, &bar);
        fillWith(*menu, actions);
        return menu->menuAction();
    };
    const SelectionActions &s = f.selection;
    QAction *turning =
        submenu(Tr::tr("Rotate or Flip"), {s.rotateRight, s.rotateLeft, s.flipAcross, s.flipDown});
    QAction *filling = submenu(Tr::tr("Fill or Clear"), {s.clearInside, s.clearOutside, separator,
                                                         s.randomFill, s.invert, f.clipboard.tile});
    QAction *phasing = submenu(Tr::tr("Advance a Part"), {s.advance, s.stepPieceBack, s.advanceRest});
    QAction *keeping = submenu(Tr::tr("Save or Open the Selection"),
                               {f.files.openSelection, f.files.saveSelection, f.library.addSelection});
    auto *context = new QMenu(&bar);
    context->setObjectName("canvasMenu");
    fillWith(*context, {f.clipboard.cut, f.clipboard.copy, f.clipboard.copyAs, f.clipboard.paste, separator,
                        s.selectAll, s.shrink, turning, filling, phasing, keeping, separator,
                        f.census.identifyAction, f.finder.action, f.view.fit});
    QObject::connect(&f.workspace.canvases, &CanvasArea::menuWanted, context,
                     [context](QPoint place) { context->popup(place); });

    add(Tr::tr("&File"), {{f.files.newWorld, f.soups.newSoup, f.soups.presets},
                          {f.files.open, f.files.recent, f.files.openClipboard, f.files.importPicture},
                          {f.files.save, f.files.saveAs, f.files.notes},
                          {f.exports.picture, f.exports.animation, f.population.exportAction},
                          {f.tabs.close, f.tabs.reopen, f.window.quit}});
    add(Tr::tr("&Edit"),
        {{f.history.undo, f.history.redo},
         {f.clipboard.cut, f.clipboard.copy, f.clipboard.copyAs, f.exports.copyImage, f.clipboard.paste},
         {s.selectAll, s.deselect, s.shrink},
         {turning, filling, phasing, keeping},
         {finder.keys, f.window.preferences}});
    add(Tr::tr("&Draw"), {{submenu(Tr::tr("Tool"), f.toolbox.actions()), f.swatches.rainbow,
                           f.swatches.otherColor, f.text.action, f.text.chaos, f.labels.edit},
                          {f.soups.randomize, f.palettes.repaintAction, f.soups.clear}});
    add(Tr::tr("&Run"),
        {{f.time.run, f.time.step, f.time.stepBack, f.time.runBackwards, f.time.bigStep, f.time.reset},
         {f.time.faster, f.time.slower, f.time.hyperspeed},
         {submenu(Tr::tr("Timeline"),
                  {f.time.goToGeneration, f.time.lastEdit, f.time.setGeneration, f.time.startHere}),
          f.soups.whenSettled, f.sower.action}});
    add(Tr::tr("E&xplore"),
        {{f.census.identifyAction, f.finder.action},
         {f.why.action, f.ancestry.action, f.selection.trace, f.solid.action},
         {f.split.compare, f.markings.menu},
         {f.library.find, f.library.next, f.library.previous},
         {submenu(Tr::tr("Scripts"), {f.scripts.run, f.scripts.recent, separator, f.scripts.examples,
                                      f.scripts.own, f.scripts.golly})}});
    add(Tr::tr("&View"),
        {{f.view.zoomIn, f.view.zoomOut, f.view.fit, f.view.follow, f.tour.action, f.view.goToCoordinate,
          f.bookmarks.menu},
         {f.palettes.looks.gallery, f.palettes.looks.exposure},
         {f.view.grid, f.blockCuts.action, f.labels.show, f.classroom.menu, docks.fullScreen},
         {submenu(Tr::tr("Side by Side"), {f.split.oneView, f.split.twoViews, f.split.fourViews, separator,
                                           f.split.link, f.split.overlay, f.split.nextView})}});
    add(Tr::tr("&Window"), {docks.toggles() << docks.reset,
                            {f.tabs.next, f.tabs.previous, f.tabs.duplicate, f.tabs.moveMenu->menuAction(),
                             f.window.newWindow}});
    add(Tr::tr("&Help"), {{finder.find, f.window.manual, f.window.welcome, f.lessons.menu, f.window.about}});

    const Actions &actions = f.workspace.actions;
    QObject::connect(&actions, &Actions::keysChanged, &bar,
                     [&bar, &actions] { yieldMenuKeys(bar, actions); });
    yieldMenuKeys(bar, actions);
}

/// It looks like a field, and names its key.
QWidget *findButton(QAction *find)
{
    auto *button = new QToolButton;
    button->setObjectName("findCommand");
    button->setIcon(find->icon());
    button->setIconSize({14, 14});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto name = [button, find] { button->setText(find->toolTip()); };
    QObject::connect(find, &QAction::changed, button, name);
    QObject::connect(button, &QToolButton::clicked, find, &QAction::trigger);
    name();
    return button;
}

QToolBar *addToolBar(QMainWindow &window, const char *name, const QString &title, Qt::ToolBarArea area,
                     const ActionList &actions)
{
    auto *bar = new QToolBar(title);
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->setContextMenuPolicy(Qt::PreventContextMenu);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);
    window.addToolBar(area, bar);
    fillWith(*bar, actions);
    return bar;
}

} // namespace

void addMenusAndToolBars(QMainWindow &window, Features &features, const DockLayout &docks,
                         const CommandFinder &finder)
{
    const Features &f = features;
    addMenus(*window.menuBar(), f, docks, finder);
    window.menuBar()->setCornerWidget(findButton(finder.find));
    QToolBar *side = addToolBar(window, "tools", Tr::tr("Tools"), Qt::LeftToolBarArea,
                                f.toolbox.actions() + ActionList{f.text.action, separator});
    side->addWidget(&features.swatches);
    for (QToolButton *button : side->findChildren<QToolButton *>(Qt::FindDirectChildrenOnly))
        side->layout()->setAlignment(button, Qt::AlignHCenter);
    QToolBar *top = addToolBar(window, "commands", Tr::tr("Commands"), Qt::TopToolBarArea,
                               {f.files.newWorld, f.files.open, f.files.save, f.exports.picture, separator,
                                f.history.undo, f.history.redo, separator, f.soups.presets, f.soups.randomize,
                                f.split.compare, separator});
    for (QAction *action : {f.soups.presets, f.soups.randomize, f.split.compare}) {
        auto *button = static_cast<QToolButton *>(top->widgetForAction(action));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    for (QWidget *widget : f.toolbox.optionWidgets())
        top->addWidget(widget);
    top->addAction(&features.states);
}

} // namespace rainbow
