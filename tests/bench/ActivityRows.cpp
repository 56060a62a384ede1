#include "core/formats/Formats.h"
#include "core/model/pattern/PatternBuilder.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/bench/Rows.h"
#include "tests/support/Worlds.h"

namespace rainbow::bench {
namespace {

constexpr auto boscoBug = "2b6o$2b6o$b8o$b8o$10o$3o4b3o$3o4b3o$b2o4b2o$b2o4b2o$2b6o$4b2o!";

QString saved(const Scratch &scratch, const QString &name, const Pattern &cells,
              const QString &rule = "B3/S23")
{
    orThrow(writePatternFile(scratch.path(name), {{cells, test::ruleOf(rule)}}));
    return scratch.path(name);
}

double timeOver(const Command &one, const Command &other)
{
    const std::vector<Cost> costs = race({one, other});
    return costs[0].seconds / costs[1].seconds;
}

Pattern scatteredGliders(int count)
{
    const auto side = static_cast<Coord>(std::sqrt(4 * count));
    test::Dice dice(1);
    std::vector<Point> points;
    const std::vector<PlacedCell> shape = test::cellsOf(test::glider).toCells();
    for (Coord i = 0; i < count; ++i) {
        const Coord place = 4 * i + dice.between(0, 3);
        for (const PlacedCell &cell : shape)
            points.push_back(cell.position + Point{place % side * 40, place / side * 40});
    }
    return patternOf(points);
}

void measureColor(Report &report, const Scratch &scratch, const QString &program)
{
    const QString file = scratch.soup(2048, 0.25);
    const auto ours = [&](const QStringList &options) {
        return Command{program} + cliRun(file, 1000, options).mid(1);
    };
    const std::vector<Cost> costs = race(
        {bgolly(file, 1000, "QuickLife", 1000), ours({"--paint", "scatter", "--threads", "1"}),
         ours({"--paint", "scatter", "--threads", "2"}), ours({"--threads", "1"}), ours({"--threads", "2"})});
    report.note("bgolly", costs[0].toString());
    report.atLeast("average, one thread", costs[0].seconds / costs[1].seconds, 1, "×");
    report.atLeast("average, two threads", costs[0].seconds / costs[2].seconds, 1.8, "×");
    report.atLeast("plain, one thread", costs[0].seconds / costs[3].seconds, 5, "×");
    report.atLeast("plain, two threads", costs[0].seconds / costs[4].seconds, 8, "×");
}

} // namespace

void addActivityRows(Report &report, const Scratch &scratch)
{
    const Pattern bug = test::cellsOf(boscoBug);
    report.row("Activity: one Bosco bug, 100,000 generations", [&] {
        const QString file = saved(scratch, "bug.rle", bug, "Bosco");
        report.atLeast("speed over bgolly's",
                       timeOver(bgolly(file, 100'000, "Larger than Life", 100'000), cliRun(file, 100'000)), 1,
                       "×");
    });
    report.row("Activity: two bugs flying apart", [&] {
        const Pattern other = translated(turned(bug, bug.bounds(), Turn::Anticlockwise), {-60, -60});
        const QString file = saved(scratch, "bugs.rle", overlaid(bug, other), "Bosco");
        report.atMost("4000 generations over 1000", timeOver(cliRun(file, 4000), cliRun(file, 1000)), 5, "×");
    });
    report.row("Activity: a still world under Bosco's Rule, to 2^40", [&] {
        const QString file = saved(scratch, "still.rle", test::cellsOf("6o$6o$6o$6o$6o$6o!"), "Bosco");
        report.atMost("time", race({cliRun(file, qint64{1} << 40)})[0].seconds, 0.1, " s");
    });
    report.row("Activity: a Gosper gun on a torus of a million cells a side", [&] {
        const Command open = cliRun(scratch.rle(test::gosperGun), 100'000);
        report.atMost("time over the unbounded",
                      timeOver(open + QStringList{"-r", "B3/S23:T1000000,1000000"}, open), 3, "×");
    });
    report.row("Activity: metapixel-galaxy in a gradient, saved", [&] {
        const Command save = cliRun(gollyPattern("HashLife/metapixel-galaxy.mc.gz"), 0,
                                    {"--paint", "gradient", "-o", scratch.path("galaxy.mc")});
        report.atMost("memory", race({save})[0].megabytes, 500, " MB");
    });
    report.row("Activity: identifying scattered gliders", [&] {
        report.atMost("20,000 over 2000",
                      timeOver(cli({"identify", saved(scratch, "many.rle", scatteredGliders(20'000))}),
                               cli({"identify", saved(scratch, "few.rle", scatteredGliders(2000))})),
                      12, "×");
    });
    report.row("Colour against bgolly's plain soup", [&] { measureColor(report, scratch, cli({}).first()); });
    report.row("Colour against bgolly's plain soup, with AVX2 at most",
               [&] { measureColor(report, scratch, QCoreApplication::applicationDirPath() + "/avx2-cli"); });
    report.row("Colour under each inheritance, 500 generations", [&] {
        const QStringList names{"average", "vivid", "majority", "quad", "tone", "drift"};
        std::vector<Command> commands;
        for (const QString &name : names)
            commands.push_back(
                cliRun(scratch.soup(2048, 0.25), 500, {"--paint", "scatter", "--inherit", name}));
        const std::vector<Cost> costs = race(commands);
        for (qsizetype i = 1; i < names.size(); ++i)
            report.atMost(names[i] + " over average", costs[i].seconds / costs[0].seconds, 1.3, "×");
    });
}

} // namespace rainbow::bench
