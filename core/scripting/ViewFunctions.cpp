#include "core/scripting/Call.h"
#include "core/scripting/NumberText.h"
#include "core/scripting/Session.h"

namespace rainbow::script {
namespace {

/// After the host has been shown the layers, so that it is the current one's.
Camera cameraOf(Session &session)
{
    session.showLayers();
    return session.host.camera();
}

void fitArea(Session &session, const Rect &area)
{
    constexpr int mostPixels = 32;
    Camera camera = cameraOf(session);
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
    Camera camera = cameraOf(session);
    camera.centerOn({parseNumber(call.text(1)), parseNumber(call.text(2)), 1, 1});
    session.host.setCamera(camera);
}

void getPosition(Session &session, Call &call)
{
    const Camera camera = cameraOf(session);
    const Point middle = camera.cellAt(camera.middle());
    call.giveText(spellNumber(middle.x, call.text(1, {})));
    call.giveText(spellNumber(middle.y, call.text(1, {})));
}

void setMagnification(Session &session, Call &call)
{
    const int power = static_cast<int>(std::clamp<qint64>(call.integer(1), Zoom::minLevel, 5));
    Camera camera = cameraOf(session);
    camera.zoomAbout(camera.middle(), {1 << std::max(power, 0), std::max(-power, 0)});
    session.host.setCamera(camera);
}

void getMagnification(Session &session, Call &call)
{
    const Zoom zoom = cameraOf(session).zoom();
    call.giveNumber(
        std::min(static_cast<int>(std::bit_width(static_cast<unsigned>(zoom.pixels))) - 1 - zoom.shift, 5));
}

void getViewSize(Session &session, Call &call)
{
    const QSize size = cameraOf(session).size();
    call.giveNumber(size.width());
    call.giveNumber(size.height());
}

void refuse(Session &, Call &)
{
    throw Failure(Tr::tr("Rainbow Life does not have this function"));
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
                       Call &call) { call.give(cameraOf(session).visibleCells().contains(call.rect(1))); }},
        {"autoupdate", [](Session &session, Call &call) { session.updatesItself = call.flag(1, false); }},
        {"update", [](Session &session, Call &) { session.update(); }},
        {"setview", [](Session &, Call &) {}},
        {"overlay", refuse},
        {"ovtable", refuse},
        {"clone", refuse},
    };
}

} // namespace rainbow::script
