#include "ui/docks/PaletteDock.h"

#include "core/formats/PaletteFile.h"
#include "ui/storage/PaletteStore.h"
#include "ui/support/Prompts.h"

#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QTableView>

namespace rainbow {

PaletteDock::PaletteDock(const Workspace &workspace)
    : m_workspace(workspace), m_document(workspace.document), m_model(m_document)
{
    m_chooser->setIconSize({56, 14});
    connect(m_chooser, &QComboBox::activated, this,
            [this](int index) { m_document.setPalette(m_choices.at(index)); });
    connect(&m_document, &Document::paletteChanged, this, &PaletteDock::showChoice);

    QComboBox *painting =
        described(comboBox("painting", paintingNames()), Tr::tr("How Repaint and Randomize use the palette"));
    painting->setCurrentIndex(static_cast<int>(m_document.painting()));
    connect(painting, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_document.setPainting(static_cast<Painting>(index)); });
    auto *repaint = new QPushButton(Tr::tr("Repaint"));
    repaint->setObjectName("repaintButton");
    connect(repaint, &QPushButton::clicked, workspace.actions["repaint"], &QAction::trigger);

    auto *layout = new QVBoxLayout(this);
    layout->addLayout(rowOf({described(m_chooser, Tr::tr("Palette")), makeStoreMenu()}));
    layout->addLayout(makeSwatchEditor(), 1);
    QFormLayout *form = formLayout();
    form->addRow(rowOf({painting, repaint}));
    addLookRows(form);
    layout->addLayout(form);
    listPalettes();
}

QLayout *PaletteDock::makeSwatchEditor()
{
    auto *view = new QTableView;
    view->setObjectName("swatches");
    view->setAccessibleName(Tr::tr("Palette"));
    view->setModel(&m_model);
    view->setItemDelegate(new SwatchDelegate(view));
    view->setShowGrid(false);
    view->setTabKeyNavigation(false);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setEditTriggers(QAbstractItemView::DoubleClicked);
    view->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    view->setMinimumHeight(110);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(22);
    view->horizontalHeader()->setDefaultSectionSize(72);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    view->horizontalHeader()->setSectionResizeMode(PaletteModel::ColorColumn, QHeaderView::Stretch);
    const auto drawWithChosen = [this, view] {
        if (view->selectionModel()->hasSelection() && view->currentIndex().isValid())
            m_document.setDrawingColor(m_document.palette().swatches.at(view->currentIndex().row()).color);
    };
    connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, this, drawWithChosen,
            Qt::QueuedConnection);
    connect(view, &QTableView::clicked, this, drawWithChosen);

    QToolButton *add = iconButton("add", Tr::tr("Add a colour"));
    QToolButton *remove = iconButton("remove", Tr::tr("Remove the chosen colour"));
    QToolButton *edit = iconButton("pencil", Tr::tr("Edit the chosen colour or weight"));
    connect(add, &QToolButton::clicked, this, [this] {
        askColor(this, m_document.drawingColor(),
                 [this](QRgb color) { m_model.insert(m_model.rowCount(), color); });
    });
    connect(remove, &QToolButton::clicked, this, [this, view] {
        const int row = view->currentIndex().row();
        m_model.remove(row);
        view->selectRow(std::min(row, m_model.rowCount() - 1));
    });
    connect(edit, &QToolButton::clicked, this, [view] {
        view->currentIndex().isValid() ? view->edit(view->currentIndex()) : view->selectRow(0);
    });
    auto *layout = new QVBoxLayout;
    layout->addWidget(view, 1);
    layout->addLayout(rowOf({plainLabel("hint", Tr::tr("Click one to draw with it.")), add, remove, edit}));
    return layout;
}

