#include "core/base/Stopwatch.h"
#include "tests/bench/EventLoop.h"
#include "tests/bench/Rows.h"
#include "tests/ui/support/Session.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>
#include <QTimer>

#include <cmath>

namespace rainbow::bench {
namespace {

struct Giant {
    const char *name;
    int power;
    qint64 population;
    double target = 1.5;
};
constexpr std::array<Giant, 6> giants{{{"0hd-demonoid-p438852", 18, 27'473, 12},
                                       {"gemini", 17, 846'909},
                                       {"caterpillar", 8, 11'976'812},
                                       {"waterbear", 11, 198'686},
                                       {"pi", 24, 1'189'323},
                                       {"hex-3digit-7seg", 16, 320'552}}};

QString fileOfGiant(const QString &name)
{
    return QDir(qEnvironmentVariable("RAINBOW_GIANTS")).filePath(name + ".mc.gz");
}

/// Returns our speed over bgolly's.
double compareOnGiant(Report &report, const QString &file, const Giant &giant)
{
    const qint64 generations = qint64{1} << giant.power;
    const Command ours = cliRun(file, generations);
    const QJsonObject summary = QJsonDocument::fromJson(outputOf(ours + QStringList{"--json"})).object();
    if (summary["population"].toVariant().toLongLong() != giant.population)
        throw Failure("the population is wrong");
    const auto theirs = [&](qint64 step) {
        Command command = bgolly(file, generations, "HashLife", step);
        return Command{command.takeFirst(), "-M", "2000"} + command;
    };
    const Command hashed = ours + QStringList{"--engine", "hashlife"};
    const std::vector<Cost> costs = race({fastestOf({theirs(generations), theirs(generations / 8)}), ours,
                                          hashed, hashed + QStringList{"--threads", "1"}});
    report.note("bgolly", costs[0].toString());
    report.note("ours", costs[1].toString());
    report.note("hashlife, one thread", costs[3].toString());
    report.atLeast("speed over bgolly's", costs[0].seconds / costs[1].seconds, giant.target, "×");
    report.atMost("memory over bgolly's", costs[1].megabytes / costs[0].megabytes, 1, "×");
    report.atMost("time of auto over hashlife", costs[1].seconds / costs[2].seconds, 1.3, "×");
    // Loading takes much of a short job, on one thread.
    report.atLeast("two threads over one", costs[3].seconds / costs[2].seconds,
                   costs[3].seconds > 2 ? 1.6 : 1, "×");
    return costs[0].seconds / costs[1].seconds;
}

void measureInWindow(Report &report, const QString &file)
{
    const test::Home home;
    test::Session session(std::nullopt);
    session.window.resize(1920, 1080);
    session.settle();
    const Stopwatch opening;
    session.application.start({file});
    if (!QTest::qWaitFor([&] { return session.document().status().population > 100'000; }, 60'000))
        throw Failure("it did not open");
    report.atMost("opening", opening.seconds(), 1, " s");

    session.document().setSpeed({.isHyper = true});
    session.document().worker().run();
    QTimer mover;
    QObject::connect(&mover, &QTimer::timeout, [&, tick = 0]() mutable {
        session.action(++tick / 8 % 2 ? "zoom-out" : "zoom-in").trigger();
    });
    mover.start(50);
    report.atMost("longest stall while zooming on hyperspeed", longestStall(6000), 50, " ms");
    report.note("generations by then", QString::number(session.document().status().generation));
}

} // namespace

void addGiantRows(Report &report)
{
    if (!qEnvironmentVariableIsSet("RAINBOW_GIANTS"))
        return;
    std::size_t measured = 0;
    double product = 1;
    for (const Giant &giant : giants) {
        report.row(QString("Giants: %1 to 2^%2").arg(giant.name).arg(giant.power), [&] {
            product *= compareOnGiant(report, fileOfGiant(giant.name), giant);
            if (++measured == giants.size())
                report.atLeast("geometric mean of the speeds", std::pow(product, 1.0 / giants.size()), 4,
                               "×");
        });
    }
}

void addGiantWindowRows(Report &report)
{
    if (qEnvironmentVariableIsSet("RAINBOW_GIANTS"))
        report.row("Giants: Gemini in the window", [&] { measureInWindow(report, fileOfGiant("gemini")); });
}

} // namespace rainbow::bench
