#include "core/cells/RainbowLife.h"
#include "core/engines/states/StateStepper.h"
#include "core/model/ValueText.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/model/rule/FadingLaw.h"
#include "tests/support/Reference.h"
#include "tests/support/Worlds.h"

#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

constexpr std::array allEngines{Engine::Cells, Engine::Convolution, Engine::Tiles, Engine::HashLife,
                                Engine::Auto};

/// Turns every cell to one state, and counts how often it is asked.
struct CountingLaw : Law {
    CountingLaw(int stateCount, unsigned state) : answer(state) { states = stateCount; }

    unsigned nextState(const Surroundings &, Generation) const override
    {
        ++questions;
        return answer;
    }

    unsigned answer;
    mutable int questions = 0;
};

unsigned stateAfterEmptiness(const StateStepper &stepper)
{
    constexpr int stride = 16;
    std::array<std::uint8_t, stride * stride + StatePlane::spare> states{};
    std::array<Row, stride> marked{0, 0b10};
    stepper.step({states.data(), nullptr, stride}, marked);
    return states[stride + 1];
}

} // namespace

class TestEngines : public QObject
{
    Q_OBJECT

private slots:
    void sumsBeyondSixteenBits()
    {
        // A cell survives only among 261² live cells, so one hole kills a square of that size.
        const Pattern full = recolored(Soup{{-150, -150, 300, 300}, 1.0}.cells(), white);
        const World world{erased(full, {0, 0, 1, 1}), ruleOf("R130,C0,M1,S68121..68121,B1..1,NM:T300,300")};
        COMPARE_CELLS(after(world, 1, Engine::Convolution).cells, erased(full, {-130, -130, 261, 261}));
    }

    void newbornColors_data()
    {
        QTest::addColumn<Inheritance>("inheritance");
        QTest::addColumn<QList<Color>>("parents");
        QTest::addColumn<Color>("expected");
        QTest::newRow("average") << Inheritance::Average << QList{red, blue, white} << rgb(170, 85, 170);
        QTest::newRow("average rounds down") << Inheritance::Average << QList<Color>{0x020202, 0, 0} << black;
        QTest::newRow("vivid") << Inheritance::Vivid << QList{red, red, blue} << rgb(255, 0, 128);
        QTest::newRow("vivid of one dull colour") << Inheritance::Vivid << QList<Color>(3, 0x008000) << green;
        QTest::newRow("vivid of grey") << Inheritance::Vivid << QList{red, green, blue} << rgb(85, 85, 85);
        QTest::newRow("majority") << Inheritance::Majority << QList{red, blue, blue} << blue;
        QTest::newRow("majority tie") << Inheritance::Majority << QList{green, red, blue} << green;
        QTest::newRow("quad") << Inheritance::Quad << QList{red, green, white} << blue;
        QTest::newRow("none") << Inheritance::None << QList{red, green, blue} << white;
    }

    void newbornColors()
    {
        QFETCH(Inheritance, inheritance);
        QFETCH(QList<Color>, parents);
        QFETCH(Color, expected);
        const Pattern row = Pattern::fromCells({{{-1, 0}, makeCell(parents[0])},
                                                {{0, 0}, makeCell(parents[1])},
                                                {{1, 0}, makeCell(parents[2])}});
        for (const Engine engine : allEngines) {
            const Pattern next = after({row, Rule(), inheritance}, 1, engine).cells;
            QCOMPARE(next.at({0, -1}), makeCell(expected));
            QCOMPARE(next.at({0, 1}), makeCell(expected));
        }
    }

    void famousPopulations()
    {
        for (const Engine engine : {Engine::Tiles, Engine::HashLife, Engine::Auto})
            QCOMPARE(count(after({cellsOf(acorn), Rule()}, 5206, engine).cells), 633);
        for (const Engine engine : {Engine::Tiles, Engine::Convolution})
            QCOMPARE(count(after({cellsOf(rPentomino), Rule()}, 1103, engine).cells), 116);
        for (const Engine engine : allEngines) {
            QCOMPARE(count(after({cellsOf("2b3o$bo2bo$o3bo$o2bo$3o!"), ruleOf("23/36")}, 12, engine).cells),
                     24);
            COMPARE_CELLS(after({cellsOf("2o!"), ruleOf("B2/S")}, 1, engine).cells,
                          cellsOf("2o2$2o!", {0, -1}));
            COMPARE_CELLS(after({cellsOf(glider), Rule()}, 400, engine).cells, cellsOf(glider, {100, 100}));
        }
    }

    void glidersMeetEdges()
    {
        for (const Engine engine : {Engine::Cells, Engine::Convolution, Engine::Tiles}) {
            const Pattern start = cellsOf(glider, {-3, -3});
            COMPARE_CELLS(after({start, ruleOf("B3/S23:P8,8")}, 100, engine).cells,
                          cellsOf("2o$2o!", {2, 2}));
            COMPARE_CELLS(after({start, ruleOf("B3/S23:T8,6")}, 96, engine).cells, start);
            QVERIFY(after({start, ruleOf("B3/S23:T8,6")}, 48, engine).cells != start);
            // On a torus of one cell, that cell is all eight of its own neighbours.
            QCOMPARE(count(after({cellsOf("o!"), ruleOf("B/S8:T1,1")}, 3, engine).cells), 1);
            QCOMPARE(count(after({cellsOf("o!"), ruleOf("B/S01234567:T1,1")}, 1, engine).cells), 0);
        }
    }

