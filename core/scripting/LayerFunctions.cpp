#include "core/scripting/Call.h"
#include "core/scripting/Session.h"

namespace rainbow::script {
namespace {

int layerAt(Session &session, const Call &call, int index)
{
    return call.has(index) ? static_cast<int>(call.between(index, 0, std::ssize(session.layers) - 1))
                           : session.current;
}

void addEmptyLayer(Session &session, Call &call)
{
    const World &old = session.layer().about().file.world;
    const World empty{{}, old.rule, old.inheritance};
    const Algorithm algorithm = session.layer().steps.algorithm;
    session.addLayer({0, {empty}, empty, {}, Tr::tr("Untitled")});
    session.layer().steps = StepSettings::of(algorithm);
    call.giveNumber(session.current);
}

void duplicateLayer(Session &session, Call &call)
{
    Layer &original = session.layer();
    session.addLayer(original.state());
    session.layer().steps = original.steps;
    session.layer().stateColors = original.stateColors;
    call.giveNumber(session.current);
}

void setLayerName(Session &session, Call &call)
{
    Layer &layer = *session.layers[layerAt(session, call, 2)];
    if (call.text(1).isEmpty())
        return;
    layer.about().name = call.text(1);
    session.noteChange();
}

void getLayerName(Session &session, Call &call)
{
    const QString &name = session.layers[layerAt(session, call, 1)]->about().name;
    // Scripts look for Golly's word, in whatever language the tab is named.
    call.giveText(name == Tr::tr("Untitled") ? "untitled" : name);
}

void moveLayer(Session &session, Call &call)
{
    session.setCurrent(layerAt(session, call, 1));
    const int to = layerAt(session, call, 2);
    std::unique_ptr<Layer> moved = std::move(session.layers[session.current]);
    session.layers.erase(session.layers.begin() + session.current);
    session.layers.insert(session.layers.begin() + to, std::move(moved));
    session.current = to;
}

} // namespace

Functions layerFunctions()
{
    return {
        {"addlayer", addEmptyLayer},
        {"movelayer", moveLayer},
        {"duplicate", duplicateLayer},
        {"dellayer", [](Session &session, Call &) { session.deleteLayer(); }},
        {"setlayer", [](Session &session, Call &call) { session.setCurrent(layerAt(session, call, 1)); }},
        {"getlayer", [](Session &session, Call &call) { call.giveNumber(session.current); }},
        {"numlayers", [](Session &session, Call &call) { call.giveNumber(std::ssize(session.layers)); }},
        {"maxlayers", [](Session &, Call &call) { call.giveNumber(Session::mostLayers); }},
        {"setname", setLayerName},
        {"getname", getLayerName},
    };
}

} // namespace rainbow::script
