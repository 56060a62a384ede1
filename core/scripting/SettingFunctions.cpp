#include "core/model/rule/StateStyles.h"
#include "core/scripting/Call.h"
#include "core/scripting/Session.h"

namespace rainbow::script {
namespace {

// But for the drawing state, these are only for Golly's looks. A script gets back what it has set.

qint64 optionOf(Session &session, const QString &name)
{
    static const std::map<QString, qint64> usual = [] {
        std::map<QString, qint64> all{
            {"boldspacing", 10}, {"maxdelay", 2000}, {"mindelay", 250}, {"opacity", 80}, {"showbuttons", 0}};
        for (const char *on : {"restoreview", "savexrle", "showboldlines", "showeditbar", "showgrid",
                               "showpopulation", "showprogress", "showscrollbars", "showstatusbar",
                               "showtoolbar", "switchlayers", "synccursors"})
            all[on] = 1;
        for (const char *off :
             {"autofit", "fullscreen", "hashing", "hyperspeed", "showallstates", "showexact", "showfiles",
              "showhashinfo", "showicons", "showlayerbar", "showoverlay", "showpatterns", "showscripts",
              "showtimeline", "smartscale", "stacklayers", "swapcolors", "syncviews", "tilelayers"})
            all[off] = 0;
        return all;
    }();
    if (name == "drawingstate") {
        const int state = session.host.drawingState();
        return state < session.layer().rule().states() ? state : 1;
    }
    if (!usual.contains(name))
        throw Failure(Tr::tr("there is no option “%1”").arg(name));
    return session.options.try_emplace(name, usual.at(name)).first->second;
}

void setOption(Session &session, Call &call)
{
    call.giveNumber(optionOf(session, call.text(1)));
    if (call.text(1) == "drawingstate")
        session.host.setDrawingState(
            static_cast<int>(std::clamp<qint64>(call.integer(2), 0, session.layer().rule().states() - 1)));
    else
        session.options[call.text(1)] = call.integer(2);
}

void getNamedColor(Session &session, Call &call)
{
    const Color color = session.colors.try_emplace(call.text(1), 0x808080).first->second;
    for (const unsigned channel : {redOf(color), greenOf(color), blueOf(color)})
        call.giveNumber(channel);
}

Color colorFrom(qint64 red, qint64 green, qint64 blue)
{
    return rgb(red & 0xff, green & 0xff, blue & 0xff);
}

void setStateColors(Session &session, Call &call)
{
    const Numbers list = call.numbers(1);
    std::map<int, Color> &colors = session.layer().stateColors;
    const int states = session.layer().rule().states();
    if (list.empty())
        colors.clear();
    for (int state = 1; state < states && list.size() == 6; ++state)
        colors[state] = blend(colorFrom(list[0], list[1], list[2]), colorFrom(list[3], list[4], list[5]),
                              256 * (state - 1) / std::max(states - 2, 1));
    for (std::size_t i = 0; i < list.size() && list.size() % 4 == 0; i += 4) {
        for (int state = 0; state < states; ++state) {
            if (state == list[i] || (list[i] == -1 && state > 0))
                colors[state] = colorFrom(list[i + 1], list[i + 2], list[i + 3]);
        }
    }
}

void getStateColors(Session &session, Call &call)
{
    const Law &law = session.layer().rule().law();
    const qint64 only = call.has(1) ? call.between(1, -1, law.states - 1) : -1;
    Numbers list;
    for (int state = 0; state < law.states; ++state) {
        const Color plain = state ? white : black;
        const Color color =
            session.layer()
                .stateColors.try_emplace(state, law.styles() ? law.styles()->ofState[state].color : plain)
                .first->second;
        if (only == -1 || only == state)
            list.insert(list.end(), {state, redOf(color), greenOf(color), blueOf(color)});
    }
    call.give(list);
}

void setCursor(Session &session, Call &call)
{
    const QStringList cursors{"Draw", "Pick", "Select", "Move", "Zoom In", "Zoom Out"};
    call.giveText(std::exchange(session.cursor, cursors[call.choice(1, cursors)]));
}

} // namespace

Functions settingFunctions()
{
    return {
        {"setoption", setOption},
        {"getcolor", getNamedColor},
        {"setcolors", setStateColors},
        {"getcolors", getStateColors},
        {"setcursor", setCursor},
        {"getoption", [](Session &session, Call &call) { call.giveNumber(optionOf(session, call.text(1))); }},
        {"setcolor",
         [](Session &session, Call &call) {
             getNamedColor(session, call);
             session.colors[call.text(1)] = colorFrom(call.integer(2), call.integer(3), call.integer(4));
         }},
        {"getcursor", [](Session &session, Call &call) { call.giveText(session.cursor); }},
        {"settitle", [](Session &, Call &) {}},
        {"check", [](Session &, Call &) {}},
    };
}

} // namespace rainbow::script