    void lifeIsAKernel()
    {
        const Kernel kernel = Rule().law().kernel(0).value();
        QCOMPARE(kernel.weights, (std::vector{1, 1, 1, 1, 16, 1, 1, 1, 1}));
        QVERIFY(kernel.birth.intervals() == (std::vector<Interval>{{3, 3}}) &&
                kernel.survival.intervals() == (std::vector<Interval>{{18, 19}}));
        const Pattern soup = Soup{Rect::centered(60, 60)}.cells();
        for (const Engine engine : allEngines)
            COMPARE_CELLS(after({soup, ruleOf("R1,C2,S18-19,B3,NW010101011001010101")}, 30, engine).cells,
                          after({soup, Rule()}, 30).cells);
    }

    void orphansAreWhite()
    {
        const World world{recolored(cellsOf("o!"), red), ruleOf("R2,C3,M0,S0..3,B0..1,NM:P12,12")};
        const Pattern next = after(world, 1, Engine::Auto).cells;
        QCOMPARE(next.at({1, 1}), makeCell(red));
        QCOMPARE(next.at({5, 5}), plainCell);
        COMPARE_CELLS(next, naiveStep(world).cells);
    }

    void cellGameSowsItsOwnSoup()
    {
        const Soup soup{Rect::centered(50, 41), 0.2, 9};
        RainbowLife colored;
        must(colored.sow(soup));
        COMPARE_CELLS(colored.snapshot(), soup.cells());
        ConwaysLife plain;
        must(plain.sow(soup));
        COMPARE_CELLS(plain.snapshot(), recolored(soup.cells(), white));
        QCOMPARE(RainbowLifeCell(colored).GetColor(), black);
    }

    void deepTimeKeepsColors()
    {
        const World gun{painted(cellsOf(gosperGun), Painting::Scatter, Palette::classic(), 1), Rule()};
        COMPARE_CELLS(after(gun, 5000, Engine::HashLife).cells, after(gun, 5000).cells);
        for (const Engine engine : {Engine::HashLife, Engine::Auto})
            QCOMPARE(decimal(after(gun, Generation{1} << 40, engine).cells.population()), "183251938004");
        const World far = after({cellsOf(glider), Rule()}, maxGeneration, Engine::Auto);
        COMPARE_CELLS(far.cells, cellsOf(glider, {maxGeneration / 4, maxGeneration / 4}));
    }

    void populationPasses64Bits()
    {
        // One cell grows into a solid square of side 2n + 1.
        const Generation n = Generation{1} << 40;
        const Population side = 2 * n + 1;
        QCOMPARE(decimal(after({cellsOf("o!"), ruleOf("B12345678/S012345678")}, n, Engine::HashLife)
                             .cells.population()),
                 decimal(side * side));
    }

