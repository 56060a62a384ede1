#include "ui/solid/SolidActions.h"

#include "ui/solid/SolidDialog.h"
#include "ui/widgets/Prompts.h"

namespace rainbow {
namespace {

/// Its middle, if it is too large.
Rect withinSolidLimit(const Rect &area)
{
    const Point middle{area.x + area.width / 2, area.y + area.height / 2};
    return area.intersected(Rect::centered(Solid::longestSide, Solid::longestSide).translated(middle));
}

/// A pattern that is seen whole is followed out of the view, so that its gliders do not end in the air.
Rect areaFor(const Rect &view, const World &world)
{
    return view.contains(world.cells.bounds()) ? view.grown(Solid::longestSide) : view;
}

} // namespace

SolidActions::SolidActions(const Workspace &workspace)
    : action(workspace.actions.add("solid", Tr::tr("Space and Time…"), "Ctrl+Shift+Y", this,
                                   &SolidActions::showSolid)),
      m_workspace(workspace)
{
}

void SolidActions::showSolid()
{
    Document &document = *m_workspace.current;
    document.worker().pause();
    document.withSelection(
        [this, &document, view = m_workspace.canvas().camera().visibleCells()](const Rect &selection) {
            document.worker().requestScene(this, [this, &document, view, selection](const Scene &scene) {
                if (m_workspace.current.is(document))
                    open(document, scene, selection.isEmpty() ? areaFor(view, scene.world) : selection);
            });
        });
}

void SolidActions::open(Document &document, const Scene &scene, const Rect &area)
{
    const Look look = document.look().forPreview();
    auto *dialog =
        new SolidDialog(scene.past, withinSolidLimit(area), look, document.state<SolidDialog::Pose>(),
                        document.resources().withDefaults().threads, &m_workspace.window);
    connect(dialog, &QDialog::finished, &document,
            [dialog, &document] { document.state<SolidDialog::Pose>() = dialog->pose(); });
    connect(dialog, &QDialog::accepted, &document,
            [this, dialog, &document, look, file = document.contentsOf(scene).file] {
                Shot shot{file, {}, look};
                shot.camera.resize(dialog->stage().size() * dialog->devicePixelRatio());
                shot.solid = dialog->stage().view();
                emit exportWanted(document, shot);
            });
    present(dialog);
}

} // namespace rainbow
