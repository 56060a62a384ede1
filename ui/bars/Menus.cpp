#include "ui/bars/Bars.h"
#include "ui/tools/Toolbox.h"

#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace rainbow {

void addMenusAndToolBars(const Workspace &workspace, Toolbox &toolbox)
{
    QMainWindow &window = workspace.window;
    const Actions &actions = workspace.actions;
    const QString tools =
        "pencil eraser recolor picker | line rectangle ellipse | select pan | drawing-color";
    const std::initializer_list<std::pair<QString, QString>> menus{
        {Tr::tr("&File"), "new new-soup presets | open recent open-clipboard import-picture | save save-as "
                          "notes | export-picture export-animation export-population | quit"},
        {Tr::tr("&Edit"), "undo redo | cut copy paste copy-image | select-all deselect shrink | clear-inside "
                          "clear-outside random-fill | rotate-right rotate-left flip-across flip-down"},
        {Tr::tr("&Tools"), tools},
        {Tr::tr("&World"), "run step step-back big-step reset go-to-generation | faster slower hyperspeed "
                           "when-settled | randomize clear repaint | identify trace explorer"},
        {Tr::tr("&View"), "zoom-in zoom-out fit follow go-to-coordinate | grid full-screen theme language | "
                          "library-dock rule-dock palette-dock census-dock population-dock reset-layout"},
        {Tr::tr("&Help"), "shortcuts about"}};
    for (const auto &[title, ids] : menus)
        actions.fill(window.menuBar()->addMenu(title), ids);

    const auto addBar = [&](const char *name, const QString &title, Qt::ToolBarArea area,
                            const QString &ids) {
        auto *bar = new QToolBar(title);
        bar->setObjectName(name);
        bar->setMovable(false);
        bar->setIconSize({20, 20});
        bar->toggleViewAction()->setVisible(false);
        window.addToolBar(area, bar);
        actions.fill(bar, ids);
        return bar;
    };
    addBar("tools", Tr::tr("Tools"), Qt::LeftToolBarArea, tools);
    QToolBar *top = addBar("commands", Tr::tr("Commands"), Qt::TopToolBarArea,
                           "new open save export-picture export-animation | undo redo | presets randomize "
                           "repaint clear | zoom-out zoom-in fit follow | identify explorer |");
    for (const char *id : {"presets", "randomize"}) {
        auto *button = static_cast<QToolButton *>(top->widgetForAction(actions[id]));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setPopupMode(QToolButton::InstantPopup);
    }
    for (QWidget *widget : toolbox.makeOptionWidgets())
        top->addWidget(widget);
}

} // namespace rainbow
