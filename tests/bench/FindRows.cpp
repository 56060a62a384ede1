#include "core/base/Stopwatch.h"
#include "core/finding/Finding.h"
#include "core/formats/Formats.h"
#include "core/library/Lexicon.h"
#include "core/library/Library.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/bench/Rows.h"
#include "tests/support/Worlds.h"

#include <QJsonDocument>
#include <future>

namespace rainbow::bench {
namespace {

constexpr auto hello =
    "o3bob5obo5bo6b3o$o3bobo5bo5bo5bo3bo$o3bobo5bo5bo5bo3bo$5ob4o2bo5bo5bo3bo$o3bobo5bo5bo5bo3bo$"
    "o3bobo5bo5bo5bo3bo$o3bob5ob5ob5o2b3o!";

Pattern orphanOfLexicon()
{
    for (const LexiconEntry &entry : readLexicon(gollyPattern("../Help/Lexicon"))) {
        for (const QString &diagram : entry.term == "Garden of Eden" ? entry.diagrams : QStringList()) {
            Pattern cells = orThrow(readPattern(diagram.toUtf8())).world.cells;
            if (cells.bounds().width == 10 && cells.bounds().height == 10)
                return cells;
        }
    }
    throw Failure("the Lexicon has no orphan of 10×10");
}

/// From the cancelling to the answer.
double millisecondsToStop(const finding::Question &question, int after)
{
    Task task;
    const std::unique_ptr<finding::Finder> finder = finding::makeFinder(question, {2});
    auto answer = std::async(std::launch::async, [&] { return finder->next({&task}); });
    answer.wait_for(std::chrono::milliseconds(after));
    const Stopwatch clock;
    task.cancel();
    answer.get();
    return 1000 * clock.seconds();
}

} // namespace

void addFindRows(Report &report, const Scratch &scratch)
{
    const auto fileOf = [&](const Pattern &cells) {
        QString file = scratch.path("wanted.rle");
        orThrow(writePatternFile(file, {{cells, Rule()}}));
        return file;
    };
    const auto measure = [&](const QStringList &arguments, const QString &expected, double most) {
        const double unit = race({bgolly(scratch.soup(2048, 0.25), 1000, "QuickLife", 1000)})[0].seconds;
        std::vector<double> times;
        for (const char *seed : {"1", "2", "3", "4", "5"}) {
            const Stopwatch clock;
            const QByteArray json =
                outputOf(cli({"find"}) + arguments +
                         QStringList{"--threads", "2", "--seconds", "300", "--json", "--seed", seed});
            times.push_back(clock.seconds());
            if (QJsonDocument::fromJson(json)["answer"] != expected)
                throw Failure("the answer is " + QString::fromUtf8(json));
        }
        report.note("median of five seeds", QString::asprintf("%.3f s", median(times)));
        report.atMost("in runs of bgolly's Life soup", median(times) / unit, most, "");
    };
    report.row("Find: HELLO, two generations back", [&] {
        measure({"parent", fileOf(test::cellsOf(hello)), "--back", "2"}, "found", 4);
    });
    report.row("Find: a parent of 40×40 cells of soup", [&] {
        const World soup =
            test::after({Soup{Rect::centered(80, 80), 0.375}.cells(), Rule(), Inheritance::None}, 10);
        measure({"parent", fileOf(cropped(soup.cells, Rect::centered(40, 40))), "--debris"}, "found", 1);
    });
    report.row("Find: the LWSS in 7×7", [&] {
        measure({"ship", "--period", "4", "--move", "2,0", "--box", "7x7"}, "found", 1);
    });
    report.row("Find: the proof that the 10×10 orphan has no parent", [&] {
        measure({"parent", fileOf(orphanOfLexicon()), "--debris"}, "none", 1);
    });
    report.row("Find: a c/3 ship in 16×6", [&] {
        measure({"ship", "--period", "3", "--move", "0,1", "--box", "16x6"}, "found", 6);
    });
    for (const QString name : {"Pulsar", "Pentadecathlon"}) {
        report.row("Find: three gliders for the " + name, [&] {
            measure(
                {"collision",
                 fileOf(std::ranges::find(libraryEntries(), name, &LibraryEntry::name)->open().world.cells)},
                "found", 150);
        });
    }
    report.row("Find: stopping", [&] {
        using finding::Kind;
        double slowest = 0;
        for (const int after : {30, 300, 1100, 2500}) {
            for (const finding::Question &question :
                 {finding::Question{.kind = Kind::Oscillator, .box = {0, 0, 16, 16}, .period = 19},
                  finding::Question{.world = {test::cellsOf(hello), Rule()}, .back = 5},
                  finding::Question{.kind = Kind::Collision,
                  .world = {test::cellsOf("2ob2o$o3bo$b3o$$b3o$o3bo$2ob2o!"), Rule()}}})
                slowest = std::max(slowest, millisecondsToStop(question, after));
        }
        report.atMost("slowest of twelve stops", slowest, 100, " ms");
    });
}

} // namespace rainbow::bench
