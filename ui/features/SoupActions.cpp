#include "core/editing/Edits.h"
#include "core/formats/Library.h"
#include "core/model/rule/NamedRules.h"
#include "ui/dialogs/Dialogs.h"
#include "ui/features/Features.h"
#include "ui/features/Files.h"
#include "ui/features/SettleWatcher.h"
#include "ui/support/Prompts.h"

#include <QMenu>
#include <QRandomGenerator>
#include <QScreen>

namespace rainbow {
namespace {

Soup freshSoup(const Workspace &workspace)
{
    const Document &document = workspace.document;
    return {workspace.canvas.soupArea(), 0.25, QRandomGenerator::global()->bounded(1'000'000U),
            document.painting(), document.palette()};
}

/// At the density that shows the rule well, if it has a name.
Soup suggestedSoup(const Workspace &workspace)
{
    Soup soup = freshSoup(workspace);
    if (const NamedRule *named = nameOfRule(workspace.document.status().rule.law().text))
        soup.density = named->density;
    return soup;
}

} // namespace

void startPreset(const Workspace &workspace, Files &files, std::size_t index)
{
    const Preset &preset = presets().at(index);
    const Canvas &canvas = workspace.canvas;
    const int pixels =
        Zoom::atLevel(Zoom{qRound(preset.cellPixels * canvas.devicePixelRatio()), 0}.level()).pixels;
    const QSize room =
        preset.wraps ? canvas.camera().size()
                     : canvas.camera().size().expandedTo(canvas.screen()->size() * canvas.devicePixelRatio());
    const Point cells{std::max(room.width() / pixels, 16), std::max(room.height() / pixels, 16)};
    files.replaceWith(preset.open(cells, QRandomGenerator::global()->generate64()),
                      {.cellPixels = pixels, .runs = true});
}

void addSoupActions(const Workspace &workspace, Files &files)
{
    Actions &actions = workspace.actions;
    Simulation &simulation = workspace.document.simulation();
    actions.add("randomize", Tr::tr("Randomize"), "Ctrl+D", [=, &simulation] {
        simulation.edit(edits::restartFrom(Tr::tr("Randomize"), freshSoup(workspace)));
    });
    actions.add("clear", Tr::tr("Clear"), "Ctrl+L", [&simulation] {
        simulation.setRunning(false);
        simulation.edit(edits::restartFrom(Tr::tr("Clear"), {}));
    });
    actions.add("new-soup", Tr::tr("New Soup…"), "Ctrl+Shift+N", [=, &simulation] {
        askSoup(&workspace.window, suggestedSoup(workspace), simulation.status().rule.grid().rect(),
                [=, &simulation](const Soup &soup) {
                    simulation.edit(edits::restartFrom(Tr::tr("New Soup"), soup));
                    workspace.canvas.fit();
                });
    });
    QMenu *menu = actions.addMenu("presets", Tr::tr("Presets"));
    for (std::size_t index = 0; index < presets().size(); ++index)
        menu->addAction(plainMenuText(Tr::data(presets()[index].name)), &workspace.window,
                        [=, &files] { startPreset(workspace, files, index); });
    auto *watcher = new SettleWatcher(workspace);
    actions.addChoice("when-settled", Tr::tr("When the World Settles"),
                      {Tr::tr("Keep Going"), Tr::tr("Pause"), Tr::tr("Reseed")}, 0, [watcher](int index) {
                          watcher->setResponse(static_cast<SettleWatcher::Response>(index));
                      });
}

} // namespace rainbow
