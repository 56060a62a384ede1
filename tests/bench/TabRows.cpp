#include "core/editing/Edits.h"
#include "tests/bench/EventLoop.h"
#include "tests/bench/Rows.h"
#include "tests/ui/support/Session.h"

#include <QElapsedTimer>

namespace rainbow::bench {
namespace {

void addSmallTabs(test::Session &session, int count)
{
    for (int tab = 0; tab < count; ++tab)
        session.tabs.open({{Soup{Rect::centered(32, 32), 0.3, static_cast<quint64>(tab)}.cells(), Rule()}},
                          {.cellPixels = 8});
    session.settle();
}

double longestStallUntilKept(test::Session &session)
{
    double longest = 0;
    do
        longest = std::max(longest, longestStall(500));
    while (!session.application.autosave().isIdle());
    return longest;
}

double kilobytesWrittenSince(const QDateTime &time)
{
    qint64 bytes = 0;
    for (const QFileInfo &file : QDir(autosaveFolder()).entryInfoList(QDir::Files))
        bytes += file.lastModified() >= time ? file.size() : 0;
    return static_cast<double>(bytes) / 1000;
}

void measureKeeping(Report &report)
{
    const test::Home home;
    home.clear();
    const World soup{Soup{Rect::centered(2048, 2048)}.cells(), Rule()};
    const QDateTime start = QDateTime::currentDateTime();
    auto session = std::make_unique<test::Session>(soup);
    session->trigger("step");
    addSmallTabs(*session, 19);
    report.atMost("longest stall, writing all", longestStallUntilKept(*session), 20, " ms");
    const double whole = kilobytesWrittenSince(start);
    report.note("written for all", QString("%1 kB").arg(whole, 0, 'f', 0));

    const QDateTime beforeEdit = QDateTime::currentDateTime();
    session->click({40, 0});
    longestStallUntilKept(*session);
    report.atMost("written after one small edit", kilobytesWrittenSince(beforeEdit), whole / 100, " kB");

    session->trigger("next-tab");
    session->document().edit(edits::paste(test::cellsOf(test::glider), {2000, 0}));
    report.atMost("longest stall after a large edit", longestStallUntilKept(*session), 20, " ms");

    session->trigger("next-tab");
    test::restart(session, test::Ending::Quit);
    longestStallUntilKept(*session);
    const auto loaded = std::ranges::count_if(session->tabs.all(), &Document::isLoaded);
    report.atMost("tabs read at the next start", static_cast<double>(loaded), 1, "");
    QElapsedTimer clock;
    clock.start();
    session->trigger("previous-tab");
    if (session->world().generation != 1)
        throw Failure("the large tab did not come back");
    report.note("first showing of the large one", QString("%1 ms").arg(clock.elapsed()));
}

double millisecondsForClick(int tabs)
{
    constexpr int clicks = 21;
    const test::Home home;
    home.clear();
    test::Session session(std::nullopt);
    addSmallTabs(session, tabs);
    longestStallUntilKept(session);
    std::vector<double> times;
    for (int click = 0; click < clicks; ++click) {
        QEventLoop loop;
        QObject::connect(&session.document(), &Document::editsFinished, &loop, &QEventLoop::quit);
        QElapsedTimer clock;
        clock.start();
        session.mouse(QEvent::MouseButtonPress, {click, 20});
        session.mouse(QEvent::MouseButtonRelease, {click, 20});
        if (session.document().hasEditsUnderWay())
            loop.exec();
        QCoreApplication::processEvents();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        runEventLoop(30);
    }
    std::ranges::sort(times);
    return times[clicks / 2];
}

} // namespace

void addTabRows(Report &report)
{
    report.row("Tabs: keeping 20, one of them a 2048² colour soup", [&] { measureKeeping(report); });
    report.row("Tabs: a pencil click", [&] {
        const double few = millisecondsForClick(10);
        const double many = millisecondsForClick(100);
        report.note("with 10 tabs; with 100",
                    QString("%1 ms; %2 ms").arg(few, 0, 'f', 1).arg(many, 0, 'f', 1));
        report.atMost("100 tabs over 10", many / few, 2, "×");
    });
}

} // namespace rainbow::bench
