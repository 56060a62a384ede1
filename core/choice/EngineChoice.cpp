#include "core/choice/EngineChoice.h"

#include "core/cells/OwnInheritance.h"
#include "core/choice/AutoAutomaton.h"
#include "core/choice/TileEngines.h"
#include "core/engines/convolution/ConvolutionAutomaton.h"
#include "core/model/ValueText.h"

namespace rainbow {
namespace {

bool needsCellObjects(Inheritance inheritance)
{
    return inheritance.kind().needs == InheritanceKind::Needs::CellObjects;
}

Engine resolved(Engine engine, const Rule &rule, Inheritance inheritance)
{
    if (engine == Engine::Auto && needsCellObjects(inheritance))
        return Engine::Cells;
    if (engine != Engine::Auto)
        return engine;
    const Law &law = rule.law();
    if (law.stepsRows())
        return HashLifeAutomaton::refusal(rule).isEmpty() ? Engine::Auto : Engine::Tiles;
    if (law.isLocal() && !law.fillsEmptySpace())
        return Engine::Auto;
    return law.isLocal() && !law.fades() ? Engine::Tiles : Engine::Convolution;
}

} // namespace

QString refusal(Engine engine, const Rule &rule, Inheritance inheritance)
{
    QString reason;
    switch (resolved(engine, rule, inheritance)) {
    case Engine::Auto:
    case Engine::Tiles:
        reason = rule.law().stepsRows() ? QString() : CellAutomaton::refusal(rule);
        break;
    case Engine::Cells:
        reason = CellAutomaton::refusal(rule);
        break;
    case Engine::Convolution:
        reason = ConvolutionAutomaton::refusal(rule, inheritance);
        break;
    case Engine::HashLife:
        reason = HashLifeAutomaton::refusal(rule);
    }
    if (needsCellObjects(inheritance) &&
        (!reason.isEmpty() || resolved(engine, rule, inheritance) != Engine::Cells))
        reason = Tr::tr("%1 inheritance runs only on the cells engine, at range 1").arg(nameOf(inheritance));
    if (reason.isEmpty() || engine == Engine::Auto)
        return reason;
    return Tr::tr("the %1 engine cannot run %2: %3").arg(wordOf(engine), excerpt(rule.toString()), reason);
}

Result<std::unique_ptr<Automaton>> makeAutomaton(Engine engine, const Rule &rule, Inheritance inheritance,
                                                 Resources resources)
{
    if (const QString reason = refusal(engine, rule, inheritance); !reason.isEmpty())
        return failure(reason);
    switch (resolved(engine, rule, inheritance)) {
    case Engine::Cells:
        return internal::makeCellGame(rule, inheritance, resources);
    case Engine::Convolution:
        return std::make_unique<ConvolutionAutomaton>(rule, inheritance, resources);
    case Engine::Tiles:
        return makeTiles(rule, inheritance, resources);
    case Engine::HashLife:
        return std::make_unique<HashLifeAutomaton>(rule, inheritance, resources);
    default:
        return std::make_unique<AutoAutomaton>(rule, inheritance, resources);
    }
}

Result<std::unique_ptr<Automaton>> makeAutomaton(Engine engine, const World &world, Resources resources)
{
    return attempt([&] {
        auto automaton = orThrow(makeAutomaton(engine, world.rule, world.inheritance, resources));
        orThrow(automaton->load(world.cells, world.generation));
        return automaton;
    });
}

} // namespace rainbow
