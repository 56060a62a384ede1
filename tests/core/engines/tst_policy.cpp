#include "core/choice/EnginePolicy.h"
#include "tests/support/Worlds.h"
#include <QTest>
#include <cmath>

using namespace rainbow;
using namespace rainbow::test;

namespace {

using Move = EnginePolicy::Move;

/// What a pattern costs each engine: the seconds from generation 0, as `scale` × generation ^ `power`.
struct Curve {
    double start;
    double scale;
    double power;

    double secondsTo(double generation) const { return start + scale * std::pow(generation, power); }
    double generationAfter(double seconds) const
    {
        return std::pow(std::max(seconds - start, 0.0) / scale, 1 / power);
    }
};

struct Costs {
    Curve tiles;
    Curve hashLife; ///< Its `start` is paid again at each trial, less what earlier trials have learnt.
    Outlook outlook;
    Generation goal;
};

/// Plays the policy against the curves, in slices of at most `slice` seconds. Gives the total.
double play(const Costs &costs, double slice)
{
    EnginePolicy policy(costs.outlook, Move::Tiles);
    double total = 0;
    double unspent = 0; // On a generation or a leap that is not complete.
    double warmUp = costs.hashLife.start;
    for (Generation at = 0; at < costs.goal && total < 1e4;) {
        const Generation left = costs.goal - at;
        const auto now = static_cast<double>(at);
        if (policy.next(left).move != policy.leader())
            policy.noteOutlook(costs.outlook, left, 0);
        const EnginePolicy::Turn turn = policy.next(left);
        const double tileCost = costs.tiles.secondsTo(now + 1) - costs.tiles.secondsTo(now);
        if (turn.move == Move::Probe) {
            policy.noteProbe(tileCost, costs.outlook.loadCost + turn.seconds);
            total += costs.outlook.loadCost + turn.seconds;
        } else if (turn.move != policy.leader()) {
            policy.noteSwitch(turn.move, costs.outlook.loadCost);
            total += costs.outlook.loadCost;
            warmUp = (warmUp + costs.hashLife.start) / 2;
            unspent = 0;
        } else {
            const bool isTiles = turn.move == Move::Tiles;
            const Curve &curve = isTiles ? costs.tiles : costs.hashLife;
            const double allowed = std::max(std::min(turn.seconds, slice), isTiles ? 1.001 * tileCost : 0);
            const double warming = isTiles ? 0 : std::min(warmUp, allowed);
            warmUp -= warming;
            const double reached = std::clamp(
                std::floor(curve.generationAfter(curve.secondsTo(now) + unspent + allowed - warming)), now,
                static_cast<double>(costs.goal));
            const double used = curve.secondsTo(reached) - curve.secondsTo(now);
            const double seconds =
                isTiles || reached == static_cast<double>(costs.goal) ? used + warming : allowed;
            unspent = isTiles ? 0 : unspent + allowed - warming - used;
            policy.noteTurn(seconds, static_cast<Generation>(reached) - at);
            total += seconds;
            at = static_cast<Generation>(reached);
        }
    }
    return total;
}

/// Curves through the times that each engine took on these patterns.
const std::map<QString, Costs> &recorded()
{
    static const std::map<QString, Costs> all{
        {"painted spacefiller", {{0, 3e-8, 2}, {0.02, 1e-3, 0.45}, {2, 6e-7, 5e-5, 4e-4}, 40'000}},
        {"demonoid", {{0, 8e-3, 1}, {4, 0.09, 0.3}, {4000, 2e-4, 0.02, 0.1}, 1 << 24}},
        {"painted Turing machine", {{0, 4e-4, 1}, {0.7, 0.03, 0.3}, {500, 1.5e-4, 0.012, 0.06}, 1'000'000}},
        {"gun", {{0, 1e-9, 1.95}, {0.002, 1e-4, 0.3}, {2, 1e-7, 1e-5, 1e-4}, 100'000}},
        {"soup", {{0, 6e-4, 0.8}, {0.05, 0.03, 0.75}, {1024, 6e-5, 5e-3, 0.04, true}, 10'000}},
        {"painted soup", {{0, 0.016, 0.7}, {0.2, 0.4, 0.75}, {1024, 3e-4, 0.025, 0.2, true}, 1000}},
        {"chaotic puffer", {{0, 2e-8, 1.7}, {0.002, 4e-7, 1.7}, {2, 1e-7, 1e-5, 1e-4}, 60'000}}};
    return all;
}

} // namespace

class TestPolicy : public QObject
{
    Q_OBJECT

private slots:
    void itTakesAtMostTwiceTheBetterEngine_data()
    {
        QTest::addColumn<QString>("name");
        for (const auto &entry : recorded())
            QTest::newRow(qPrintable(entry.first)) << entry.first;
    }

    void itTakesAtMostTwiceTheBetterEngine()
    {
        QFETCH(QString, name);
        for (const double shorter : {1, 4, 32}) {
            Costs costs = recorded().at(name);
            const double goal = static_cast<double>(costs.goal) / shorter;
            costs.goal = static_cast<Generation>(goal);
            const double better = std::min(costs.tiles.secondsTo(goal), costs.hashLife.secondsTo(goal));
            // The worker's slices must change nothing.
            for (const double slice : {1e9, 0.06, 0.001}) {
                const double total = play(costs, slice);
                QVERIFY2(total <= 2 * better + 0.1,
                         qPrintable(QString("%1 s against %2 s, to %3").arg(total).arg(better).arg(goal)));
            }
        }
    }

    void aSoupLosesLittleToTrials()
    {
        const Costs &costs = recorded().at("painted soup");
        QVERIFY(play(costs, 1e9) < 1.05 * costs.tiles.secondsTo(1000));
    }

    void singleStepsStayOnTiles()
    {
        EnginePolicy policy({}, Move::Tiles);
        policy.noteTurn(100, 1000);
        QVERIFY(policy.next(1).move == Move::Tiles);
        QVERIFY(policy.next(1'000'000).move == Move::HashLife);
    }

    void itGivesUpOnlyWhenBothHaveFailed()
    {
        EnginePolicy policy({}, Move::Tiles);
        QVERIFY(policy.noteFailure(Move::Tiles));
        QVERIFY(policy.next(1).move == Move::HashLife);
        policy.noteSwitch(Move::HashLife, 0);
        policy.noteTurn(1, 5);
        QVERIFY(policy.noteFailure(Move::HashLife));
        QVERIFY(policy.next(1).move == Move::Tiles);
        QVERIFY(!policy.noteFailure(Move::Tiles));
    }
};

QTEST_GUILESS_MAIN(TestPolicy)
#include "tst_policy.moc"