    void limitsStopWithAWholeWorld()
    {
        const World seeds{Soup{Rect::centered(40, 40)}.cells(), ruleOf("B2/S")};
        for (const Engine engine : allEngines) {
            const auto automaton = must(makeAutomaton(engine, seeds, {1, 3 << 20}));
            VERIFY_FAILS(automaton->advance(1'000'000), "memory limit of 3 MB");
            QVERIFY(automaton->generation() > 0);
            COMPARE_CELLS(automaton->snapshot(), after(seeds, automaton->generation()).cells);

            const auto atEdge =
                must(makeAutomaton(engine, {cellsOf(glider, {maxCoord - 300, 0}), Rule()}, {}));
            VERIFY_FAILS(atEdge->advance(10'000), "edge of the universe");
            QCOMPARE(count(atEdge->snapshot()), 5);
            VERIFY_FAILS(atEdge->advance(maxGeneration), "2^62");
        }
    }

    void scatteredCellsAreCountedWithTheTilesAroundThem()
    {
        World scattered{{}, Rule()};
        for (Coord x = 0; x < 100; ++x)
            scattered.cells = overlaid(scattered.cells, cellsOf(glider, {1000 * x, 0}));
        const Resources tight{1, 1 << 20};
        VERIFY_FAILS(makeAutomaton(Engine::Tiles, scattered, tight), "memory limit of 1 MB");
        const auto automatic = must(makeAutomaton(Engine::Auto, scattered, tight));
        must(automatic->advance(8));
        COMPARE_CELLS(automatic->snapshot(), after(scattered, 8).cells);
    }

    void glidersLeaveNoTilesBehind()
    {
        const auto automaton = must(makeAutomaton(Engine::Tiles, {cellsOf(glider), Rule()}, {1, 1 << 20}));
        must(automaton->advance(1'000'000));
        COMPARE_CELLS(automaton->snapshot(), cellsOf(glider, {250'000, 250'000}));
    }

    void autoTriesHashLifeAtTheMemoryLimit()
    {
        // Single steps never earn a trial, so only the limit can cause the switch.
        const World growing{cellsOf("o!"), ruleOf("B12345678/S012345678")};
        const auto automatic = must(makeAutomaton(Engine::Auto, growing, {1, 1 << 20}));
        for (int step = 0; step < 900; ++step)
            must(automatic->advance(1));
        QCOMPARE(count(automatic->snapshot()), 1801 * 1801);
        VERIFY_FAILS(must(makeAutomaton(Engine::Tiles, growing, {1, 1 << 20}))->advance(900), "memory limit");
    }

    void aVastTorusIsOpenUntilACellNearsItsEdge()
    {
        const Rule torus = ruleOf("B3/S23:T2000000000,2000000000");
        COMPARE_CELLS(after({cellsOf(glider), torus}, 8'000'000'400, Engine::Auto).cells,
                      cellsOf(glider, {100, 100}));
        const World gun{painted(cellsOf(gosperGun), Painting::Scatter, Palette::classic(), 1),
                        ruleOf("B3/S23:K9000*,7001")};
        COMPARE_CELLS(after(gun, 30'000, Engine::Auto).cells, after(gun, 30'000).cells);
    }

    void largerThanLifeCostsWhatChanges()
    {
        const Rule bosco = ruleOf("Bosco");
        const Pattern east = cellsOf("2b6o$2b6o$b8o$b8o$10o$3o4b3o$3o4b3o$b2o4b2o$b2o4b2o$2b6o$4b2o!");
        const Pattern north = translated(turned(east, east.bounds(), Turn::Anticlockwise), {-60, -60});
        const auto later = [&](const Pattern &bug) {
            const Point by =
                after({bug, bosco}, 6, Engine::Auto).cells.bounds().topLeft() - bug.bounds().topLeft();
            return translated(bug, {by.x * 5000, by.y * 5000});
        };
        const auto both = must(makeAutomaton(Engine::Auto, {overlaid(east, north), bosco}, {1, 16 << 20}));
        must(both->advance(30'000));
        COMPARE_CELLS(both->snapshot(), overlaid(later(east), later(north)));

        const Pattern still = Soup{{0, 0, 6, 6}, 1.0}.cells();
        for (const Rule &rule : {bosco, ruleOf(bosco.toString() + ":T100,100")}) {
            for (const Pattern &cells : {Pattern(), still})
                COMPARE_CELLS(after({cells, rule}, Generation{1} << 40, Engine::Auto).cells, cells);
        }
    }

    void monitorStopsARun()
    {
        for (const Engine engine : allEngines) {
            const auto automaton = must(makeAutomaton(engine, {cellsOf(acorn), Rule()}, {}));
            must(automaton->advance(100'000,
                                    [](const Progress &progress) { return progress.generation < 10; }));
            QVERIFY(automaton->generation() >= 10 && automaton->generation() <= 64);
            COMPARE_CELLS(automaton->snapshot(),
                          after({cellsOf(acorn), Rule()}, automaton->generation()).cells);
        }
    }

    void steppersShareTheAnswersOfOneLawOnly()
    {
        // The answers of the first fit a table, and those of the second are hashed.
        for (const int states : {3, 200}) {
            const auto law = std::make_shared<CountingLaw>(states, 1);
            const StateStepper first(law, Inheritance::Average);
            QCOMPARE(stateAfterEmptiness(first), 1U);
            QCOMPARE(stateAfterEmptiness({law, Inheritance::None}), 1U);
            QCOMPARE(law->questions, 1);
            QCOMPARE(stateAfterEmptiness({std::make_shared<CountingLaw>(states, 2), Inheritance::None}), 2U);
        }
    }

    void refusalsNameTheCause()
    {
        VERIFY_FAILS(makeAutomaton(Engine::HashLife, ruleOf("B3/S23:T9,9"), Inheritance::None, {}),
                     "unbounded");
        VERIFY_FAILS(makeAutomaton(Engine::Tiles, ruleOf("Bosco"), Inheritance::None, {}), "range 1");
        VERIFY_FAILS(makeAutomaton(Engine::Convolution, ruleOf("tlife"), Inheritance::None, {}), "sum");
        VERIFY_FAILS(makeAutomaton(Engine::Auto, ruleOf("Bosco"), Inheritance::Majority, {}),
                     "only at range 1");
        VERIFY_FAILS(makeAutomaton(Engine::Cells, {cellsOf("o99999bo999$o!"), Rule()}, {}), "holds at most");
        VERIFY_FAILS(makeAutomaton(Engine::Tiles, {cellsOf(acorn), ruleOf("B3/S23:T5,5")}, {}),
                     "does not fit");
    }
};

RAINBOW_TEST(TestEngines, QCoreApplication)
#include "tst_engines.moc"
