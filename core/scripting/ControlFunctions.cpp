#include "core/editing/Edits.h"
#include "core/model/rule/FadingLaw.h"
#include "core/scripting/Call.h"
#include "core/scripting/NumberText.h"
#include "core/scripting/Session.h"

namespace rainbow::script {
namespace {

/// Golly's. A script may name any of them, and the engine stays `auto`.
QStringList algorithms()
{
    return {"QuickLife", "HashLife", "Generations", "Larger than Life", "JvN", "RuleLoader"};
}

QString algorithmOf(const Layer &layer)
{
    const Law &law = layer.rule().law();
    if (law.gollyAlgorithm() == GollyAlgorithm::RuleLoader)
        return "RuleLoader";
    if (law.gollyAlgorithm() == GollyAlgorithm::LargerThanLife)
        return "Larger than Life";
    if (law.states > 2)
        return "Generations";
    return layer.algorithm.isEmpty() ? "QuickLife" : layer.algorithm;
}

void getAlgorithm(Session &session, Call &call)
{
    call.giveText(call.has(1) ? algorithms()[call.between(1, 0, algorithms().size() - 1)]
                              : algorithmOf(session.layer()));
}

void restoreStep(Layer &layer)
{
    layer.base = algorithmOf(layer) == "QuickLife" ? 10 : 8;
    layer.exponent = 0;
}

void setAlgorithm(Session &session, Call &call)
{
    Layer &layer = session.layer();
    const QString before = algorithmOf(layer);
    layer.algorithm = algorithms()[call.choice(1, algorithms())];
    if (algorithmOf(layer) != before)
        restoreStep(layer);
}

void stepOnce(Session &session, Call &)
{
    Layer &layer = session.layer();
    Wide count = 1;
    for (int i = 0; i < layer.exponent && count < maxGeneration; ++i)
        count *= layer.base;
    session.advance(layer, static_cast<Generation>(std::min<Wide>(count, maxGeneration)));
}

void setGenerationCount(Session &session, Call &call)
{
    const QString text = call.text(1);
    const Generation from = text.startsWith('+') || text.startsWith('-') ? session.layer().generation() : 0;
    session.layer().apply(
        edits::setGeneration(std::clamp<Generation>(from + parseNumber(text), 0, maxGeneration)));
    session.noteChange();
}

void changeRule(Session &session, Call &call)
{
    const QString text = call.text(1);
    const Rule rule = text.isEmpty() ? Rule() : session.script.rules.parse(text);
    if (rule == session.layer().rule())
        return;
    const QString before = algorithmOf(session.layer());
    session.layer().apply(edits::setRule(rule));
    if (algorithmOf(session.layer()) != before)
        restoreStep(session.layer());
    Rect &selection = session.layer().about().selection;
    selection = selection.intersected(rule.grid().rect());
    session.noteChange();
}

} // namespace

Functions controlFunctions()
{
    return {
        {"getalgo", getAlgorithm},
        {"setalgo", setAlgorithm},
        {"step", stepOnce},
        {"setgen", setGenerationCount},
        {"setrule", changeRule},
        {"numalgos", [](Session &, Call &call) { call.giveNumber(algorithms().size()); }},
        {"run", [](Session &session, Call &call) { session.advance(session.layer(), call.integer(1)); }},
        {"setstep",
         [](Session &session, Call &call) {
             session.layer().exponent = static_cast<int>(std::clamp<qint64>(call.integer(1), -64, 64));
         }},
        {"getstep", [](Session &session, Call &call) { call.giveNumber(session.layer().exponent); }},
        {"setbase",
         [](Session &session, Call &call) {
             session.layer().base = std::clamp<qint64>(call.integer(1), 2, 2'000'000'000);
         }},
        {"getbase", [](Session &session, Call &call) { call.giveNumber(session.layer().base); }},
        {"reset",
         [](Session &session, Call &) {
             session.layer().replace(World(session.layer().state().start));
             session.noteChange();
         }},
        {"getgen",
         [](Session &session, Call &call) {
             call.giveText(spellNumber(session.layer().generation(), call.text(1, {})));
         }},
        {"getpop",
         [](Session &session, Call &call) {
             call.giveText(spellNumber(static_cast<Wide>(session.layer().population()), call.text(1, {})));
         }},
        {"empty",
         [](Session &session, Call &call) {
             call.give(session.layer().population() == 0 && session.layer().world().cells.isEmpty());
         }},
        {"numstates", [](Session &session, Call &call) { call.giveNumber(session.layer().rule().states()); }},
        {"getrule",
         [](Session &session, Call &call) { call.giveText(session.layer().rule().toFileString()); }},
        {"getwidth",
         [](Session &session, Call &call) { call.giveNumber(session.layer().rule().grid().width); }},
        {"getheight",
         [](Session &session, Call &call) { call.giveNumber(session.layer().rule().grid().height); }},
    };
}

} // namespace rainbow::script
