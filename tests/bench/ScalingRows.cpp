#include "tests/bench/Rows.h"
#include "tests/support/Worlds.h"

namespace rainbow::bench {
namespace {

/// A square of this side has ten times the area of one of 2048.
constexpr int tenfoldSide = 6476;

Command colorSoup(int side, const QStringList &options = {})
{
    return cli({"run", "--soup", QString("%1x%1").arg(side), "-g", "1000"}) + options;
}

/// Returns the cost of the smaller.
Cost compareTenfold(Report &report, const Command &small, const Command &large)
{
    const std::vector<Cost> costs = race({small, large});
    report.note("2048²", costs[0].toString());
    report.note("ten times the area", costs[1].toString());
    report.atMost("growth in time", costs[1].seconds / costs[0].seconds, 12, "×");
    report.atMost("growth in memory", costs[1].megabytes / costs[0].megabytes, 12, "×");
    return costs[0];
}

void measureGun(Report &report, const Scratch &scratch)
{
    const QString gun = scratch.rle(test::gosperGun);
    const auto run = [&](qint64 generations, const char *engine) {
        return cliRun(gun, generations, {"--paint", "scatter", "--engine", engine, "--json"});
    };
    if (scratch.resultOf(run(5000, "hashlife"), "rle") != scratch.resultOf(run(5000, "tiles"), "rle"))
        throw Failure("hashlife and tiles differ at generation 5000");
    const Command far = run(qint64{1} << 40, "auto");
    if (!outputOf(far).contains("\"183251938004\""))
        throw Failure("the population is wrong");
    report.atMost("time", race({far})[0].seconds, 2, " s");
}

void measureThreads(Report &report, const Scratch &scratch)
{
    const auto run = [file = scratch.soup(2048, 0.25)](const char *threads) {
        return cliRun(file, 1000, {"--paint", "scatter", "--threads", threads});
    };
    if (scratch.resultOf(run("1"), "rle") != scratch.resultOf(run("2"), "rle"))
        throw Failure("the result depends on the number of threads");
    const std::vector<Cost> costs = race({run("1"), run("2")});
    report.note("one thread", costs[0].toString());
    report.note("two threads", costs[1].toString());
    report.atLeast("speed of two over one", costs[0].seconds / costs[1].seconds, 1.6, "×");
}

} // namespace

void addScalingRows(Report &report, const Scratch &scratch)
{
    report.row("Gosper gun with scattered colours to 2^40", [&] { measureGun(report, scratch); });
    report.row("Threads, on the colour soup", [&] { measureThreads(report, scratch); });
    report.row("Plain world, with inheritance and without", [&] {
        const QString file = scratch.soup(2048, 0.25);
        const std::vector<Cost> costs =
            race({cliRun(file, 1000, {"--inherit", "average"}), cliRun(file, 1000, {"--inherit", "none"})});
        report.atMost("time of average over none", costs[0].seconds / costs[1].seconds, 1.1, "×");
        report.atMost("memory of average over none", costs[0].megabytes / costs[1].megabytes, 1.1, "×");
    });
    report.row("Scaling of the colour soup", [&] {
        const Cost small = compareTenfold(report, colorSoup(2048), colorSoup(tenfoldSide));
        report.atMost("memory at 2048²", small.megabytes, 100, " MB");
    });
    report.row("Scaling of an RLE load", [&] {
        compareTenfold(report, cliRun(scratch.soup(2048, 0.25), 0),
                       cliRun(scratch.soup(tenfoldSide, 0.25), 0));
    });
    report.row("Gliders flying off, on tiles", [&] {
        // The R-pentomino has sent off its six gliders by generation 1103.
        const QString file = scratch.rle(test::rPentomino);
        const QStringList options{"--paint", "scatter", "--engine", "tiles"};
        const std::vector<Cost> costs =
            race({cliRun(file, 10'000, options), cliRun(file, 1'000'000, options)});
        report.note("a million generations", costs[1].toString());
        report.atMost("memory beyond that at 10,000", costs[1].megabytes - costs[0].megabytes, 1, " MB");
    });
    report.row("Identify the acorn", [&] {
        const Command identify = cli({"identify", scratch.rle(test::acorn), "--json"});
        if (!outputOf(identify).contains("\"5206\""))
            throw Failure("it does not settle at generation 5206");
        report.atMost("time", race({identify})[0].seconds, 1, " s");
    });
}

} // namespace rainbow::bench
