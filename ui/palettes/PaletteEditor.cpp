#include "ui/palettes/PaletteEditor.h"

#include "core/editing/Edits.h"
#include "ui/canvas/ColorPreview.h"
#include "ui/jobs/WhileAlive.h"
#include "ui/widgets/Prompts.h"

#include <QHeaderView>
#include <QVBoxLayout>

namespace rainbow {

PaletteEditor::PaletteEditor(const Workspace &workspace) : m_workspace(workspace), m_model(workspace.current)
{
    m_view->setObjectName("swatches");
    m_view->setAccessibleName(Tr::tr("Palette"));
    m_view->setModel(&m_model);
    m_view->setItemDelegate(new SwatchDelegate(m_view));
    m_view->setShowGrid(false);
    m_view->setTabKeyNavigation(false);
    m_view->setSelectionMode(QAbstractItemView::SingleSelection);
    m_view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(24);
    m_view->horizontalHeader()->setDefaultSectionSize(72);
    m_view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_view->horizontalHeader()->setHighlightSections(false);
    m_view->horizontalHeader()->setSectionResizeMode(PaletteModel::ColorColumn, QHeaderView::Stretch);
    QToolButton *add = iconButton("add", Tr::tr("Add a colour"));
    QToolButton *remove = iconButton("remove", Tr::tr("Remove the chosen colour"));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);
    layout->addLayout(rowOf({plainLabel("hint", Tr::tr("Double-click to change one.")), add, remove}));

    connect(m_view, &QTableView::activated, this, &PaletteEditor::edit);
    connect(add, &QToolButton::clicked, this, &PaletteEditor::addColor);
    connect(remove, &QToolButton::clicked, this, &PaletteEditor::removeChosen);
    connect(&m_model, &QAbstractItemModel::modelReset, this, &PaletteEditor::fitRows);
    fitRows();
}

void PaletteEditor::fitRows()
{
    const int rows = m_model.rowCount() * m_view->verticalHeader()->defaultSectionSize();
    m_view->setFixedHeight(m_view->horizontalHeader()->sizeHint().height() + rows + 4);
}

void PaletteEditor::addColor()
{
    Document &document = *m_workspace.current;
    askColor(this, m_workspace.ink.colorIn(document), whileAlive(document, [&document](QRgb color) {
                 Palette palette = document.palette();
                 if (palette.swatches.size() < Palette::maxSwatches)
                     palette.swatches.push_back({color});
                 document.setPalette(palette);
             }));
}

void PaletteEditor::removeChosen()
{
    const int row = m_view->currentIndex().row();
    m_model.remove(row);
    m_view->setCurrentIndex(m_model.index(std::clamp(row, 0, m_model.rowCount() - 1), 0));
}

void PaletteEditor::edit(const QModelIndex &index)
{
    if (index.column() == PaletteModel::ColorColumn)
        askColorOf(index.row());
    else
        m_view->edit(index);
}

void PaletteEditor::askColorOf(int row)
{
    Document &document = *m_workspace.current;
    const Palette before = document.palette();
    const auto changedTo = [before, row](Color color) {
        Palette palette = before;
        palette.swatches.at(row).color = color;
        return palette;
    };
    QColorDialog &dialog = askColor(this, before.swatches.at(row).color,
                                    whileAlive(document, [&document, changedTo](QRgb color) {
                                        document.swapPalette(changedTo(color), {});
                                    }));
    previewColors(dialog, m_workspace.canvases, [before, changedTo](Color color, World &world, Look &) {
        edits::swapPalette(before, changedTo(color), {}).apply(world);
    });
}

} // namespace rainbow
