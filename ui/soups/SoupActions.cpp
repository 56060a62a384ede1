#include "ui/soups/SoupActions.h"

#include "core/editing/Edits.h"
#include "core/library/Presets.h"
#include "core/model/rule/NamedRules.h"
#include "ui/soups/PresetPicture.h"
#include "ui/soups/SoupDialog.h"
#include "ui/widgets/Gallery.h"
#include "ui/widgets/Prompts.h"

#include <QRandomGenerator>
#include <QScreen>

namespace rainbow {
namespace {

/// The soup that a document began with, and the rule that it was meant for.
struct Recipe {
    std::optional<Soup> soup;
    Rule rule;
};

void noteRecipe(Document &document, const Soup &soup)
{
    document.state<Recipe>() = {soup, document.status().rule};
    document.setPainting(soup.painting);
}

} // namespace

SoupActions::SoupActions(const Workspace &workspace) : m_workspace(workspace), m_settleWatcher(workspace)
{
    Actions &actions = workspace.actions;
    randomize = actions.add("randomize", Tr::tr("Randomize"), "Ctrl+D", this, &SoupActions::reseed);
    clear = actions.add("clear", Tr::tr("Clear"), "Ctrl+L", this, &SoupActions::clearWorld);
    newSoup = actions.add("new-soup", Tr::tr("New Soup…"), "Ctrl+Shift+N", this, &SoupActions::askSoup);
    presets = actions.add("presets", Tr::tr("Presets…"), "Ctrl+Shift+P", this, &SoupActions::showGallery);
    whenSettled = m_settleWatcher.menuAction();
    connect(&m_settleWatcher, &SettleWatcher::reseedWanted, this, &SoupActions::reseed);
}

Soup SoupActions::freshSoup() const
{
    Document &document = *m_workspace.current;
    const Rule &rule = document.status().rule;
    Soup soup{m_workspace.canvas().soupArea(), 0.25, QRandomGenerator::global()->bounded(1'000'000U),
              document.painting(), document.palette()};
    if (const NamedRule *named = nameOfRule(rule.law().text))
        soup.density = named->density;
    const Recipe &recipe = document.state<Recipe>();
    if (recipe.soup && rule.law().text == recipe.rule.law().text)
        soup.density = recipe.soup->density;
    if (recipe.soup && rule.grid() == recipe.rule.grid()) {
        soup.area = recipe.soup->area;
        soup.symmetry = recipe.soup->symmetry;
    }
    return soup;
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
    const Look look = m_workspace.current->look();
    auto *dialog = new SoupDialog(freshSoup(), status.rule, look, &m_workspace.window);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, inheritance = status.inheritance, appearance = m_workspace.current->appearance()] {
                const Soup soup = dialog->soup();
                m_workspace.opener.openFrom(
                    [soup, rule = dialog->rule(), inheritance, appearance](Task *) {
                        return PatternFile{{sownUnder(rule, soup.cells(), soup.seed), rule, inheritance},
                                           {Tr::tr("Soup %1").arg(soup.seed), {}, {}},
                                           appearance};
                    },
                    {.isReproducible = true,
                     .prepare = [soup](Document &document) { noteRecipe(document, soup); }});
            });
    present(dialog);
}

void SoupActions::showGallery()
{
    std::vector<Gallery::Tile> tiles;
    for (const Lesson &lesson : lessons()) {
        const auto picture = [&lesson](Task *task) {
            return pictureOfLesson(lesson, Gallery::pictureSize, task);
        };
        tiles.push_back({Tr::data(lesson.name), Tr::data(lesson.description), picture,
                         static_cast<int>(Preset::Group::Lessons)});
    }
    for (const Preset &preset : rainbow::presets()) {
        const auto picture = [&preset](Task *task) {
            return pictureOfPreset(preset, Gallery::pictureSize, task);
        };
        tiles.push_back(
            {Tr::data(preset.name), Tr::data(preset.description), picture, static_cast<int>(preset.group)});
    }
    auto *gallery = new Gallery(Tr::tr("Presets"), tiles, {Tr::tr("Art"), Tr::tr("Lessons"), Tr::tr("Rules")},
                                &m_workspace.window);
    connect(gallery, &Gallery::chosen, this, [this](std::size_t index) {
        if (index < lessons().size())
            emit lessonWanted(index);
        else
            startPreset(index - lessons().size());
    });
    present(gallery);
}

void SoupActions::startPreset(std::size_t index)
{
    const Preset &preset = rainbow::presets().at(index);
    const Canvas &canvas = m_workspace.canvas();
    const int pixels =
        Zoom::atLevel(Zoom{qRound(preset.cellPixels * canvas.devicePixelRatio()), 0}.level()).pixels;
    // A soup with no edges fills the screen, and not only the canvas, since the window may yet grow.
    const QSize room =
        preset.wraps || preset.hangs
            ? canvas.camera().size()
            : canvas.camera().size().expandedTo(canvas.screen()->size() * canvas.devicePixelRatio());
    const Point cells{std::max(room.width() / pixels, 16), std::max(room.height() / pixels, 16)};
    const std::uint64_t seed = QRandomGenerator::global()->generate64();
    const auto prepare = [&](Document &document) {
        if (const std::optional<Soup> soup = preset.soup(cells, seed))
            noteRecipe(document, *soup);
        Look look = document.look();
        look.showsGrid = false;
        document.setLook(look);
        document.setSpeed(preset.arrival ? Speed{.stepsPerSecond = 1, .stopAt = preset.arrival}
                                         : Speed{.step = preset.step});
        document.setSowing(preset.sows);
    };
    m_workspace.tabs.open(preset.open(cells, seed), {.cellPixels = pixels,
                                                     .tabKind = TabKind::Preview,
                                                     .runs = true,
                                                     .isReproducible = true,
                                                     .prepare = prepare});
}

} // namespace rainbow
