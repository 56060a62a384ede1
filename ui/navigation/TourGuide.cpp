#include "ui/navigation/TourGuide.h"

#include "core/render/Lettering.h"
#include "ui/document/ScriptedOpening.h"

namespace rainbow {

TourGuide::TourGuide(const Workspace &workspace)
    : action(workspace.actions.addToggle("tour", Tr::tr("Follow the Viewer Script"), {}, this,
                                         &TourGuide::setOn)),
      m_workspace(workspace)
{
    connect(&workspace.current, &CurrentDocument::switched, this, &TourGuide::enterDocument);
    connect(&workspace.current, &CurrentDocument::statusChanged, this, &TourGuide::moveCamera);
    connect(&workspace.current, &CurrentDocument::editsFinished, this, &TourGuide::endLoopAfterEdit);
    enterDocument();
}

void TourGuide::enterDocument()
{
    Tour &tour = m_workspace.current->state<Tour>();
    action->setVisible(tour.controlsPlayback());
    action->setChecked(tour.isOn);
    if (std::exchange(tour.script.fits, false))
        m_workspace.canvas().setFollowing(true);
}

void TourGuide::setOn(bool isOn)
{
    Document &document = *m_workspace.current;
    Tour &tour = document.state<Tour>();
    tour.isOn = isOn;
    tour.shown = tour.script.viewAt(document.status().generation - tour.start);
    document.setSpeed(tour.appliedTo(document.speed()));
    action->setChecked(isOn);
}

/// Starting again would take the edit away.
void TourGuide::endLoopAfterEdit()
{
    if (m_workspace.current->speed().loopAt && m_workspace.current->revision() != 0) {
        setOn(false);
        m_workspace.current->remark(Tr::tr("The viewer script no longer loops, so that your edit stays."));
    }
}

/// By the change since the last frame, so that the user can still pan and zoom.
void TourGuide::moveCamera()
{
    Tour &tour = m_workspace.current->state<Tour>();
    const Generation elapsed = m_workspace.current->status().generation - tour.start;
    if (!tour.isOn || !tour.movesCamera() || elapsed == tour.shown.generation)
        return;
    Navigator &navigator = m_workspace.canvas().navigator();
    Camera camera = navigator.camera();
    const ViewerScript::View view = tour.script.viewAt(elapsed);
    if (view.zoom && view.zoom != tour.shown.zoom)
        camera.zoomAbout(camera.middle(), nearestZoom(*view.zoom * m_workspace.canvas().devicePixelRatio()));

    const QPointF way(view.x.value() - tour.shown.x.value(), view.y.value() - tour.shown.y.value());
    const auto whole = [](double cells) { return static_cast<Coord>(std::clamp(cells, -1e18, 1e18)); };
    const Point cells{whole(way.x()), whole(way.y())};
    const double scale = pixelsPerCell(camera.zoom());
    const QPoint pixels = (QPointF(std::fmod(way.x(), 1), std::fmod(way.y(), 1)) * scale).toPoint();
    camera = camera.cutOut({{}, camera.size()}, -cells);
    camera.pan(QPoint(camera.isStaggered() ? pixels.y() / 2 : 0, 0) - pixels);
    // What is left of a pixel is made up next time.
    tour.shown = {elapsed, *tour.shown.x + static_cast<double>(cells.x) + pixels.x() / scale,
                  *tour.shown.y + static_cast<double>(cells.y) + pixels.y() / scale, view.zoom};
    navigator.setCamera(camera);
}

} // namespace rainbow
