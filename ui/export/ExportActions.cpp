#include "ui/export/ExportActions.h"
#include "core/render/Lettering.h"

#include "core/export/Animation.h"
#include "core/export/StillPicture.h"
#include "ui/export/ExportDialog.h"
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
                          [this] { exportView(false); });
    animation = actions.add("export-animation", Tr::tr("Export Animation…"), "Ctrl+Shift+E", this,
                            &ExportActions::exportAnimation);
    copyImage =
        actions.add("copy-image", Tr::tr("Copy Image"), "Ctrl+Shift+C", this, &ExportActions::copyView);
}

void ExportActions::withView(const UseView &use)
{
    Document &document = *m_workspace.current;
    emit document.finishing();
    document.worker().requestScene(
        this,
        [this, &document, use, camera = m_workspace.canvas().camera(), cover = m_cover](const Scene &scene) {
            Shot view{document.contentsOf(scene).file, camera, document.look(),
                      cover ? Samples() : scene.traces};
            if (cover)
                view.file = {*cover, view.file.notes, view.file.appearance};
            view.labels = seenAt(camera.zoom(), document.labels());
            if (cover)
                view.look.coloring = Coloring::Inherited;
            if (cover || document.status().exposure == Exposer::State::TooVast)
                view.look.exposure = 0;
            view.exposure = view.look.exposure > 0 ? scene.exposure.value_or(Pattern()) : Pattern();
            if (view.look.exposure > 0 && !scene.exposure)
                developFirst(document, view, use);
            else
                use(document, view);
        },
        m_workspace.canvas().view().id());
}

void ExportActions::developFirst(Document &document, const Shot &view, const UseView &use)
{
    const auto develop = [shot = view, resources = document.resources()](Task *task) {
        Shot exposed = shot;
        exposed.exposure = exposureOf(*shot.file.history, shot.file.world.generation, resources, task,
                                      TimeLimit(TimeLimit::secondsOnCanvas));
        return exposed;
    };
    document.jobs().run(Tr::tr("Exposing…"), develop,
                        whileAlive(*this, [&document, use](const Result<Shot> &exposed) {
                            if (exposed)
                                use(document, *exposed);
                            else
                                document.remark(exposed.error().message);
                        }));
}

void ExportActions::exportAnimation()
{
    Document &document = *m_workspace.current;
    const Generation now = document.status().generation;
    const Generation start = document.moment().history->start.generation;
    if (document.speed().stopAt != now || now - start > ExportSubject::longestArrival) {
        exportView(true);
        return;
    }
    // What has just arrived is to be seen arriving.
    document.worker().seek(start);
    document.worker().whenDone(whileAlive(*this, [this] { exportView(true); }));
}

void ExportActions::exportView(bool animated)
{
    withView(
        [this, animated](Document &document, const Shot &view) { showDialog(document, view, animated); });
}

void ExportActions::showDialog(Document &document, const Shot &view, bool animated)
{
    const QPointF track = ViewerScript::of(view.file.notes.comments).track;
    auto *dialog =
        new ExportDialog({view, document.selection(), track, document.resources(), document.speed().stopAt},
                         lastUse(animated), &m_workspace.window);
    dialog->resumeCamera(document.state<ExportChoices>());
    connect(dialog, &QDialog::accepted, &document, [this, dialog, &document] {
        if (isAnimated(dialog->choices().use))
            document.state<ExportChoices>() = dialog->choices();
        document.keep();
        askWhere(document, dialog->subject(), dialog->choices());
    });
    present(dialog);
}

void ExportActions::askWhere(Document &document, const ExportSubject &subject, const ExportChoices &choices)
{
    const bool animated = isAnimated(choices.use);
    const auto writeTo = [this, &document, subject, choices, animated](const Destination &to) {
        write(document, to.path, [to, subject, choices, animated](Task *task) {
            return orThrow(animated ? writeAnimation(to, subject.recording(choices), task)
                                    : writePicture(to, subject.shot(choices), task));
        });
    };
    askDestination(&m_workspace.window, Tr::tr("Export"), fileNameFor(document.displayName(), choices.format),
                   animated ? Purpose::Animation : Purpose::Picture, whileAlive(document, writeTo));
}

void ExportActions::write(Document &document, const QString &path,
                          const std::function<QStringList(Task *)> &work)
{
    document.jobs().write(
        Tr::tr("Exporting…"), work, [this, &document, path](const Result<QStringList> &warnings) {
            if (!warnings) {
                showProblem(&m_workspace.window, Tr::tr("The file could not be saved."), warnings.error());
                return;
            }
            QStringList lines{Tr::tr("Exported %1").arg(QFileInfo(path).fileName())};
            for (QString warning : *warnings)
                lines << capitalized(warning.remove(aboutFile(path, {})));
            document.remark(lines.join('\n'));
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
