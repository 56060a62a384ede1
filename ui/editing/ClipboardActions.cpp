#include "ui/editing/ClipboardActions.h"

#include "core/editing/Edits.h"
#include "core/formats/Formats.h"

#include <QClipboard>
#include <QGuiApplication>

namespace rainbow {
namespace {

QByteArray textOf(World world, const Rect &area, Task *task) noexcept(false)
{
    world.cells = cropped(world.cells, edits::orEverything(area));
    return orThrow(writePattern(Format::Rle, {world}, task));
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
    copy = actions.add("copy", Tr::tr("&Copy"), "Ctrl+C", this, &ClipboardActions::copyCells);
    paste = actions.add("paste", Tr::tr("&Paste"), "Ctrl+V", this, &ClipboardActions::pasteCells);
    connect(&workspace.current, &CurrentDocument::selectionChanged, this, &ClipboardActions::refresh);
    refresh();
}

void ClipboardActions::refresh()
{
    cut->setEnabled(!m_workspace.current->selection().isEmpty());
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
            *text = textOf(world, area, nullptr);
            world.cells = erased(world.cells, area);
            return QString();
        };
        document.edit({Tr::tr("Cut"), copyAndClear}, [text] { putOnClipboard(*text); });
    });
}

void ClipboardActions::copyCells()
{
    Document &document = *m_workspace.current;
    document.withSelection([&document](const Rect &area) {
        document.worker().requestScene(&document, [&document, area](const Scene &scene) {
            document.jobs().run(
                Tr::tr("Copying…"),
                [world = scene.world, area](Task *task) { return textOf(world, area, task); },
                [&document](const Outcome<QByteArray> &text) {
                    if (text)
                        putOnClipboard(*text);
                    else
                        document.remark(text.error());
                });
        });
    });
}

void ClipboardActions::pasteCells()
{
    Document &document = *m_workspace.current;
    document.jobs().run(
        Tr::tr("Opening…"),
        [text = QGuiApplication::clipboard()->text().toUtf8(), rules = m_workspace.tabs.ruleSearch(),
         rule = document.status().rule](Task *task) {
            PatternFile file = orThrow(readPattern(text, {{}, task, rules}));
            file.world.cells = carriedOver(file.world.cells, file.world.rule, rule);
            return file;
        },
        [this, &document](const Outcome<PatternFile> &file) {
            if (!m_workspace.current.is(document) || file.failedWith(ErrorKind::Cancelled))
                return;
            if (file && file->world.cells.isEmpty() && !file->world.rule.law().source().isEmpty()) {
                m_workspace.tabs.open(*file, {}).remark(
                    Tr::tr("The clipboard held a rule and no cells, so this world has that rule."));
                return;
            }
            if (!file || file->world.cells.isEmpty()) {
                document.remark(
                    Tr::tr("The clipboard holds no pattern: %1").arg(file ? Tr::tr("empty") : file.error()));
                return;
            }
            m_toolbox.beginPaste(file->world.cells);
            const QString law = file->world.rule.law().text;
            const auto plain = [](const Rule &rule) { return withoutMarks({{}, rule}).rule.law().text; };
            if (file->statesRule && plain(file->world.rule) != plain(document.status().rule))
                document.remark(Tr::tr("This pattern is for the rule %1. Open Clipboard takes the rule too.")
                                    .arg(law.left(60)));
        });
}

} // namespace rainbow
