#include "ui/soups/SoupActions.h"

#include "core/editing/Edits.h"
#include "core/formats/Library.h"
#include "core/model/rule/NamedRules.h"
#include "ui/soups/SoupDialog.h"
#include "ui/widgets/Prompts.h"

#include <QMenu>
#include <QRandomGenerator>
#include <QScreen>

namespace rainbow {

SoupActions::SoupActions(const Workspace &workspace) : m_workspace(workspace), m_settleWatcher(workspace)
{
    Actions &actions = workspace.actions;
    randomize = actions.add("randomize", Tr::tr("Randomize"), "Ctrl+D", this, &SoupActions::reseed);
    clear = actions.add("clear", Tr::tr("Clear"), "Ctrl+L", this, &SoupActions::clearWorld);
    newSoup = actions.add("new-soup", Tr::tr("New Soup…"), "Ctrl+Shift+N", this, &SoupActions::askSoup);
    QMenu *menu = actions.addMenu("presets", Tr::tr("Presets"));
    for (std::size_t index = 0; index < rainbow::presets().size(); ++index)
        menu->addAction(plainMenuText(Tr::data(rainbow::presets()[index].name)), this,
                        [this, index] { startPreset(index); });
    presets = menu->menuAction();
    whenSettled = m_settleWatcher.menuAction();
    connect(&m_settleWatcher, &SettleWatcher::reseedWanted, this, &SoupActions::reseed);
}

Soup SoupActions::freshSoup() const
{
    const Document &document = *m_workspace.current;
    return {m_workspace.canvas.soupArea(), 0.25, QRandomGenerator::global()->bounded(1'000'000U),
            document.painting(), document.palette()};
}

void SoupActions::reseed()
{
    m_workspace.current->edit(edits::restartFrom(Tr::tr("Randomize"), freshSoup()));
}

void SoupActions::clearWorld()
{
    m_workspace.current->worker().pause();
    m_workspace.current->edit(edits::restartFrom(Tr::tr("Clear"), {}));
}

void SoupActions::askSoup()
{
    const Status &status = m_workspace.current->status();
    Soup first = freshSoup();
    if (const NamedRule *named = nameOfRule(status.rule.law().text))
        first.density = named->density;
    auto *dialog = new SoupDialog(first, status.rule.grid().rect(), &m_workspace.window);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, rule = status.rule, inheritance = status.inheritance] {
                m_workspace.opener.openFrom([rule, inheritance, soup = dialog->soup()](Task *) {
                    requireFit(soup.area, rule);
                    return PatternFile{{soup.cells(), rule, inheritance},
                                       {Tr::tr("Soup %1").arg(soup.seed), {}, {}},
                                       {soup.palette}};
                });
            });
    present(dialog);
}

void SoupActions::startPreset(std::size_t index)
{
    const Preset &preset = rainbow::presets().at(index);
    const Canvas &canvas = m_workspace.canvas;
    const int pixels =
        Zoom::atLevel(Zoom{qRound(preset.cellPixels * canvas.devicePixelRatio()), 0}.level()).pixels;
    // A soup with no edges fills the screen, and not only the canvas, since the window may yet grow.
    const QSize room =
        preset.wraps ? canvas.camera().size()
                     : canvas.camera().size().expandedTo(canvas.screen()->size() * canvas.devicePixelRatio());
    const Point cells{std::max(room.width() / pixels, 16), std::max(room.height() / pixels, 16)};
    m_workspace.tabs.open(preset.open(cells, QRandomGenerator::global()->generate64()),
                          {.cellPixels = pixels, .tenure = Tenure::Browsing, .runs = true});
}

} // namespace rainbow
