#include "ui/export/ExportActions.h"
#include "core/render/Lettering.h"

#include "core/export/Animation.h"
#include "core/export/StillPicture.h"
#include "ui/jobs/WhileAlive.h"
#include "ui/widgets/FilePrompts.h"
#include "ui/widgets/Prompts.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace rainbow {

ExportActions::ExportActions(const Workspace &workspace) : m_workspace(workspace)
{
    Actions &actions = workspace.actions;
    picture = actions.add("export-picture", Tr::tr("&Export Screenshot…"), "Ctrl+E", this,
                          [this] { showDialog(ExportDialog::Kind::Picture); });
    animation = actions.add("export-animation", Tr::tr("Export Animation…"), "Ctrl+Shift+E", this,
                            [this] { showDialog(ExportDialog::Kind::Animation); });
    copyImage =
        actions.add("copy-image", Tr::tr("Copy Image"), "Ctrl+Shift+C", this, &ExportActions::copyView);
}

void ExportActions::withView(const std::function<void(Document &, const Shot &)> &use)
{
    Document &document = *m_workspace.current;
    emit document.finishing();
    document.worker().requestScene(
        this,
        [&document, use, camera = m_workspace.canvas().camera(), cover = m_cover](const Scene &scene) {
            Shot view{document.contentsOf(scene).file, camera, document.look(),
                      cover ? Samples() : scene.traces};
            if (cover)
                view.file = {*cover, view.file.notes, view.file.appearance};
            view.labels = seenAt(camera.zoom(), document.labels());
            if (cover)
                view.look.coloring = Coloring::Inherited;
            use(document, view);
        },
        m_workspace.canvas().view().id());
}

void ExportActions::showDialog(ExportDialog::Kind kind)
{
    withView([this, kind](Document &document, const Shot &view) {
        auto *dialog =
            new ExportDialog(kind, view, document.selection(), document.resources(), &m_workspace.window);
        connect(dialog, &QDialog::accepted, &document, [this, kind, dialog, &document] {
            document.keep();
            if (kind == ExportDialog::Kind::Picture)
                exportPicture(document, *dialog);
            else
                exportAnimation(document, *dialog);
        });
        present(dialog);
    });
}

void ExportActions::exportPicture(Document &document, const ExportDialog &dialog)
{
    askDestination(&m_workspace.window, dialog.windowTitle(),
                   fileNameFor(document.displayName(), dialog.format()), Purpose::Picture,
                   whileAlive(document, [this, &document, shot = dialog.shot()](const Destination &to) {
                       write(document, to.path,
                             [to, shot](Task *task) { return orThrow(writePicture(to, shot, task)); });
                   }));
}

void ExportActions::exportAnimation(Document &document, const ExportDialog &dialog)
{
    const Recording recording = dialog.recording();
    askDestination(&m_workspace.window, dialog.windowTitle(),
                   fileNameFor(document.displayName(), dialog.format()), Purpose::Animation,
                   whileAlive(document, [this, &document, recording](const Destination &to) {
                       write(document, to.path, [to, recording](Task *task) {
                           return orThrow(writeAnimation(to, recording, task));
                       });
                   }));
}

void ExportActions::write(Document &document, const QString &path,
                          const std::function<QStringList(Task *)> &work)
{
    document.jobs().write(
        Tr::tr("Exporting…"), work, [this, &document, path](const Result<QStringList> &warnings) {
            if (warnings)
                document.remark(warnings->value(0, Tr::tr("Exported %1").arg(QFileInfo(path).fileName())));
            else
                showProblem(&m_workspace.window, Tr::tr("The file could not be saved."), warnings.error());
        });
}

void ExportActions::copyView()
{
    withView([](Document &document, const Shot &view) {
        const Result<QImage> image = attempt([&] { return renderShot(view); });
        if (image)
            QGuiApplication::clipboard()->setImage(*image);
        document.remark(image ? Tr::tr("The view is on the clipboard.") : image.error().message);
    });
}

} // namespace rainbow
