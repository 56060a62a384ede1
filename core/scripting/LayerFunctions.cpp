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
    session.addLayer({0, {empty}, empty, {}, Tr::tr("Untitled")});
    call.giveNumber(session.current);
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
        {"duplicate",
         [](Session &session, Call &call) {
             session.addLayer(session.layer().state());
             call.giveNumber(session.current);
         }},
        {"dellayer", [](Session &session, Call &) { session.deleteLayer(); }},
        {"setlayer", [](Session &session, Call &call) { session.setCurrent(layerAt(session, call, 1)); }},
        {"getlayer", [](Session &session, Call &call) { call.giveNumber(session.current); }},
        {"numlayers", [](Session &session, Call &call) { call.giveNumber(std::ssize(session.layers)); }},
        {"maxlayers", [](Session &, Call &call) { call.giveNumber(Session::mostLayers); }},
        {"setname",
         [](Session &session, Call &call) {
             session.layers[layerAt(session, call, 2)]->about().name = call.text(1);
             session.noteChange();
         }},
        {"getname",
         [](Session &session, Call &call) {
             call.giveText(session.layers[layerAt(session, call, 1)]->about().name);
         }},
    };
}

} // namespace rainbow::script
