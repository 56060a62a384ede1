#include "core/base/Result.h"
#include "core/formats/io/Disk.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/bench/Rows.h"
#include <QDir>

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
        if (work.isMacrocell() || (algorithm == "RuleLoader" && even >= 512))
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

    const Command alone = ours + QStringList{"--threads", "1"};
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
    if (work.isMacrocell() && !named.empty())
        report.atMost("memory over bgolly's", costs[1].megabytes / costs[0].megabytes, 1, "×");
    if (!named.empty())
        report.atMost("time of auto over " + commands.back().last(), costs[3].seconds / costs[4].seconds, 2,
                      "×");
    return costs[0].seconds / costs[1].seconds;
}

/// Rows with a target for the geometric mean of their speeds.
void addGroup(Report &report, const Scratch &scratch, const QString &title,
              const std::vector<Workload> &group)
{
    std::size_t measured = 0;
    double product = 1;
    for (const Workload &work : group) {
        report.row(
            QString("%1: %2 to 2^%3").arg(title, work.file.section('/', -1)).arg(std::log2(work.generations)),
            [&] {
                product *= compare(report, scratch, work);
                if (++measured == group.size())
                    report.atLeast("geometric mean of the speeds", std::pow(product, 1.0 / measured), 2, "×");
            });
    }
}

void addHashLifeRows(Report &report, const Scratch &scratch)
{
    const auto work = [](const QString &file, int power) {
        return Workload{
            gollyPattern("HashLife/" + file), qint64{1} << power, 1, {"HashLife"}, {"hashlife", "tiles"}};
    };
    addGroup(report, scratch, "HashLife",
             {work("metapixel-galaxy.mc.gz", 20), work("jagged.mc", 20), work("catacryst.mc", 24),
              work("metacatacryst.mc", 32)});
}

void addTableRows(Report &report, const Scratch &scratch)
{
    const auto work = [](const QString &file, int power) {
        return Workload{gollyPattern(file), qint64{1} << power, 1.5, {"RuleLoader"}, {}};
    };
    addGroup(report, scratch, "Tables",
             {work("WireWorld/primes.mc", 22), work("Self-Rep/Devore/Devore-rep.rle", 24),
              work("Other-Rules/HPP-demo.rle", 8), work("Loops/SDSR-Loop.rle", 14),
              work("Loops/Langtons-Loops.rle", 14), work("Loops/Evoloop.rle", 13)});
    report.row("Tables: LifeHistory soup, 512², 25%, 1024 generations", [&] {
        compare(report, scratch, {scratch.soup(512, 0.25, "LifeHistory"), 1024, 20, {"RuleLoader"}, {}});
    });
    report.row("Tables: loading each of Golly's", [&] {
        double most = 0;
        double total = 0;
        for (const QFileInfo &rule : QDir(gollyPattern("../Rules")).entryInfoList({"*.rule"})) {
            if (rule.baseName().endsWith("-shared"))
                continue;
            const QString file = scratch.path("one.rle");
            writeWholeFile(file, "x = 1, y = 1, rule = " + rule.completeBaseName().toUtf8() + "\nA!\n");
            const std::vector<Cost> costs =
                race({bgolly(file, 0, "RuleLoader", 1), cliRun(file, 0), cliRun(scratch.rle("o!"), 0),
                      bgolly(scratch.rle("o!"), 0, "QuickLife", 1)});
            most =
                std::max(most, (costs[1].seconds - costs[2].seconds) - (costs[0].seconds - costs[3].seconds));
            total += (costs[1].seconds - costs[2].seconds) - (costs[0].seconds - costs[3].seconds);
        }
        report.note("most time beyond bgolly's, less each program's start",
                    QString::asprintf("%.1f ms", most * 1000));
        report.atMost("time beyond bgolly's, for them all", total * 1000, 0, " ms");
    });
}

} // namespace

void addGollyRows(Report &report, const Scratch &scratch)
{
    const auto run = [&](const Workload &work) { compare(report, scratch, work); };
    report.row("Life soup, 2048², 25%, 1000 generations", [&] { run({scratch.soup(2048, 0.25), 1000, 5}); });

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
    addTableRows(report, scratch);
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
