#include "core/scripting/Call.h"
#include "core/scripting/NumberText.h"
#include "core/scripting/Session.h"

namespace rainbow::script {
namespace {

void fitArea(Session &session, const Rect &area)
{
    constexpr int mostPixels = 32;
    Camera camera = session.camera();
    const Rect shown = area.isEmpty() ? Rect{0, 0, 1, 1} : area;
    const Zoom zoom = Camera::zoomToFit(shown.grown(1), camera.size(), camera.isStaggered());
    camera.zoomAbout(camera.middle(), {std::min(zoom.pixels, mostPixels), zoom.shift});
    camera.centerOn(shown);
    session.host.setCamera(camera);
}

void fitSelection(Session &session, Call &)
{
    if (session.layer().about().selection.isEmpty())
        throw Failure(Tr::tr("nothing is selected"));
    fitArea(session, session.layer().about().selection);
}

void setPosition(Session &session, Call &call)
{
    Camera camera = session.camera();
    camera.centerOn({parseNumber(call.text(1)), parseNumber(call.text(2)), 1, 1});
    session.host.setCamera(camera);
}

void getPosition(Session &session, Call &call)
{
    const Camera camera = session.camera();
    const Point middle = camera.cellAt(camera.middle());
    call.giveText(spellNumber(middle.x, call.text(1, {})));
    call.giveText(spellNumber(middle.y, call.text(1, {})));
}

void setMagnification(Session &session, Call &call)
{
    const int power = static_cast<int>(std::clamp<qint64>(call.integer(1), Zoom::minLevel, 5));
    Camera camera = session.camera();
    camera.zoomAbout(camera.middle(), {1 << std::max(power, 0), std::max(-power, 0)});
    session.host.setCamera(camera);
}

void getMagnification(Session &session, Call &call)
{
    const Zoom zoom = session.camera().zoom();
    call.giveNumber(
        std::min(static_cast<int>(std::bit_width(static_cast<unsigned>(zoom.pixels))) - 1 - zoom.shift, 5));
}

void getViewSize(Session &session, Call &call)
{
    const QSize size = session.camera().size();
    call.giveNumber(size.width());
    call.giveNumber(size.height());
}

void refuse(Session &, Call &)
{
    throw Failure(Tr::tr("Rainbow Life does not have this function"));
}

void refuseOverlay(Session &, Call &call)
{
    // Scripts tidy up with this, and there is nothing to delete.
    if (call.isTable(1) || call.text(1, {}) != "delete")
        throw Failure(noOverlayMessage());
}

} // namespace

Functions viewFunctions()
{
    return {
        {"fitsel", fitSelection},
        {"setpos", setPosition},
        {"getpos", getPosition},
        {"setmag", setMagnification},
        {"getmag", getMagnification},
        {"getview", getViewSize},
        {"fit", [](Session &session, Call &) { fitArea(session, session.layer().world().cells.bounds()); }},
        {"visrect", [](Session &session,
                       Call &call) { call.give(session.camera().visibleCells().contains(call.rect(1))); }},
        {"autoupdate", [](Session &session, Call &call) { session.updatesItself = call.flag(1, false); }},
        {"update", [](Session &session, Call &) { session.update(); }},
        // A view's size is given in the screen's own pixels already.
        {"getscale", [](Session &, Call &call) { call.give(1.0); }},
        {"setview", [](Session &, Call &) {}},
        {"overlay", refuseOverlay},
        {"ovtable", refuseOverlay},
        {"clone", refuse},
    };
}

} // namespace rainbow::script
