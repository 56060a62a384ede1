#include "ui/canvas/tools/SwatchBar.h"

#include "core/editing/Shapes.h"
#include "core/model/ValueText.h"
#include "core/model/pattern/PatternEdits.h"
#include "ui/canvas/ColorPreview.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/Swatches.h"

namespace rainbow {

namespace {

constexpr QSize smallSwatch(14, 14);
constexpr QSize wideSwatch(32, 18);

} // namespace

SwatchBar::SwatchBar(const Workspace &workspace)
    : rainbow(workspace.actions.add("rainbow-pen", Tr::tr("Draw in All the Palette's Colours"), "Shift+C",
                                    this, [this] { m_workspace.ink.setColor({}); })),
      otherColor(workspace.actions.add("drawing-color", Tr::tr("Draw in Another Colour…"), {}, this,
                                       &SwatchBar::askOtherColor)),
      m_workspace(workspace), m_rainbow(addButton(wideSwatch)), m_other(addButton(wideSwatch))
{
    workspace.actions.add("next-color", Tr::tr("Draw in the Next Colour"), "C", this,
                          &SwatchBar::chooseNextSwatch);
    setObjectName("swatchBar");
    m_group.setExclusive(false);
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(described(m_rainbow, plainTitle(rainbow->text())), 0, 0, 1, 2);
    for (int index = 0; index < mostSwatches; ++index) {
        m_swatches << addButton(smallSwatch);
        grid->addWidget(m_swatches.last(), 1 + index / 2, index % 2);
        connect(m_swatches.last(), &QToolButton::clicked, this,
                [this, index] { m_workspace.ink.setColor(m_colors.at(index)); });
    }
    grid->addWidget(described(m_other, plainTitle(otherColor->text())), 1 + mostSwatches / 2, 0, 1, 2);

    connect(m_rainbow, &QToolButton::clicked, rainbow, &QAction::trigger);
    connect(m_other, &QToolButton::clicked, otherColor, &QAction::trigger);
    connect(&m_group, &QButtonGroup::buttonClicked, this, &SwatchBar::showChoice);
    connect(&workspace.ink, &Ink::changed, this, &SwatchBar::showChoice);
    connect(&workspace.current, &CurrentDocument::paletteChanged, this, &SwatchBar::showPalette);
    showPalette();
}

QToolButton *SwatchBar::addButton(QSize size)
{
    auto *button = new QToolButton;
    button->setObjectName("swatch");
    button->setCheckable(true);
    button->setIconSize(size);
    button->setFixedSize(size + QSize(4, 4));
    m_group.addButton(button);
    return button;
}

/// Of a long palette, colours from all along it.
void SwatchBar::showPalette()
{
    const std::vector<Swatch> &swatches = m_workspace.current->palette().swatches;
    const std::size_t count = std::min<std::size_t>(swatches.size(), mostSwatches);
    m_colors.clear();
    for (std::size_t index = 0; index < count; ++index) {
        m_colors.push_back(swatches[index * swatches.size() / count].color);
        m_swatches[index]->setIcon(swatchIcon({{m_colors.back()}}, smallSwatch));
        described(m_swatches[index], Tr::tr("Draw in %1").arg(colorName(m_colors.back())));
    }
    for (int index = 0; index < mostSwatches; ++index)
        m_swatches[index]->setVisible(index < std::ssize(m_colors));
    m_rainbow->setIcon(swatchIcon(swatches, wideSwatch));
    showChoice();
}

void SwatchBar::showChoice()
{
    const std::optional<Color> chosen = m_workspace.ink.chosenColor();
    const auto place = std::ranges::find(m_colors, chosen);
    const bool isOther = chosen && place == m_colors.end();
    for (int index = 0; index < mostSwatches; ++index)
        m_swatches[index]->setChecked(index == place - m_colors.begin());
    m_rainbow->setChecked(!chosen);
    m_other->setChecked(isOther);
    m_other->setIcon(isOther ? swatchIcon({{*chosen}}, wideSwatch) : themedIcon("add"));
}

void SwatchBar::chooseNextSwatch()
{
    const auto place = std::ranges::find(m_colors, m_workspace.ink.chosenColor());
    m_workspace.ink.setColor(m_colors.end() - place > 1 ? place[1] : m_colors.front());
}

void SwatchBar::askOtherColor()
{
    QColorDialog &dialog = askColor(&m_workspace.window, m_workspace.ink.colorIn(*m_workspace.current),
                                    [this](QRgb chosen) { m_workspace.ink.setColor(chosen); });
    const Rect view = m_workspace.canvas().camera().visibleCells();
    const Coord side = std::max<Coord>(std::min(view.width, view.height) / 4, 3);
    const Rect ring = Rect::centered(side, side).translated({view.x + view.width / 4, view.center().y});
    previewColors(dialog, m_workspace.canvases, [ring](Color color, World &world, Look &) {
        world.cells = overlaid(world.cells, Brush{2}.stroke(ellipseCells(ring), makeCell(color)));
    });
}

} // namespace rainbow
