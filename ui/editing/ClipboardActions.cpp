#include "ui/editing/ClipboardActions.h"
#include "core/analysis/Identify.h"
#include "core/formats/Rle.h"
#include <QMenu>

#include "core/editing/Edits.h"
#include "core/formats/Caveats.h"
#include "core/formats/Formats.h"
#include "core/formats/viewer/Post.h"
#include "ui/document/ScriptedOpening.h"

#include <QClipboard>
#include <QGuiApplication>

namespace rainbow {
namespace {

World partOf(World world, const Rect &area) noexcept(false)
{
    world.cells = cropped(world.cells, edits::orEverything(area));
    if (!world.cells.fitsFlatFormats())
        throwTooLarge();
    return world;
}

/// The selection's empty margins go with it, for tiling and for pasting as a copy.
QByteArray asRle(const World &part, const Rect &area, Task *task) noexcept(false)
{
    TextOutput output(maxFileBytes, task, part.cells.population());
    writeRleWithin(area.united(part.cells.bounds()), {part}, output);
    return output.take();
}

QByteArray asPlainRle(const World &part, const Rect &, Task *task) noexcept(false)
{
    TextOutput output(maxFileBytes, task, part.cells.population());
    writeBareRle(part.cells.bounds(), part, output);
    return output.take();
}

QByteArray asPlaintext(const World &part, const Rect &, Task *task) noexcept(false)
{
    return orThrow(writePattern(Format::Plaintext, {part}, task));
}

QByteArray asApgcode(const World &part, Task *task, Resources resources) noexcept(false)
{
    const QString code = orThrow(identify(part, task, resources)).apgcode;
    if (code.isEmpty())
        throw Failure(Tr::tr("Only a still life, an oscillator or a spaceship has an apgcode."));
    return code.toLatin1();
}

void putOnClipboard(const QByteArray &text)
{
    QGuiApplication::clipboard()->setText(QString::fromUtf8(text));
}

} // namespace

ClipboardActions::ClipboardActions(const Workspace &workspace, Toolbox &toolbox)
    : m_workspace(workspace), m_toolbox(toolbox)
{
    Actions &actions = workspace.actions;
    cut = actions.add("cut", Tr::tr("Cu&t"), "Ctrl+X", this, &ClipboardActions::cutCells);
    copy = actions.add("copy", Tr::tr("&Copy"), "Ctrl+C", this, [this] { copyCells(asRle); });
    copyAs = actions.addMenu("copy-as", Tr::tr("Copy As"))->menuAction();
    copyAs->menu()->addActions(
        {actions.add("copy-plain", Tr::tr("Plain RLE, for a Forum"), "Ctrl+Alt+C", this,
                     [this] { copyCells(asPlainRle); }),
         actions.add("copy-post", Tr::tr("Forum Post, with Labels and Viewer Commands"), {}, this,
                     &ClipboardActions::copyPost),
         actions.add("copy-plaintext", Tr::tr("Plaintext"), {}, this, [this] { copyCells(asPlaintext); }),
         actions.add("copy-apgcode", "apgcode", {}, this, [this] {
             copyCells(
                 [resources = m_workspace.current->resources()](const World &part, const Rect &, Task *task) {
                     return asApgcode(part, task, resources);
                 });
         })});
    tile = actions.add("tile", Tr::tr("Tile with the Clipboard"), {}, this, &ClipboardActions::tileSelection);
    paste = actions.add("paste", Tr::tr("&Paste"), "Ctrl+V", this, &ClipboardActions::pasteCells);
    connect(&workspace.current, &CurrentDocument::selectionChanged, this, &ClipboardActions::refresh);
    refresh();
}

void ClipboardActions::refresh()
{
    for (QAction *action : {cut, tile})
        action->setEnabled(!m_workspace.current->selection().isEmpty());
}

void ClipboardActions::cutCells()
{
    Document &document = *m_workspace.current;
    document.withSelection([&document](const Rect &area) {
        if (area.isEmpty())
            return;
        // One edit does both, so what is copied is what is cleared, however fast the world runs.
        const auto text = std::make_shared<QByteArray>();
        const auto copyAndClear = [text, area](World &world) {
            *text = asRle(partOf(world, area), area, nullptr);
            world.cells = erased(world.cells, area);
            return QString();
        };
        document.edit({Tr::tr("Cut"), copyAndClear}, [text] { putOnClipboard(*text); });
    });
}

void ClipboardActions::copyCells(const Spell &spell)
{
    Document &document = *m_workspace.current;
    document.withSelection([&document, spell](const Rect &area) {
        document.worker().requestScene(&document, [&document, area, spell](const Scene &scene) {
            document.jobs().run(
                Tr::tr("Copying…"),
                [world = scene.world, area, spell](Task *task) {
                    return spell(partOf(world, area), area, task);
                },
                [&document](const Result<QByteArray> &text) {
                    if (text)
                        putOnClipboard(*text);
                    else
                        document.remark(text.error().message);
                });
        });
    });
}

void ClipboardActions::copyPost()
{
    Document &document = *m_workspace.current;
    // A tab that came back after a restart has no tour, and its start stands in for its file's frame.
    const World &start = document.moment().history->start;
    const Point middle = start.rule.grid().isUnbounded() ? start.cells.bounds().center() : Point{};
    const Point origin = document.state<Tour>().origin.value_or(middle);
    copyCells([notes = document.notes(), origin](const World &part, const Rect &area, Task *task) {
        TextOutput output(maxFileBytes, task, part.cells.population());
        writePost({part, notes, area, origin}, output);
        return output.take();
    });
}

void ClipboardActions::withClipboard(const std::function<void(Document &, const PatternFile &)> &use)
{
    Document &document = *m_workspace.current;
    document.jobs().run(
        Tr::tr("Opening…"),
        [text = QGuiApplication::clipboard()->text().toUtf8(), rules = m_workspace.tabs.ruleSearch(),
         rule = document.status().rule](Task *task) {
            return readyToPaste(orThrow(readPattern(text, {{}, task, rules})), rule);
        },
        [this, &document, use](const Result<PatternFile> &file) {
            if (!m_workspace.current.is(document) || failedWith(file, ErrorKind::Cancelled))
                return;
            if (file && !file->world.cells.isEmpty())
                use(document, *file);
            else if (file && file->warnings.isEmpty() && !file->world.rule.law().source().isEmpty())
                takeRule(document, *file);
            else
                document.remark(Tr::tr("The clipboard cannot be pasted: %1")
                                    .arg(file ? Tr::tr("empty") : file.error().message));
            if (file && !file->warnings.isEmpty())
                document.remark(Tr::tr("warning: %1").arg(file->warnings.join('\n')));
        });
}

void ClipboardActions::takeRule(Document &document, const PatternFile &file)
{
    const Rule &own = document.status().rule;
    if (own.law().text != file.world.rule.law().text) {
        m_workspace.tabs.open(file, {}).remark(
            Tr::tr("The clipboard held a rule and no cells, so this world has that rule."));
        return;
    }
    document.edit(edits::setRule(file.world.rule.withGrid(own.grid()).value_or(file.world.rule)));
    document.remark(Tr::tr("The clipboard held another version of this world's rule, which it now has."));
}

void ClipboardActions::pasteCells()
{
    withClipboard([this](Document &document, const PatternFile &file) {
        m_toolbox.beginPaste(file.world.cells, file.box);
        if (file.statesRule && !playsAlike(file.world.rule, document.status().rule))
            document.remark(Tr::tr("This pattern is for the rule %1. Open Clipboard takes the rule too.")
                                .arg(file.world.rule.law().text.left(60)));
    });
}

void ClipboardActions::tileSelection()
{
    withClipboard([](Document &document, const PatternFile &file) {
        const Pattern cells =
            Ink::isColorlessIn(document) ? recolored(file.world.cells, white) : file.world.cells;
        document.withSelection(
            [&document, cells,
             frame = file.box.contains(cells.bounds()) ? file.box : cells.bounds()](const Rect &area) {
                if (!area.isEmpty())
                    document.edit(edits::tile(area, cells, frame));
            });
    });
}

} // namespace rainbow
