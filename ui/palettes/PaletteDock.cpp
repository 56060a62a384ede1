#include "ui/palettes/PaletteDock.h"

#include "core/editing/Edits.h"
#include "ui/jobs/WhileAlive.h"
#include "ui/palettes/InheritancePicker.h"
#include "ui/palettes/LookEditor.h"
#include "ui/palettes/PaletteChooser.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/SoupChoices.h"

#include <QHeaderView>
#include <QPushButton>
#include <QRandomGenerator>

namespace rainbow {

PaletteDock::PaletteDock(const Workspace &workspace)
    : repaintAction(
          workspace.actions.add("repaint", Tr::tr("Repaint"), "Ctrl+P", this, &PaletteDock::repaintCells)),
      m_workspace(workspace), m_model(workspace.current),
      m_painting(described(new ChoiceBox("painting", paintingChoices()),
                           Tr::tr("How Repaint and Randomize use the palette")))
{
    auto *repaint = new QPushButton(Tr::tr("Repaint"));
    repaint->setObjectName("repaintButton");

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(new InheritancePicker(workspace.current));
    layout->addWidget(new PaletteChooser(workspace));
    layout->addLayout(makeSwatchEditor(), 1);
    QFormLayout *form = formLayout();
    form->addRow(Tr::tr("Painting"), rowOf({m_painting, repaint}));
    layout->addLayout(form);
    layout->addSpacing(6);
    layout->addWidget(new LookEditor(workspace.current));
    alignForms(this);

    connect(m_painting, &QComboBox::activated, this, &PaletteDock::choosePainting);
    connect(repaint, &QPushButton::clicked, this, &PaletteDock::repaintCells);
    connect(&workspace.current, &CurrentDocument::switched, this, &PaletteDock::showPainting);

    showPainting();
}

QLayout *PaletteDock::makeSwatchEditor()
{
    m_view->setObjectName("swatches");
    m_view->setAccessibleName(Tr::tr("Palette"));
    m_view->setModel(&m_model);
    m_view->setItemDelegate(new SwatchDelegate(m_view));
    m_view->setShowGrid(false);
    m_view->setTabKeyNavigation(false);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_view->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_view->setMinimumHeight(110);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(22);
    m_view->horizontalHeader()->setDefaultSectionSize(72);
    m_view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_view->horizontalHeader()->setSectionResizeMode(PaletteModel::ColorColumn, QHeaderView::Stretch);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &PaletteDock::drawWithChosen, Qt::QueuedConnection);
    connect(m_view, &QTableView::clicked, this, &PaletteDock::drawWithChosen);

    QToolButton *add = iconButton("add", Tr::tr("Add a colour"));
    QToolButton *remove = iconButton("remove", Tr::tr("Remove the chosen colour"));
    QToolButton *edit = iconButton("pencil", Tr::tr("Edit the chosen colour or weight"));
    connect(add, &QToolButton::clicked, this, &PaletteDock::addColor);
    connect(remove, &QToolButton::clicked, this, &PaletteDock::removeChosen);
    connect(edit, &QToolButton::clicked, this, &PaletteDock::editChosen);

    auto *layout = new QVBoxLayout;
    layout->addWidget(m_view, 1);
    layout->addLayout(rowOf({plainLabel("hint", Tr::tr("Click one to draw with it.")), add, remove, edit}));
    return layout;
}

void PaletteDock::drawWithChosen()
{
    if (m_view->selectionModel()->hasSelection() && m_view->currentIndex().isValid())
        m_workspace.ink.setColor(
            m_workspace.current->palette().swatches.at(m_view->currentIndex().row()).color);
}

void PaletteDock::addColor()
{
    Document &document = *m_workspace.current;
    askColor(this, m_workspace.ink.color(), whileAlive(document, [&document](QRgb color) {
                 Palette palette = document.palette();
                 if (palette.swatches.size() < Palette::maxSwatches)
                     palette.swatches.push_back({color});
                 document.setPalette(palette);
             }));
}

void PaletteDock::removeChosen()
{
    const int row = m_view->currentIndex().row();
    m_model.remove(row);
    m_view->selectRow(std::min(row, m_model.rowCount() - 1));
}

void PaletteDock::editChosen()
{
    if (m_view->currentIndex().isValid())
        m_view->edit(m_view->currentIndex());
    else
        m_view->selectRow(0);
}

void PaletteDock::choosePainting()
{
    m_workspace.current->setPainting(m_painting->value());
}

void PaletteDock::repaintCells()
{
    Document &document = *m_workspace.current;
    const Painting painting = document.painting();
    const Palette palette =
        painting == Painting::Single ? Palette{{}, {{m_workspace.ink.color()}}} : document.palette();
    document.withSelection([&document, painting, palette](const Rect &area) {
        Edit repaint = edits::repaint(area, painting, palette, QRandomGenerator::global()->generate64());
        repaint.stroke = document.newStroke();
        document.edit(repaint, [&document, stroke = repaint.stroke] {
            if (Look look = document.look(); look.coloring == Coloring::States) {
                look.coloring = Coloring::Automatic;
                document.setLookInStroke(look, stroke);
            }
        });
    });
}

void PaletteDock::showPainting()
{
    m_painting->setValue(m_workspace.current->painting());
}

} // namespace rainbow
