#include "ui/palettes/PaletteChooser.h"

#include "core/base/DataFile.h"
#include "core/export/PicturePalette.h"
#include "core/formats/PaletteFile.h"
#include "core/formats/Picture.h"
#include "ui/jobs/WhileAlive.h"
#include "ui/palettes/PaletteStore.h"
#include "ui/widgets/FilePrompts.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/Swatches.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QJsonObject>

namespace rainbow {
namespace {

QString paletteTitle(const Palette &palette)
{
    static const QJsonArray builtIn = bundledArray("palettes.json");
    for (const auto entry : builtIn) {
        if (entry.toObject()["id"].toString() == palette.name)
            return Tr::data(entry.toObject()["name"].toString());
    }
    return palette.name;
}

void useIn(Document &document, const Palette &palette)
{
    document.swapPalette(palette, document.painting());
}

} // namespace

PaletteChooser::PaletteChooser(const Workspace &workspace) : m_workspace(workspace)
{
    Actions &actions = workspace.actions;
    QAction *fresh = actions.add("new-palette", Tr::tr("New Palette"), {}, this, &PaletteChooser::startNew);
    QAction *paste =
        actions.add("paste-palette", Tr::tr("Paste Hex Colours"), {}, this, &PaletteChooser::pasteColors);
    QAction *fromPicture = actions.add("picture-palette", Tr::tr("Take from a Picture…"), {}, this,
                                       &PaletteChooser::askForPicture);
    QAction *save =
        actions.add("save-palette", Tr::tr("Save Palette As…"), {}, this, &PaletteChooser::askToSave);
    m_delete =
        actions.add("delete-palette", Tr::tr("Delete Saved Palette"), {}, this, &PaletteChooser::deleteSaved);
    QAction *importing =
        actions.add("import-palette", Tr::tr("Import Palette…"), {}, this, &PaletteChooser::askToImport);
    QAction *exporting =
        actions.add("export-palette", Tr::tr("Export Palette…"), {}, this, &PaletteChooser::askToExport);
    setLayout(rowOf(
        {described(m_list, Tr::tr("Palette")),
         menuButton(Tr::tr("Make, save, import or export a palette"),
                    {fresh, paste, fromPicture, nullptr, save, m_delete, nullptr, importing, exporting})}));
    layout()->setContentsMargins({});
    m_list->setIconSize({56, 14});
    m_list->setPlaceholderText(Tr::tr("This world's own palette"));
    connect(m_list, &QComboBox::activated, this, &PaletteChooser::choose);
    connect(&workspace.current, &CurrentDocument::paletteChanged, this, &PaletteChooser::showChoice);
    listPalettes();
}

void PaletteChooser::choose(int row)
{
    useIn(*m_workspace.current, m_choices.at(row));
}

void PaletteChooser::showChoice()
{
    const auto row = static_cast<std::size_t>(std::ranges::find(m_choices, m_workspace.current->palette()) -
                                              m_choices.begin());
    m_list->setCurrentIndex(row < m_choices.size() ? static_cast<int>(row) : -1);
    m_delete->setEnabled(row >= Palette::builtIn().size() && row < m_choices.size());
}

void PaletteChooser::listPalettes()
{
    m_choices = Palette::builtIn();
    std::ranges::copy(paletteStore::load(), std::back_inserter(m_choices));
    m_list->clear();
    for (const Palette &palette : m_choices)
        m_list->addItem(swatchIcon(palette.swatches, m_list->iconSize()), paletteTitle(palette));
    showChoice();
}

void PaletteChooser::startNew()
{
    m_workspace.current->setPalette({{}, {{m_workspace.ink.colorIn(*m_workspace.current)}}});
}

void PaletteChooser::pasteColors()
{
    const Result<Palette> palette = readPalette(QGuiApplication::clipboard()->text().toUtf8(), {});
    if (palette)
        useIn(*m_workspace.current, *palette);
    else
        m_workspace.current->remark(
            Tr::tr("Copy some colours such as #e76f51 #2a9d8f first. The clipboard: %1")
                .arg(palette.error().message));
}

void PaletteChooser::askForPicture()
{
    Document &document = *m_workspace.current;
    askOpenPath(this, Tr::tr("Take from a Picture…"), Tr::tr("Pictures"), picturePatterns(),
                whileAlive(document, [this, &document](const QString &path) {
                    document.jobs().run(
                        Tr::tr("Opening…"),
                        [path](Task *) {
                            return Palette{QFileInfo(path).completeBaseName(),
                                           swatchesOfPicture(orThrow(readPicture(path)))};
                        },
                        [this, &document](const Result<Palette> &palette) {
                            if (palette)
                                useIn(document, *palette);
                            else
                                showProblem(this, Tr::tr("The file could not be opened."), palette.error());
                        });
                }));
}

void PaletteChooser::askToSave()
{
    askText(this, Tr::tr("Save Palette"), Tr::tr("Name"), {},
            [this, document = QPointer(&*m_workspace.current),
             swatches = m_workspace.current->palette().swatches](const QString &name) {
                return store(document, {name.simplified(), swatches});
            });
}

void PaletteChooser::deleteSaved()
{
    paletteStore::remove(m_workspace.current->palette().name);
    listPalettes();
}

void PaletteChooser::askToImport()
{
    Document &document = *m_workspace.current;
    askOpenPath(this, Tr::tr("Import Palette"), Tr::tr("Palette"), namePatterns(Purpose::Palette),
                whileAlive(document, [this, &document](const QString &path) { importFrom(document, path); }));
}

void PaletteChooser::importFrom(Document &document, const QString &path)
{
    Result<Palette> palette = readPaletteFile(path);
    if (!palette) {
        showProblem(this, Tr::tr("The file could not be opened."), palette.error());
        return;
    }
    while (Palette::named(palette->name) || paletteStore::has(palette->name))
        palette->name += " 2";
    if (const QString problem = store(&document, *palette); !problem.isEmpty())
        showProblem(this, Tr::tr("The file could not be opened."), problem);
}

void PaletteChooser::askToExport()
{
    const Palette palette = m_workspace.current->palette();
    askDestination(
        this, Tr::tr("Export Palette"),
        fileNameFor(palette.name.isEmpty() ? Tr::tr("Palette") : palette.name, Format::GimpPalette),
        Purpose::Palette, [this, palette](const Destination &to) {
            if (const Result<> saved = writePaletteFile(to, palette); !saved)
                showProblem(this, Tr::tr("The file could not be saved."), saved.error());
        });
}

QString PaletteChooser::store(Document *document, const Palette &palette)
{
    if (palette.name.isEmpty() || Palette::named(palette.name))
        return Tr::tr("Choose a name that no built-in palette has.");
    // An edit of a saved palette may be saved over it.
    if (paletteStore::has(palette.name) && !(document && document->palette().name == palette.name))
        return Tr::tr("Another saved palette has this name.");
    if (const Result<> saved = paletteStore::save(palette); !saved)
        return saved.error().message;
    if (document)
        useIn(*document, palette);
    listPalettes();
    return {};
}

} // namespace rainbow