void PaletteDock::addLookRows(QFormLayout *form)
{
    auto *slider =
        described(new QSlider(Qt::Horizontal), Tr::tr("For how many steps a dead cell stays visible"));
    slider->setRange(0, 255);
    QSpinBox *count = described(spinBox("afterImages", 0, 255), Tr::tr("After-images"));
    QToolButton *background = iconButton("background", Tr::tr("Background"));
    background->setIconSize({56, 16});
    form->addRow(Tr::tr("After-images"), rowOf({slider, count}));
    form->addRow(Tr::tr("Background"), background);
    const auto setAfterImages = [this](int steps) {
        Look look = m_document.look();
        look.afterImages = steps;
        m_document.setLook(look);
    };
    connect(slider, &QSlider::valueChanged, this, setAfterImages);
    connect(count, &QSpinBox::valueChanged, this, setAfterImages);
    connect(background, &QToolButton::clicked, this, [this] {
        askColor(this, m_document.look().background, [this](QRgb color) {
            Look look = m_document.look();
            look.background = color;
            m_document.setLook(look);
        });
    });
    const auto showLook = [=, this] {
        slider->setValue(m_document.look().afterImages);
        count->setValue(m_document.look().afterImages);
        background->setIcon(swatchIcon({{m_document.look().background}}, background->iconSize()));
    };
    connect(&m_document, &Document::lookChanged, this, showLook);
    showLook();
}

QToolButton *PaletteDock::makeStoreMenu()
{
    Actions &actions = m_workspace.actions;
    const QStringList filters{Tr::tr("GIMP palette") + " (*.gpl)", Tr::tr("Hex list") + " (*.hex *.txt)"};
    actions.add("save-palette", Tr::tr("Save Palette As…"), {}, [this] {
        askText(this, Tr::tr("Save Palette"), Tr::tr("Name"), {}, [this](const QString &name) {
            return store({name.simplified(), m_document.palette().swatches});
        });
    });
    actions.add("delete-palette", Tr::tr("Delete Saved Palette"), {}, [this] {
        paletteStore::remove(m_document.palette().name);
        listPalettes();
    });
    actions.add("import-palette", Tr::tr("Import Palette…"), {}, [this] {
        askOpenPath(this, Tr::tr("Import Palette"), {Tr::tr("Palette") + " (*.gpl *.hex *.txt)"},
                    [this](const QString &path) {
                        Result<Palette> palette = readPaletteFile(path);
                        while (palette && (Palette::named(palette->name) ||
                                           std::ranges::count(m_choices, palette->name, &Palette::name)))
                            palette->name += " 2";
                        if (const QString problem = palette ? store(*palette) : palette.error();
                            !problem.isEmpty())
                            showProblem(this, Tr::tr("The file could not be opened."), problem);
                    });
    });
    actions.add("export-palette", Tr::tr("Export Palette…"), {}, [=, this] {
        askSavePath(this, Tr::tr("Export Palette"), fileNameFor(m_document.palette().name, "gpl"), filters,
                    [this](const QString &path) {
                        if (const Result<> saved = writePaletteFile(path, m_document.palette()); !saved)
                            showProblem(this, Tr::tr("The file could not be saved."), saved.error());
                    });
    });
    QToolButton *button = iconButton("more", Tr::tr("Save, import or export"));
    button->setMenu(new QMenu(button));
    button->setPopupMode(QToolButton::InstantPopup);
    actions.fill(button->menu(), "save-palette delete-palette | import-palette export-palette");
    return button;
}

QString PaletteDock::store(const Palette &palette)
{
    if (palette.name.isEmpty() || Palette::named(palette.name))
        return Tr::tr("Choose a name that no built-in palette has.");
    if (const Result<> saved = paletteStore::save(palette); !saved)
        return saved.error();
    m_document.setPalette(palette);
    listPalettes();
    return {};
}

void PaletteDock::listPalettes()
{
    m_choices = Palette::builtIn();
    std::ranges::copy(paletteStore::load(), std::back_inserter(m_choices));
    m_chooser->clear();
    for (const Palette &palette : m_choices)
        m_chooser->addItem(swatchIcon(palette.swatches, m_chooser->iconSize()), paletteTitle(palette));
    showChoice();
}

void PaletteDock::showChoice()
{
    const auto index =
        static_cast<std::size_t>(std::ranges::find(m_choices, m_document.palette()) - m_choices.begin());
    m_chooser->setPlaceholderText(Tr::tr("This world's own palette"));
    m_chooser->setCurrentIndex(index < m_choices.size() ? static_cast<int>(index) : -1);
    m_workspace.actions["delete-palette"]->setEnabled(index >= Palette::builtIn().size() &&
                                                      index < m_choices.size());
}

} // namespace rainbow
