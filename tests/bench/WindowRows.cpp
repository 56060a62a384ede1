#include "core/formats/Formats.h"
#include "tests/bench/EventLoop.h"
#include "tests/bench/Rows.h"
#include "tests/ui/support/Session.h"
#include <QTest>

#include <QElapsedTimer>
#include <QEventLoop>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QScrollBar>
#include <QTimer>

#include <QDir>
#include <ctime>

namespace rainbow::bench {
namespace {

/// From the command to the frame that says so, in milliseconds.
double timeToPause(WorkerHandle &simulation)
{
    if (!simulation.status().isRunning)
        throw Failure("the world is not running");
    QElapsedTimer timer;
    timer.start();
    simulation.pause();
    while (simulation.status().isRunning && timer.elapsed() < 10'000)
        runEventLoop(1);
    return timer.nsecsElapsed() * 1e-6;
}

void measureWindow(Report &report, bool explores)
{
    const test::Home home;
    test::Session session(largeColorSoup());
    session.window.resize(1920, 1080);
    session.trigger("fit");
    session.document().setLook({.afterImages = 16, .showsGrid = true});
    session.document().setSpeed({.stepsPerSecond = 0});
    if (explores)
        session.trigger("explorer");
    WorkerHandle &simulation = session.document().worker();
    simulation.run();
    report.atMost("longest stall of the event loop", longestStall(), 50, " ms");
    if (explores)
        return;

    double slowest = 0;
    for (int pause = 0; pause < 5; ++pause) {
        simulation.run();
        runEventLoop(400);
        slowest = std::max(slowest, timeToPause(simulation));
    }
    report.atMost("slowest of five pauses", slowest, 100, " ms");

    runEventLoop(2000); // What a pause sets off, such as the census, is not idling.
    const std::clock_t before = std::clock();
    runEventLoop(2000);
    report.atMost("processor use while paused", 100.0 * (std::clock() - before) / CLOCKS_PER_SEC / 2, 0.1,
                  "%");

    simulation.run();
    session.trigger("new");
    runEventLoop(1000);
    const std::clock_t beforeHidden = std::clock();
    runEventLoop(2000);
    report.atMost("processor use while it runs in a hidden tab",
                  100.0 * (std::clock() - beforeHidden) / CLOCKS_PER_SEC / 2, 0.1, "%");
}

void measureLibrary(Report &report)
{
    const test::Home home;
    constexpr int fileCount = 10'000;
    QDir().mkpath(home.path("patterns"));
    for (int number = 0; number < fileCount; ++number) {
        const Soup soup{Rect::centered(32, 32), 0.3, static_cast<quint64>(number)};
        orThrow(writePatternFile(
            home.path(QString("patterns/soup%1.rle").arg(number)),
            {{soup.cells(), Rule()}, {{}, QString("Author%1x").arg(number), {QString(600, 'c')}}}));
    }
    test::Session session;
    session.trigger("add-folder");
    auto &list = session.find<QTreeView>("library");
    auto &search = session.find<QLineEdit>("search");
    QTimer::singleShot(0, &list,
                       [&] { emit session.find<QFileDialog>().filesSelected({home.path("patterns")}); });
    int mostRows = 0;
    QTimer browse;
    QObject::connect(&browse, &QTimer::timeout, [&, tick = 0]() mutable {
        mostRows = std::max(mostRows, list.model()->rowCount());
        search.setText(QString("soup12").left(std::max(++tick % 20 - 13, 0)));
        list.verticalScrollBar()->setValue(list.verticalScrollBar()->maximum() / 20 * (tick % 20));
    });
    browse.start(40);
    const double stall = longestStall();
    if (mostRows < fileCount)
        throw Failure("the files were not listed");
    report.atMost("longest stall while browsing", stall, 50, " ms");
    browse.stop();
    if (!QTest::qWaitFor([&] { return session.window.features().library.index().isComplete(); }, 300'000))
        throw Failure("the index was never complete");
    double slowest = 0;
    for (const QString query :
         {"a", "au", "author", "author7", "author77", "author777x", "soup", "nothing at all"}) {
        QEventLoop loop;
        QObject::connect(&session.window.features().library.index(), &SearchIndex::found, &loop,
                         &QEventLoop::quit);
        QElapsedTimer timer;
        timer.start();
        search.setText(query);
        loop.exec();
        list.viewport()->repaint();
        slowest = std::max(slowest, static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    report.atMost("slowest search, from the key to the painted results", slowest, 100, " ms");
}

/// Generations a second.
double rateOf(const Document &document)
{
    runEventLoop(1000);
    const Generation before = document.status().generation;
    QElapsedTimer timer;
    timer.start();
    runEventLoop(5000);
    return static_cast<double>(document.status().generation - before) * 1000 / timer.elapsed();
}

void measureLinkedViews(Report &report)
{
    const test::Home home;
    test::Session session(std::nullopt);
    session.window.resize(1920, 1080);
    session.settle();
    session.application.start({});
    const double alone = rateOf(session.document());
    session.action("compare").trigger();
    for (const int row : {1, 2, 5})
        session.find<QListWidget>("otherInheritances").item(row)->setSelected(true);
    session.dialog().accept();
    runEventLoop(500);
    if (session.workspace.canvases.all().size() != 4)
        throw Failure("there are not four views");
    report.atLeast("its speed in four linked views over its speed alone", rateOf(session.document()) / alone,
                   0.98, "×");
    report.atMost("longest stall of the event loop", longestStall(), 50, " ms");
}

} // namespace

void addWindowRows(Report &report)
{
    report.row("Search in the window, while the first screen runs", [&] {
        const test::Home home;
        test::Session session(std::nullopt);
        session.application.start({});
        session.trigger("search-dock");
        session.find<QPushButton>("toggleSearch").click();
        report.atMost("longest stall of the event loop", std::max(longestStall(), longestStall()), 50, " ms");
    });
    report.row("Window, 1920×1080, with four linked views of the first screen",
               [&] { measureLinkedViews(report); });
    report.row("Library with 10,000 files", [&] { measureLibrary(report); });
    report.row("Window, 1920×1080, with a 4096² colour soup flat out", [&] { measureWindow(report, false); });
    report.row("Window, the same with the Rule Explorer open", [&] { measureWindow(report, true); });
}

} // namespace rainbow::bench
