#include "core/editing/Edits.h"
#include "core/formats/Formats.h"
#include "ui/features/Features.h"
#include "ui/support/Prompts.h"
#include "ui/tools/Toolbox.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRandomGenerator>

namespace rainbow {
namespace {

void copyCells(const Workspace &workspace, bool cuts)
{
    Document &document = workspace.document;
    document.simulation().requestScene(
        &workspace.window, [=, &document, area = document.selection()](const Scene &scene) {
            workspace.jobs.run(
                Tr::tr("Copying…"),
                [whole = scene.world, area](Task *task) {
                    return attempt([&] {
                        World part = whole;
                        part.cells = cropped(part.cells, edits::orEverything(area));
                        return orThrow(writePattern(Format::Rle, {part}, task));
                    });
                },
                [=, &document](const Result<QByteArray> &text) {
                    text ? QGuiApplication::clipboard()->setText(QString::fromUtf8(*text))
                         : document.remark(text.error());
                    if (text && cuts)
                        document.simulation().edit(edits::clearInside(Tr::tr("Cut"), area));
                });
        });
}

void pasteCells(const Workspace &workspace, Toolbox &toolbox)
{
    workspace.jobs.run(
        Tr::tr("Opening…"),
        [text = QGuiApplication::clipboard()->text().toUtf8()](Task *task) {
            return readPattern(text, {{}, task});
        },
        [=, &toolbox](const Result<PatternFile> &file) {
            if (!file || file->world.cells.isEmpty()) {
                workspace.document.remark(
                    Tr::tr("The clipboard holds no pattern: %1").arg(file ? Tr::tr("empty") : file.error()));
                return;
            }
            toolbox.beginPaste(file->world.cells);
            if (file->statesRule &&
                file->world.rule.law().text != workspace.document.status().rule.law().text)
                workspace.document.remark(
                    Tr::tr("This pattern is for the rule %1. Open Clipboard takes the rule too.")
                        .arg(file->world.rule.law().text.left(60)));
        });
}

void addUndoActions(const Workspace &workspace)
{
    Document &document = workspace.document;
    QAction *undo =
        workspace.actions.add("undo", Tr::tr("&Undo"), "Ctrl+Z", [&document] { document.undo(); });
    QAction *redo = workspace.actions.add("redo", Tr::tr("&Redo"), "Ctrl+Shift+Z Ctrl+Y",
                                          [&document] { document.redo(); });
    for (QAction *action : {undo, redo})
        action->setIconText(action->iconText()); // Keeps the bare name, for the list of shortcuts.
    const auto refresh = [=, &document] {
        // A run becomes a step of its own as soon as it is paused, which undo does first.
        const QUndoStack &stack = document.undoStack();
        const QString last = document.status().isRunning ? Tr::tr("Run") : stack.undoText();
        undo->setEnabled(!last.isEmpty());
        redo->setEnabled(stack.canRedo());
        undo->setText(last.isEmpty() ? Tr::tr("&Undo") : Tr::tr("&Undo %1").arg(last));
        redo->setText(stack.canRedo() ? Tr::tr("&Redo %1").arg(stack.redoText()) : Tr::tr("&Redo"));
    };
    QObject::connect(&document, &Document::statusChanged, undo, refresh);
    QObject::connect(&document, &Document::titleChanged, undo, refresh, Qt::QueuedConnection);
    refresh();
}

void addSelectionActions(const Workspace &workspace, Toolbox &toolbox)
{
    Actions &actions = workspace.actions;
    Document &document = workspace.document;
    const auto selectCellsIn = [&document](const Rect &area) {
        document.simulation().requestScene(&document, [=, &document](const Scene &scene) {
            const Result<Pattern> part = attempt([&] { return cropped(scene.world.cells, area); });
            part ? document.setSelection(part->bounds()) : document.remark(part.error());
        });
    };
    actions.add("select-all", Tr::tr("Select &All"), "Ctrl+A", [=] { selectCellsIn(Rect::everything()); });
    actions.add("deselect", Tr::tr("Deselect"), "Esc Ctrl+K", [=, &toolbox, &document] {
        if (toolbox.floatingPaste())
            toolbox.endPaste();
        else if (workspace.actions["full-screen"]->isChecked())
            workspace.actions["full-screen"]->trigger();
        else
            document.setSelection({});
        workspace.canvas.cancelDrag();
    });
    const auto addForSelection = [&](const char *id, const QString &text, const QString &keys,
                                     const std::function<void(const Rect &)> &act) {
        QAction *action = actions.add(id, text, keys, [=, &document] { act(document.selection()); });
        action->setEnabled(false);
        QObject::connect(&document, &Document::selectionChanged, action,
                         [=, &document] { action->setEnabled(!document.selection().isEmpty()); });
    };
    Simulation &simulation = document.simulation();
    addForSelection("cut", Tr::tr("Cu&t"), "Ctrl+X", [=](const Rect &) { copyCells(workspace, true); });
    addForSelection("shrink", Tr::tr("Shrink Selection to Fit"), "S", selectCellsIn);
    addForSelection("clear-inside", Tr::tr("Clear Inside"), "Del", [&simulation](const Rect &area) {
        simulation.edit(edits::clearInside(Tr::tr("Clear Inside"), area));
    });
    addForSelection("clear-outside", Tr::tr("Clear Outside"), "Shift+Del",
                    [&simulation](const Rect &area) { simulation.edit(edits::clearOutside(area)); });
    addForSelection("random-fill", Tr::tr("Random Fill"), "Ctrl+5", [&document](const Rect &area) {
        document.simulation().edit(edits::fill(
            {area, 0.25, QRandomGenerator::global()->generate64(), document.painting(), document.palette()}));
    });
    addForSelection("trace", Tr::tr("Trace Descendants"), "Ctrl+T", [&document](const Rect &area) {
        document.simulation().edit(edits::traceDescendants(area, document.drawingColor()));
    });
}

} // namespace

void addEditActions(const Workspace &workspace, Toolbox &toolbox)
{
    Actions &actions = workspace.actions;
    Document &document = workspace.document;
    addUndoActions(workspace);
    addSelectionActions(workspace, toolbox);
    actions.add("copy", Tr::tr("&Copy"), "Ctrl+C", [=] { copyCells(workspace, false); });
    actions.add("paste", Tr::tr("&Paste"), "Ctrl+V", [=, &toolbox] { pasteCells(workspace, toolbox); });
    actions.add("repaint", Tr::tr("Repaint"), "Ctrl+P", [&document] {
        const Palette palette = document.painting() == Painting::Single
                                    ? Palette{{}, {{document.drawingColor()}}}
                                    : document.palette();
        document.simulation().edit(edits::repaint(document.selection(), document.painting(), palette,
                                                  QRandomGenerator::global()->generate64()));
    });

    // A floating paste turns first; then the selection; and with neither, the whole pattern.
    const auto turning = [&](Turn how) {
        return [how, &document, &toolbox] {
            if (PasteTool *paste = toolbox.floatingPaste())
                paste->turn(how);
            else
                document.editAndSelect(edits::turn(document.selection(), how),
                                       turnedFrame(document.selection(), how));
        };
    };
    actions.add("rotate-right", Tr::tr("Rotate Clockwise"), ">", turning(Turn::Clockwise));
    actions.add("rotate-left", Tr::tr("Rotate Anticlockwise"), "<", turning(Turn::Anticlockwise));
    actions.add("flip-across", Tr::tr("Flip Left to Right"), "X", turning(Turn::FlipLeftRight));
    actions.add("flip-down", Tr::tr("Flip Top to Bottom"), "Y", turning(Turn::FlipTopBottom));
}

} // namespace rainbow
