#include "core/formats/io/Disk.h"
#include "tests/bench/Rows.h"
#include "tests/ui/support/Session.h"
#include <QEventLoop>

namespace rainbow::bench {
namespace {

/// From `action` until the script has ended, in seconds.
double timeToEnd(ScriptRunner &runner, const std::function<void()> &action)
{
    QEventLoop loop;
    QObject::connect(&runner, &ScriptRunner::finished, &loop, &QEventLoop::quit);
    const Stopwatch clock;
    action();
    loop.exec();
    return clock.seconds();
}

} // namespace

void addScriptRows(Report &report, const Scratch &scratch)
{
    const std::map<QString, QByteArray> scripts{
        {"a million setcell and a million getcell",
         "for y = 1, 1000 do for x = 1, 1000 do g.setcell(x, y, 1) end end "
         "for y = 1, 1000 do for x = 1, 1000 do assert(g.getcell(x, y) == 1) end end"},
        {"10,000 crashes of two gliders",
         "local glider = g.parse('bo$2bo$3o!') for i = 1, 10000 do g.new('') g.putcells(glider) "
         "g.putcells(glider, 20 + i % 7, i % 13 - 6, -1, 0, 0, 1) g.run(100) g.getpop() end"}};
    for (const auto &script : scripts) {
        report.row("Script: " + script.first, [&] {
            const QString file = scratch.path("timed.lua");
            writeWholeFile(file, "local g = golly() " + script.second);
            report.atMost("on the command line", race({cli({"script", file})})[0].seconds, 1, " s");
            const test::Home home;
            test::Session session;
            ScriptRunner &runner = session.window.features().runner;
            report.atMost("in the window", timeToEnd(runner, [&] { runner.runFile(file); }), 1, " s");
        });
    }
    report.row("Script: stopping an endless loop that catches errors", [&] {
        const test::Home home;
        test::Session session;
        ScriptRunner &runner = session.window.features().runner;
        runner.runLine("while true do pcall(function() while true do end end) end");
        QTest::qWait(300);
        report.atMost("time", 1000 * timeToEnd(runner, [&] { runner.stop(); }), 100, " ms");
    });
}

} // namespace rainbow::bench
