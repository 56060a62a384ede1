#include "core/base/Stopwatch.h"
#include "core/formats/Formats.h"
#include "core/simulation/WorkerHandle.h"
#include "tests/bench/Rows.h"
#include "tests/support/Worlds.h"
#include <QDirIterator>
#include <QEventLoop>
#include <QTimer>

namespace rainbow::bench {
namespace {

struct Job {
    QString file;
    int power;
    bool isPainted;

    Command on(const char *engine) const
    {
        return cliRun(file, Generation{1} << power,
                      QStringList{"--engine", engine} +
                          (isPainted ? QStringList{"--paint", "scatter"} : QStringList()));
    }

    /// Nothing if it is too slow, fails or is refused.
    std::optional<double> secondsOn(const char *engine, double limit) const
    {
        return attempt([&] { return secondsWithin(on(engine), limit); }).value_or(std::nullopt);
    }
};

/// Go to Generation, with a picture to draw, from the command to the frame that shows the goal.
double secondsThroughWorker(const World &world, Generation count, double limit)
{
    WorkerHandle worker({world, nullptr});
    Camera camera;
    camera.resize({1000, 700});
    worker.setView(worker.newViewId(), camera, {});
    QEventLoop loop;
    QObject::connect(&worker, &WorkerHandle::frameChanged, &loop, [&] {
        if (worker.status().generation == world.generation + count)
            loop.quit();
    });
    QTimer::singleShot(static_cast<int>(limit * 1000), &loop, &QEventLoop::quit);
    const Stopwatch clock;
    worker.setShown(true);
    worker.seek(world.generation + count);
    loop.exec();
    return clock.seconds();
}

/// The engine, and its time, that is quicker; if either is done within `limit`.
std::optional<std::pair<const char *, double>> betterEngine(const Job &job, double limit)
{
    const std::optional<double> hashed = job.secondsOn("hashlife", limit);
    if (const std::optional<double> tiled = job.secondsOn("tiles", hashed.value_or(limit)))
        return std::pair("tiles", *tiled);
    return hashed ? std::optional(std::pair("hashlife", *hashed)) : std::nullopt;
}

void holdAgainst(Report &report, const Job &job, const char *engine, double first)
{
    const int runs = qEnvironmentVariableIsSet("RAINBOW_BRIEF") ? 2 : 5;
    World world = orThrow(readPatternFile(job.file)).world;
    if (job.isPainted)
        world.cells = painted(world.cells, Painting::Scatter, Palette::classic(), 1);
    const double limit = 6 * first + 1;
    std::vector<double> better;
    double onCommandLine = 0;
    double throughWorker = 0;
    for (int run = 0; run < runs; ++run) {
        better.push_back(job.secondsOn(engine, limit).value_or(first));
        onCommandLine = std::max(onCommandLine, job.secondsOn("auto", limit).value_or(limit));
        throughWorker =
            std::max(throughWorker, secondsThroughWorker(world, Generation{1} << job.power, limit));
    }
    const double usual = median(better);
    report.note(engine, QString::asprintf("%.3f s to 2^%d", usual, job.power));
    report.atMost("slowest auto, less 0.1 s, over it", (onCommandLine - 0.1) / usual, 2, "×");
    report.atMost("the same through the worker", (throughWorker - 0.1) / usual, 2, "×");
}

QString titleOf(const Job &job)
{
    return job.file.section('/', -1) + (job.isPainted ? ", painted" : ", plain");
}

/// At the first depth that takes the better engine 0.2 s, if there is one.
void sweep(Report &report, Job job)
{
    for (; job.power <= 32; job.power += job.power < 16 ? 2 : 4) {
        const auto better = betterEngine(job, 1.5);
        if (better && better->second > 0.2)
            holdAgainst(report, job, better->first, better->second);
        if (!better || better->second > 0.2)
            return;
    }
}

} // namespace

void addChoiceRows(Report &report, const Scratch &)
{
    const std::vector<Job> jobs{{"Life/Breeders/spacefiller.rle", 15, true},
                                {"Life/Breeders/breeder.lif", 14, true},
                                {"Life/Signal-Circuitry/Turing-Machine-3-state.rle", 20, true},
                                {"Life/Methuselahs/lidka-predecessor.rle", 15, false},
                                {"Life/Methuselahs/lidka-predecessor.rle", 15, true},
                                {"Life/Methuselahs/ark1.rle", 16, false},
                                {"Life/Puffers/puffer-train.rle", 14, true},
                                {"HashLife/demonoid-c512-hashlife-friendly.mc.gz", 20, false},
                                {"HashLife/jagged.mc", 18, false},
                                {"HashLife/metapixel-galaxy.mc.gz", 16, false},
                                {"WireWorld/primes.mc", 16, false},
                                {"Loops/Langtons-Loops.rle", 12, false}};
    for (Job job : jobs) {
        job.file = gollyPattern(job.file);
        report.row("Choice: " + titleOf(job), [&] {
            const auto better = betterEngine(job, 60);
            if (!better)
                throw Failure("neither engine finished");
            holdAgainst(report, job, better->first, better->second);
        });
    }
    QStringList files;
    for (QDirIterator all(gollyPattern({}), QDir::Files, QDirIterator::Subdirectories); all.hasNext();)
        files << all.next();
    files.sort();
    const int stride = std::max(qEnvironmentVariableIntValue("RAINBOW_STRIDE"), 1);
    for (qsizetype i = 0; i < files.size() && report.isAskedFor("Sweep"); i += stride) {
        for (const bool isPainted : {false, true}) {
            const Job job{files[i], 6, isPainted};
            report.row("Sweep: " + titleOf(job), [&] { sweep(report, job); });
        }
    }
}

} // namespace rainbow::bench
