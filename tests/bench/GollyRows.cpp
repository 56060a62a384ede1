#include "core/model/Result.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/bench/Rows.h"

#include <cmath>

namespace rainbow::bench {
namespace {

struct Workload {
    QString file;
    qint64 generations = 0;
    double target = 1;                               ///< Our speed over bgolly's.
    QStringList algorithms{"QuickLife", "HashLife"}; ///< bgolly's to choose from, the likeliest first.
    QStringList engines{"tiles", "hashlife"};        ///< Ours to hold `auto` against, the likeliest first.
    QStringList options{};
    bool namesEngine = false; ///< The target is for the first of `engines`, and not for `auto`.

    bool isMacrocell() const { return file.contains(".mc"); }
};

Command bestBgolly(const Workload &work)
{
    std::vector<Command> candidates;
    for (const QString &algorithm : work.algorithms) {
        // The step matters most to the hashing algorithms, which like powers of two.
        const qint64 even = work.generations & -work.generations;
        std::vector<qint64> steps{std::max<qint64>(work.generations, 1)};
        if (work.isMacrocell())
            steps.insert(steps.begin(), {even >> 9, even >> 6, even >> 3});
        else if (work.generations)
            steps.push_back(algorithm == "HashLife" ? std::min<qint64>(even, 64) : 1);
        for (const qint64 step : steps)
            candidates.push_back(bgolly(work.file, work.generations, algorithm, step));
    }
    return fastestOf(candidates);
}

void requireSameCells(const Scratch &scratch, const Workload &work, const Command &ours,
                      const Command &theirs)
{
    const auto shapeFrom = [&](const Command &command) {
        const Pattern cells = recolored(scratch.resultOf(command, work.isMacrocell() ? "mc" : "rle"), white);
        // bgolly's RLE has no position.
        return work.isMacrocell() ? cells : movedTo(cells, {});
    };
    if (shapeFrom(ours) != shapeFrom(theirs))
        throw Failure("the cells differ from bgolly's");
}

/// Returns our speed over bgolly's.
double compare(Report &report, const Scratch &scratch, const Workload &work)
{
    const Command automatic = cliRun(work.file, work.generations, work.options);
    std::vector<Command> named;
    for (const QString &engine : work.engines)
        named.push_back(automatic + QStringList{"--engine", engine});
    const Command ours = work.namesEngine ? named.front() : automatic;
    const Command theirs = bestBgolly(work);
    requireSameCells(scratch, work, ours, theirs);

    // `hashlife` uses one thread anyway.
    const Command alone = work.isMacrocell() ? named.front() : ours + QStringList{"--threads", "1"};
    std::vector<Command> commands{theirs, ours, alone};
    if (!named.empty())
        commands.insert(commands.end(), {automatic, fastestOf(named)});
    const std::vector<Cost> costs = race(commands);
    const auto valueOf = [&](const char *option) { return theirs[theirs.indexOf(option) + 1]; };
    report.note("bgolly", QString("%1 (%2, step %3)").arg(costs[0].toString(), valueOf("-a"), valueOf("-i")));
    report.note("ours", costs[1].toString());
    report.note("ours, one thread",
                costs[2].toString() + QString::asprintf(" (%.2f×)", costs[0].seconds / costs[2].seconds));
    report.atLeast("speed over bgolly's", costs[0].seconds / costs[1].seconds, work.target, "×");
    if (work.isMacrocell())
        report.atMost("memory over bgolly's", costs[1].megabytes / costs[0].megabytes, 1, "×");
    if (!named.empty())
        report.atMost("time of auto over " + commands.back().last(), costs[3].seconds / costs[4].seconds, 2,
                      "×");
    return costs[0].seconds / costs[1].seconds;
}

void addHashLifeRows(Report &report, const Scratch &scratch)
{
    const std::vector<std::pair<QString, int>> files{
        {"metapixel-galaxy.mc.gz", 20}, {"jagged.mc", 20}, {"catacryst.mc", 24}, {"metacatacryst.mc", 32}};
    std::size_t measured = 0;
    double product = 1;
    for (const auto &file : files) {
        report.row(QString("HashLife: %1 to 2^%2").arg(file.first).arg(file.second), [&] {
            product *= compare(report, scratch,
                               {.file = gollyPattern("HashLife/" + file.first),
                                .generations = qint64{1} << file.second,
                                .algorithms = {"HashLife"},
                                .engines = {"hashlife", "tiles"}});
            if (++measured == files.size())
                report.atLeast("geometric mean of the four speeds", std::pow(product, 1.0 / measured), 2,
                               "×");
        });
    }
}

} // namespace

void addGollyRows(Report &report, const Scratch &scratch)
{
    const auto run = [&](const Workload &work) { compare(report, scratch, work); };
    report.row("Life soup, 2048², 25%, 1000 generations", [&] { run({scratch.soup(2048, 0.25), 1000, 5}); });
    report.row("Colour soup: the same, scattered, against bgolly's plain run", [&] {
        run({.file = scratch.soup(2048, 0.25), .generations = 1000, .options = {"--paint", "scatter"}});
    });
    report.row("Day & Night soup, 2048², 50%, 1000 generations", [&] {
        run({scratch.soup(2048, 0.5, "B3678/S34678"), 1000, 5});
    });
    report.row("Life soup, 10,000 generations", [&] { run({scratch.soup(2048, 0.25), 10'000, 3}); });
    report.row("breeder.lif, 8192 generations, tiles against QuickLife", [&] {
        run({gollyPattern("Life/Breeders/breeder.lif"),
             8192,
             3,
             {"QuickLife"},
             {"tiles", "hashlife"},
             {},
             true});
    });
    addHashLifeRows(report, scratch);
    report.row("Rules: Bosco, 1024² torus, 50%, 200 generations", [&] {
        run({scratch.soup(1024, 0.5, "R5,C0,M1,S34..58,B34..45,NM:T1024,1024"),
             200,
             5,
             {"Larger than Life"},
             {}});
    });
    report.row("Rules: Star Wars, 1024², 30%, 100 generations", [&] {
        run({scratch.soup(1024, 0.3, "345/2/4"), 100, 20, {"Generations"}});
    });
    report.row("Rules: B35y/S236c, 2048², 30%, 1000 generations", [&] {
        run({scratch.soup(2048, 0.3, "B35y/S236c"), 1000, 1.5});
    });
    report.row("Load RLE, 4096², 25%", [&] {
        run({scratch.soup(4096, 0.25), 0, 1, {"QuickLife", "HashLife"}, {}});
    });
}

} // namespace rainbow::bench
