#include "core/choice/EnginePolicy.h"
#include "core/choice/WorldProfile.h"
#include "core/model/Soup.h"
#include "core/model/pattern/PatternBuilder.h"
#include "tests/support/Worlds.h"
#include <QTest>
#include <cmath>

using namespace rainbow;
using namespace rainbow::test;

namespace {

using Move = EnginePolicy::Move;

/// The seconds that an engine took from generation 0, joined by straight lines on logarithmic axes.
struct Curve {
    std::vector<double> generations;
    std::vector<double> seconds;

    double secondsTo(double generation) const { return along(generations, seconds, generation); }
    double generationAfter(double time) const { return along(seconds, generations, time); }

    static double along(const std::vector<double> &from, const std::vector<double> &to, double value)
    {
        if (value <= from.front())
            return to.front() * value / from.front();
        const auto i = std::lower_bound(from.begin(), from.end() - 1, value) - from.begin();
        const double power = std::log(to[i] / to[i - 1]) / std::log(from[i] / from[i - 1]);
        return to[i] * std::pow(value / from[i], power);
    }
};

struct Costs {
    Curve tiles;
    Curve hashLife; ///< Its first time is paid again at each trial, less what earlier ones have learnt.
    WorldProfile profile;
    Generation goal;
};

/// Plays the policy against the curves, in slices of at most `slice` seconds. Gives the total.
double play(const Costs &costs, double slice)
{
    EnginePolicy policy(costs.profile, Move::Tiles);
    double total = 0;
    double unspent = 0; // On a generation or a leap that is not complete.
    double warmUp = costs.hashLife.seconds.front();
    for (Generation at = 0; at < costs.goal && total < 1e4;) {
        const Generation left = costs.goal - at;
        const auto now = static_cast<double>(at);
        if (policy.next(left).move != policy.leader())
            policy.noteProfile(costs.profile, left, 0);
        const EnginePolicy::Turn turn = policy.next(left);
        const double tileCost = costs.tiles.secondsTo(now + 1) - costs.tiles.secondsTo(now);
        if (turn.move == Move::Probe) {
            policy.noteProbe(tileCost);
            total += costs.profile.loadCost + turn.seconds;
        } else if (turn.move != policy.leader()) {
            policy.noteSwitch(turn.move, costs.profile.loadCost);
            total += costs.profile.loadCost;
            warmUp = (warmUp + costs.hashLife.seconds.front()) / 2;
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

/// Each engine's times on an AMD EPYC, less loading. A time that is no longer than a shallower one is left
/// out. The profiles are estimates.
const std::map<QString, Costs> &recorded()
{
    static const std::map<QString, Costs> all{
        {"painted spacefiller",
         {{{625, 2500, 10'000}, {0.0097, 0.098, 1.73}},
          {{156, 625, 2500}, {0.003, 0.018, 0.031}},
          {2, 6e-7, 5e-5, 4e-4},
          40'000}},
        {"demonoid",
         {{{16, 64, 256, 1024}, {0.119, 0.444, 1.27, 5.21}},
          {{16, 64, 256, 1024, 4096, 1 << 14, 1 << 16, 1 << 18, 1 << 20, 1 << 22},
           {0.072, 0.16, 0.24, 0.25, 0.34, 0.44, 0.72, 1.45, 3.6, 8.88}},
          {4000, 2e-4, 0.02, 0.1},
          1 << 22}},
        {"painted Turing machine",
         {{{61, 244, 976, 3906, 15'625}, {0.014, 0.051, 0.131, 0.419, 2.07}},
          {{3, 15, 61, 244, 976, 3906, 15'625, 62'500}, {0.028, 0.071, 0.19, 0.43, 0.98, 1.55, 1.88, 2.07}},
          {500, 1.5e-4, 0.012, 0.06},
          1'000'000}},
        {"gun",
         {{{1562, 6250, 25'000, 100'000}, {0.002, 0.025, 0.19, 3.17}},
          {{1562, 100'000}, {0.005, 0.007}},
          {2, 1e-7, 1e-5, 1e-4},
          100'000}},
        {"soup",
         {{{156, 625, 2500, 10'000}, {0.006, 0.04, 0.154, 0.418}},
          {{9, 39, 156, 625, 2500, 10'000}, {0.044, 0.054, 0.224, 0.73, 2.1, 2.54}},
          {1024, 6e-5, 5e-3, 0.04, true},
          10'000}},
        {"painted soup",
         {{{15, 62, 250, 1000}, {0.025, 0.118, 0.359, 0.854}},
          {{3, 15, 62, 250, 1000}, {0.187, 0.62, 1.94, 6.02, 10.2}},
          {1024, 3e-4, 0.025, 0.2, true},
          1000}},
        {"painted puffer train",
         {{{1024, 4096, 16'384}, {0.006, 0.085, 0.395}},
          {{1024, 4096, 16'384}, {0.053, 0.377, 0.388}},
          {2, 1e-7, 1e-5, 1e-4},
          16'384}}};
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

    void aLatticeIsNotTakenForASoup()
    {
        const auto isCrowded = [](const Pattern &cells) {
            return profileOf(cells, Rule(), false, 1 << 30).isCrowded;
        };
        const Rect area{0, 0, 512, 512};
        for (const double density : {0.06, 0.25, 0.5, 0.99})
            QVERIFY(isCrowded(Soup{area, density}.cells()));

        const Soup motif{{0, 0, 11, 11}, 0.5};
        std::vector<Point> lattice;
        for (Coord y = 0; y < area.height; ++y) {
            for (Coord x = 0; x < area.width; ++x) {
                if (motif.lives({x % 11, y % 11}))
                    lattice.push_back({x, y});
            }
        }
        QVERIFY(!isCrowded(patternOf(lattice)));

        // In colour it repeats only where the colours do.
        const auto isCrowdedWith = [&](auto colorAt) {
            std::vector<PlacedCell> cells;
            cells.reserve(lattice.size());
            for (const Point place : lattice)
                cells.push_back({place, makeCell(colorAt(place))});
            return profileOf(Pattern::fromCells(cells), Rule(), true, 1 << 30).isCrowded;
        };
        QVERIFY(!isCrowdedWith([](Point place) { return place.x < 200 ? red : blue; }));
        QVERIFY(isCrowdedWith([](Point place) { return rgb(place.x % 256, place.y % 256, 0); }));
    }

    void singleStepsStayOnTiles()
    {
        EnginePolicy policy({}, Move::Tiles);
        policy.noteTurn(100, 1000);
        QVERIFY(policy.next(1).move == Move::Tiles);
        QVERIFY(policy.next(1'000'000).move == Move::HashLife);
    }

    void aShortJobOfSlowGenerationsGetsATrial()
    {
        EnginePolicy policy({}, Move::Tiles);
        policy.noteTurn(0.08, 8);
        QVERIFY(policy.next(56).move == Move::HashLife);
    }

    void theFirstGenerationAfterALoadIsNoForecast()
    {
        EnginePolicy policy({}, Move::Tiles);
        for (int load = 0; load < 2; ++load) {
            policy.noteTurn(0.01, 1);
            QVERIFY(policy.next(1'000'000).move == Move::Tiles);
            policy.noteTurn(0.01, 100);
            QVERIFY(policy.next(1'000'000).move == Move::HashLife);
            policy.noteSwitch(Move::HashLife, 0);
            policy.noteSwitch(Move::Tiles, 0);
        }
    }

    void aVastWorldWarmsUpOnlyForALongJob()
    {
        EnginePolicy policy({.generationCost = 0.003, .loadCost = 0.2, .warmUpCost = 1.4}, Move::HashLife);
        policy.noteTurn(0.7, 0);
        QVERIFY(policy.next(64).move == Move::Tiles);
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

RAINBOW_TEST(TestPolicy, QCoreApplication)
#include "tst_policy.moc"
