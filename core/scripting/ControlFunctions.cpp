#include "core/editing/Edits.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/scripting/Call.h"
#include "core/scripting/NumberText.h"
#include "core/scripting/Session.h"

namespace rainbow::script {
namespace {

/// As in Golly, and unlike the Rule dock, a state that the rule lacks becomes its highest.
void adoptRule(Session &session, const Rule &rule)
{
    Layer &layer = session.layer();
    if (rule == layer.rule())
        return;
    World world = layer.world();
    const int highest = rule.states() - 1;
    if (world.cells.highestState() > highest)
        world.cells = mapped(world.cells, [highest](Cell cell) {
            return makeCell(colorOf(cell), std::min<unsigned>(stateOf(cell), highest));
        });
    world.cells = trimmedTo(rule, world.cells);
    world.rule = rule;
    layer.replace(world);
    Rect &selection = layer.about().selection;
    selection = selection.intersected(rule.grid().rect());
    session.noteChange();
}

void getAlgorithm(Session &session, Call &call)
{
    const QStringList names = algorithmNames();
    const auto present = static_cast<qint64>(session.layer().steps.algorithm);
    call.giveText(names[call.has(1) ? call.between(1, 0, names.size() - 1) : present]);
}

void setAlgorithm(Session &session, Call &call)
{
    const bool isFormerName = call.text(1) == "RuleTable" || call.text(1) == "RuleTree";
    const Algorithm algorithm =
        isFormerName ? Algorithm::RuleLoader : static_cast<Algorithm>(call.choice(1, algorithmNames()));
    Layer &layer = session.layer();
    if (algorithm == layer.steps.algorithm)
        return;
    adoptRule(session, ruleFor(algorithm, layer.rule()));
    layer.steps = StepSettings::of(algorithm);
}

/// As in Golly, no time passes in a world that stays empty.
void runUnlessEmpty(Session &session, Generation count)
{
    Layer &layer = session.layer();
    if (!layer.isEmpty() || layer.rule().law().fillsEmptySpace())
        session.advance(layer, count);
}

void stepOnce(Session &session, Call &)
{
    const StepSettings &steps = session.layer().steps;
    Wide count = 1;
    for (int i = 0; i < steps.exponent && count < maxGeneration; ++i)
        count *= steps.base;
    runUnlessEmpty(session, static_cast<Generation>(std::min<Wide>(count, maxGeneration)));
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
    adoptRule(session, text.isEmpty() ? Rule() : session.rules().parse(text));
    session.layer().fitAlgorithm();
}

void getGridType(Session &session, Call &call)
{
    const Law &law = session.layer().rule().law();
    if (law.tiling == Tiling::Hexagons)
        call.giveText("Hexagonal");
    else if (law.tiling == Tiling::Triangles)
        call.giveText("Triangular");
    else if (law.isLocal() && (law.neighbors & ~centerBit) == vonNeumannNeighbors)
        call.giveText("von Neumann");
    else
        call.giveText("Square");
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
        {"getgridtype", getGridType},
        {"numalgos", [](Session &, Call &call) { call.giveNumber(algorithmNames().size()); }},
        {"run", [](Session &session, Call &call) { runUnlessEmpty(session, call.integer(1)); }},
        {"setstep",
         [](Session &session, Call &call) {
             session.layer().steps.exponent = static_cast<int>(std::clamp<qint64>(call.integer(1), -64, 64));
         }},
        {"getstep", [](Session &session, Call &call) { call.giveNumber(session.layer().steps.exponent); }},
        {"setbase",
         [](Session &session, Call &call) {
             session.layer().steps.base = std::clamp<qint64>(call.integer(1), 2, 2'000'000'000);
         }},
        {"getbase", [](Session &session, Call &call) { call.giveNumber(session.layer().steps.base); }},
        {"reset",
         [](Session &session, Call &) {
             session.layer().reset();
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
        {"empty", [](Session &session, Call &call) { call.give(session.layer().isEmpty()); }},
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
