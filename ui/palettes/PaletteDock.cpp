#include "ui/palettes/PaletteDock.h"

#include "core/editing/Edits.h"
#include "ui/palettes/InheritancePicker.h"
#include "ui/palettes/LookEditor.h"
#include "ui/palettes/PaletteChooser.h"
#include "ui/palettes/PaletteEditor.h"
#include "ui/widgets/Fold.h"
#include "ui/widgets/SoupChoices.h"

#include <QPushButton>
#include <QRandomGenerator>
#include <QVBoxLayout>

namespace rainbow {

PaletteDock::PaletteDock(const Workspace &workspace)
    : repaintAction(
          workspace.actions.add("repaint", Tr::tr("Repaint"), "Ctrl+P", this, &PaletteDock::repaintCells)),
      looks(workspace), m_workspace(workspace),
      m_painting(described(new ChoiceBox("painting", paintingChoices()),
                           Tr::tr("How Repaint and Randomize use the palette")))
{
    auto *repaint = new QPushButton(Tr::tr("Repaint"));
    repaint->setObjectName("repaintButton");

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(9, 0, 9, 9);
    layout->addWidget(plainLabel("section", Tr::tr("Inheritance")));
    layout->addWidget(new InheritancePicker(workspace.current));
    layout->addWidget(plainLabel("section", Tr::tr("Palette")));
    layout->addWidget(new PaletteChooser(workspace));
    QFormLayout *painting = formLayout();
    painting->setRowWrapPolicy(QFormLayout::WrapLongRows);
    painting->addRow(Tr::tr("Painting"), rowOf({m_painting, repaint}));
    layout->addLayout(painting);
    layout->addWidget(new Fold(Tr::tr("Edit the palette"), new PaletteEditor(workspace)));
    layout->addLayout(rowOf({plainLabel("section", Tr::tr("Look")), wordButton(looks.gallery)}));
    layout->addWidget(new LookEditor(workspace));
    layout->addStretch();

    connect(m_painting, &QComboBox::activated, this, &PaletteDock::choosePainting);
    connect(repaint, &QPushButton::clicked, this, &PaletteDock::repaintCells);
    connect(&workspace.current, &CurrentDocument::switched, this, &PaletteDock::showPainting);

    showPainting();
}

void PaletteDock::choosePainting()
{
    m_workspace.current->setPainting(m_painting->value());
}

void PaletteDock::repaintCells()
{
    Document &document = *m_workspace.current;
    const Painting painting = document.painting();
    const Palette palette = painting == Painting::Single ? Palette{{}, {{m_workspace.ink.colorIn(document)}}}
                                                         : document.palette();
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
