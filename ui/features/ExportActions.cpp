#include "core/export/StillPicture.h"
#include "ui/dialogs/ExportDialog.h"
#include "ui/features/Features.h"
#include "ui/support/Prompts.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace rainbow {
namespace {

void withView(const Workspace &workspace, const std::function<void(const Shot &)> &use)
{
    workspace.document.requestFile(&workspace.window, [=](const PatternFile &file, const Scene &scene) {
        use({file, workspace.canvas.camera(), workspace.document.look(), scene.traces});
    });
}

using Export = std::function<Result<QStringList>(const QString &path, Task *)>;

void askAndExport(const Workspace &workspace, const QString &title, const QString &extension,
                  const QStringList &filters, const Export &write)
{
    askSavePath(&workspace.window, title, fileNameFor(workspace.document.displayName(), extension), filters,
                [=](const QString &path) {
                    workspace.jobs.run(
                        Tr::tr("Exporting…"), [=](Task *task) { return write(path, task); },
                        [=](const Result<QStringList> &warnings) {
                            if (warnings)
                                workspace.document.remark(warnings->value(
                                    0, Tr::tr("Exported %1").arg(QFileInfo(path).fileName())));
                            else
                                showProblem(&workspace.window, Tr::tr("The file could not be saved."),
                                            warnings.error());
                        });
                });
}

void exportChosen(const Workspace &workspace, ExportDialog::Kind kind, const ExportDialog &dialog)
{
    if (kind == ExportDialog::Kind::Picture) {
        askAndExport(workspace, dialog.windowTitle(), "png",
                     {"PNG (*.png)", "JPEG (*.jpg *.jpeg)", "SVG (*.svg)"},
                     [shot = dialog.shot()](const QString &path, Task *task) {
                         return writePicture(path, shot, task);
                     });
        return;
    }
    askAndExport(
        workspace, dialog.windowTitle(), "gif",
        {"GIF (*.gif)", "MP4 (*.mp4)", Tr::tr("Numbered PNG frames") + " (*.png)"},
        [recording = dialog.recording()](const QString &path, Task *task) {
            const bool needsNumber = path.endsWith(".png", Qt::CaseInsensitive) && !isAnimationPath(path);
            return writeAnimation(needsNumber ? path.chopped(4) + "-%04d.png" : path, recording, task)
                .map([] { return QStringList(); });
        });
}

void showExportDialog(const Workspace &workspace, ExportDialog::Kind kind)
{
    withView(workspace, [=](const Shot &view) {
        auto *dialog = new ExportDialog(kind, view, workspace.document.selection(), &workspace.window);
        QObject::connect(dialog, &QDialog::accepted, &workspace.window,
                         [=] { exportChosen(workspace, kind, *dialog); });
        present(dialog);
    });
}

} // namespace

void addExportActions(const Workspace &workspace)
{
    workspace.actions.add("export-picture", Tr::tr("&Export Screenshot…"), "Ctrl+E",
                          [=] { showExportDialog(workspace, ExportDialog::Kind::Picture); });
    workspace.actions.add("export-animation", Tr::tr("Export Animation…"), "Ctrl+Shift+E",
                          [=] { showExportDialog(workspace, ExportDialog::Kind::Animation); });
    workspace.actions.add("copy-image", Tr::tr("Copy Image"), "Ctrl+Shift+C", [=] {
        withView(workspace, [=](const Shot &view) {
            QGuiApplication::clipboard()->setImage(renderShot(view));
            workspace.document.remark(Tr::tr("The view is on the clipboard."));
        });
    });
}

} // namespace rainbow
