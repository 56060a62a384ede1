#include "core/editing/Edits.h"
#include "core/simulation/Pace.h"
#include "core/simulation/Simulation.h"
#include "tests/support/Worlds.h"

#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

World smallSoup(const char *rule = "B3/S23")
{
    return {Soup{Rect::centered(50, 40), 0.35}.cells(), ruleOf(rule)};
}

void runTo(Simulation &simulation, Generation target)
{
    simulation.beginRun("Run");
    simulation.advanceTo(target);
    simulation.endTimeChange();
}

void seek(Simulation &simulation, Generation goal)
{
    simulation.advanceTo(simulation.beginSeek(goal));
    simulation.endTimeChange();
}

} // namespace

/// With no thread and no event loop.
class TestSimulation : public QObject
{
    Q_OBJECT

private slots:
    void hyperspeedGrowsForAsLongAsALargerStepCostsLittleMore()
    {
        const auto lastStep = [](const std::function<qint64(Generation)> &millisecondsFor) {
            Pace pace({.isHyper = true}, 0, 0);
            Generation step = 0;
            for (Generation generation = 0, count = 0; count < 30; generation += step, ++count) {
                step = pace.stepEnd(generation) - generation;
                pace.noteSlice(generation + step, 0, millisecondsFor(step) * 1'000'000);
            }
            return step;
        };
        QCOMPARE(lastStep([](Generation step) { return step; }), 32);
        QCOMPARE(lastStep([](Generation step) { return 100 + step / 100; }), 16'384);
    }

    void editsAreReplayedUntilARunLeavesThemBehind()
    {
        Simulation simulation({smallSoup(), {}});
        runTo(simulation, 20);
        QVERIFY(simulation.edit(edits::clearInside("Clear", {0, 0, 30, 30})));
        const World edited = simulation.world();
        runTo(simulation, 50);
        seek(simulation, 19);
        QVERIFY(simulation.world() == after(smallSoup(), 19));
        seek(simulation, 31);
        QVERIFY(simulation.world() == after(edited, 11));
        seek(simulation, 5);
        runTo(simulation, 31);
        QVERIFY(simulation.world() == after(smallSoup(), 31));
    }

    void eachChangeRestoresBothWays()
    {
        Simulation simulation({smallSoup(), {}});
        runTo(simulation, 7);
        simulation.edit(edits::setRule(ruleOf("HighLife")));
        QVERIFY(!simulation.edit(edits::setRule(ruleOf("HighLife"))));
        simulation.reset();
        const World last = simulation.world();
        QVERIFY(last == smallSoup("HighLife"));

        const std::vector<Change> changes = simulation.takeNews().changes;
        QCOMPARE(changes.size(), 3);
        simulation.restore(changes.front().before);
        QVERIFY(simulation.world() == smallSoup() && simulation.moment().revision == 0);
        simulation.restore(changes.back().after);
        QVERIFY(simulation.world() == last && simulation.moment().revision != 0);
    }

    void aRefusedEditChangesNothing()
    {
        Simulation simulation({smallSoup("B3/S23:P60,60"), {}});
        VERIFY_FAILS(attempt([&] { simulation.edit(edits::move({0, 0, 9, 9}, {28, 0})); }), "does not fit");
        QVERIFY(simulation.world() == smallSoup("B3/S23:P60,60") && simulation.takeNews().changes.empty());
    }

    void restingInMidRunChangesNothing()
    {
        Simulation simulation({smallSoup("B03/S23"), {}});
        simulation.chooseEngine(Engine::HashLife);
        simulation.beginRun("Run");
        simulation.advanceTo(13);
        simulation.rest();
        QVERIFY(simulation.isResting() &&
                simulation.population() == after(smallSoup("B03/S23"), 13).cells.population());
        simulation.advanceTo(40);
        simulation.endTimeChange();
        QCOMPARE(simulation.engineName(), "hashlife");
        QVERIFY(simulation.world() == after(smallSoup("B03/S23"), 40));
        QCOMPARE(simulation.takeNews().changes.size(), 1);
    }

    void aWorldThatNoEngineCanHoldIsStillThere()
    {
        const World world{cellsOf("90000o!"), ruleOf("B3/S23:T90000,100")};
        Simulation simulation(Moment{{translated(world.cells, {-45'000, 0}), world.rule}, {}});
        simulation.setAllowance({1, 1 << 20});
        QVERIFY(failedWith(attempt([&] { runTo(simulation, 1); }), ErrorKind::Limit));
        QCOMPARE(count(simulation.world().cells), 90'000);
    }

    void checkpointsStayUnderTheirCap()
    {
        constexpr std::size_t cap = 200'000;
        Timeline timeline(cap);
        World world = smallSoup("B2/S:T128,128");
        timeline.restart(world);
        for (int i = 0; i < 100; ++i) {
            world = after(world, 10);
            timeline.keep(world);
            QVERIFY(timeline.bytes() <= cap);
        }
        const World &kept = timeline.latestBefore(995);
        QVERIFY(kept.generation > 900 && kept == after(smallSoup("B2/S:T128,128"), kept.generation));
        timeline.setMemory(cap / 4);
        QVERIFY(timeline.bytes() <= cap / 4);
    }
};

RAINBOW_TEST(TestSimulation, QCoreApplication)
#include "tst_simulation.moc"
