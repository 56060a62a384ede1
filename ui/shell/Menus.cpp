#include "ui/shell/Menus.h"

#include <QMenuBar>

namespace rainbow {
namespace {

using ActionList = QList<QAction *>;
constexpr QAction *separator = nullptr;

void addMenus(QMenuBar &bar, const Features &f, const DockLayout &docks)
{
    const auto add = [&bar](const QString &title, std::initializer_list<ActionList> groups) {
        QMenu *menu = bar.addMenu(title);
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
                        f.census.identifyAction, f.view.fit});
    QObject::connect(&f.workspace.canvases, &CanvasArea::menuWanted, context,
                     [context](QPoint place) { context->popup(place); });

    add(Tr::tr("&File"),
        {{f.files.newWorld, f.soups.newSoup, f.soups.presets, f.tabs.duplicate, f.window.newWindow},
         {f.files.open, f.files.recent, f.files.openClipboard, f.files.importPicture, f.library.next,
          f.library.previous},
         {f.files.save, f.files.saveAs, f.files.notes},
         {f.exports.picture, f.exports.animation, f.population.exportAction},
         {f.tabs.close, f.tabs.reopen, f.window.quit}});
    add(Tr::tr("&Edit"),
        {{f.history.undo, f.history.redo},
         {f.clipboard.cut, f.clipboard.copy, f.clipboard.copyAs, f.exports.copyImage, f.clipboard.paste},
         {s.selectAll, s.deselect, s.shrink},
         {turning, filling, phasing, keeping},
         {f.window.preferences}});
    add(Tr::tr("&Tools"), {f.toolbox.actions(),
                           {f.labels.edit},
                           {submenu(Tr::tr("Scripts"), {f.scripts.run, f.scripts.recent, separator,
                                                        f.scripts.examples, f.scripts.own, f.scripts.golly,
                                                        separator, docks.toggleOf(f.console)})}});
    add(Tr::tr("&World"), {{f.time.run, f.time.step, f.time.stepBack, f.time.bigStep, f.time.reset,
                            submenu(Tr::tr("Timeline"), {f.time.goToGeneration, f.time.lastEdit,
                                                         f.time.setGeneration, f.time.startHere})},
                           {f.time.faster, f.time.slower, f.time.hyperspeed, f.soups.whenSettled},
                           {f.soups.randomize, f.soups.clear, f.palettes.repaintAction, f.markings.menu},
                           {f.census.identifyAction, f.ancestry.action, f.selection.trace},
                           {docks.toggleOf(f.explorer), docks.toggleOf(f.search)}});
    add(Tr::tr("&View"), {{f.view.zoomIn, f.view.zoomOut, f.view.fit, f.view.follow, f.tour.action,
                           f.view.goToCoordinate, f.bookmarks.menu},
                          {f.view.grid, f.labels.show, f.classroom.menu, docks.fullScreen},
                          {f.tabs.next, f.tabs.previous},
                          docks.toggles() << docks.reset});
    add(Tr::tr("&Help"), {{f.window.welcome, f.window.manual, f.window.shortcuts, f.window.about}});
}

QToolBar *addToolBar(QMainWindow &window, const char *name, const QString &title, Qt::ToolBarArea area,
                     const ActionList &actions)
{
    auto *bar = new QToolBar(title);
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);
    window.addToolBar(area, bar);
    fillWith(*bar, actions);
    return bar;
}

} // namespace

void addMenusAndToolBars(QMainWindow &window, Features &features, const DockLayout &docks)
{
    const Features &f = features;
    addMenus(*window.menuBar(), f, docks);
    addToolBar(window, "tools", Tr::tr("Tools"), Qt::LeftToolBarArea, f.toolbox.actions());
    QToolBar *top = addToolBar(window, "commands", Tr::tr("Commands"), Qt::TopToolBarArea,
                               {f.files.newWorld,
                                f.files.open,
                                f.files.save,
                                f.exports.picture,
                                f.exports.animation,
                                separator,
                                f.history.undo,
                                f.history.redo,
                                separator,
                                f.soups.presets,
                                f.soups.randomize,
                                f.palettes.repaintAction,
                                f.soups.clear,
                                separator,
                                f.view.zoomOut,
                                f.view.zoomIn,
                                f.view.fit,
                                f.view.follow,
                                separator,
                                f.census.identifyAction,
                                docks.toggleOf(f.explorer),
                                separator});
    for (QAction *action : {f.soups.presets, f.soups.randomize}) {
        auto *button = static_cast<QToolButton *>(top->widgetForAction(action));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    for (QWidget *widget : f.toolbox.optionWidgets())
        top->addWidget(widget);
    top->addAction(&features.states);
}

} // namespace rainbow
