#include "core/base/Stopwatch.h"
#include "core/choice/EngineChoice.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/bench/Rows.h"

namespace rainbow::bench {
namespace {

double secondsToRun(const World &world, Generation length, bool exposes)
{
    const Stopwatch clock;
    const auto automaton = orThrow(makeAutomaton(Engine::Auto, world, {}));
    if (exposes)
        automaton->beginExposure({});
    orThrow(automaton->advance(length));
    automaton->snapshot();
    automaton->exposure();
    return clock.seconds();
}

} // namespace

void addExposureRows(Report &report)
{
    report.row("Long exposure, over the same run without it", [&] {
        const auto compare = [&](const QString &label, const World &world, Generation length) {
            std::vector<double> ratios;
            ratios.reserve(5);
            for (int round = 0; round < 5; ++round)
                ratios.push_back(secondsToRun(world, length, true) / secondsToRun(world, length, false));
            report.atMost(label, median(ratios), 1.5, "×");
        };
        const auto soup = [](int side, double density) {
            return Soup{Rect::centered(side, side), density}.cells();
        };
        const auto rule = [](const char *text) { return orThrow(Rule::parse(text)); };
        compare("2048² colour soup, 1,000 generations", {soup(2048, 0.25), Rule()}, 1000);
        compare("the same in white", {recolored(soup(2048, 0.25), white), Rule()}, 1000);
        compare("512² of Star Wars, 500", {soup(512, 0.3), rule("B2/S345/C4:T512,512")}, 500);
        compare("512² of Bosco's rule, 200", {soup(512, 0.5), rule("R5,C0,M1,S34..58,B34..45,NM:T512,512")},
                200);
        compare("512² of LifeSuper, 500", {soup(512, 0.25), rule("LifeSuper:T512,512")}, 500);
    });
}

} // namespace rainbow::bench
