#include "core/editing/Edits.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/render/Shot.h"
#include "core/simulation/Simulation.h"
#include "tests/support/Pixels.h"
#include "tests/support/Reference.h"
#include "tests/support/Worlds.h"

#include <QTest>

#include <map>

using namespace rainbow;
using namespace rainbow::test;

namespace {

/// One entry a place, with none of the product's code.
class NaiveExposure
{
public:
    void add(const World &world)
    {
        for (const PlacedCell &placed : world.cells.toCells()) {
            if (world.rule.law().live[stateOf(placed.cell)])
                m_places[placed.position] = colorOf(placed.cell);
        }
    }

    Pattern places() const
    {
        std::vector<PlacedCell> cells;
        cells.reserve(m_places.size());
        for (const auto &[place, color] : m_places)
            cells.push_back({place, makeCell(color)});
        return Pattern::fromCells(cells);
    }

private:
    std::map<Point, Color> m_places;
};

/// From the history's own worlds, one generation at a time.
Pattern naiveExposureOf(const Moment &moment)
{
    NaiveExposure naive;
    World world = moment.history->start;
    for (Generation at = world.generation; at <= moment.world.generation; ++at) {
        for (const Checkpoint &edit : moment.history->edits)
            world = edit.world.generation == at ? edit.world : world;
        naive.add(world);
        world = naiveStep(world);
    }
    return naive.places();
}

Edit editThat(const std::function<void(World &)> &change)
{
    return {"Edit", [change](World &world) {
                change(world);
                return QString();
            }};
}

} // namespace

class TestExposure : public QObject
{
    Q_OBJECT

private slots:
    void everyEngineEqualsANaiveRun()
    {
        std::map<Engine, int> runs;
        for (int seed = 0; seed < Dice::familyCount * (isBrief() ? 1 : 4); ++seed) {
            Dice dice(9000 + seed);
            const Rule rule = ruleOf(dice.rule(static_cast<Dice::Family>(seed % Dice::familyCount)));
            World start{dice.soup(rule), rule, dice.inheritance(rule)};
            if (start.inheritance == Inheritance::None || seed % 5 == 0)
                start.cells = recolored(start.cells, white);
            const int length = rule.range() > 1 ? 4 : 11;
            NaiveExposure naive;
            naive.add(start);
            for (World world = start; world.generation < length;) {
                world = naiveStep(world);
                naive.add(world);
            }
            for (const Engine engine :
                 {Engine::Auto, Engine::Cells, Engine::Convolution, Engine::Tiles, Engine::HashLife}) {
                if (!refusal(engine, rule, start.inheritance).isEmpty())
                    continue;
                const auto automaton = must(makeAutomaton(engine, start, {2}));
                automaton->beginExposure({});
                must(automaton->advance(dice.between(0, length)));
                if (dice.chance(50))
                    automaton->exposure();
                must(automaton->advance(length - automaton->generation()));
                QCOMPARE(rule.toString() + wordOf(engine) + difference(automaton->exposure(), naive.places()),
                         rule.toString() + wordOf(engine));
                ++runs[engine];
            }
        }
        QCOMPARE(runs.size(), std::size_t{5});
    }

    void aLongStepLosesNoPlace_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<int>("engine");
        QTest::newRow("tiles") << "B3/S23" << static_cast<int>(Engine::Tiles);
        QTest::newRow("auto") << "B3/S23" << static_cast<int>(Engine::Auto);
        QTest::newRow("convolution") << "B3/S23" << static_cast<int>(Engine::Convolution);
        QTest::newRow("tiles with states") << "LifeSuper" << static_cast<int>(Engine::Tiles);
    }

    /// Far enough that the engines drop the tiles, and lay out anew the regions, that a glider has left.
    void aLongStepLosesNoPlace()
    {
        QFETCH(QString, rule);
        QFETCH(int, engine);
        const World start{recolored(cellsOf(glider), red), Rule(), inheritanceNamed("drift:3").value()};
        const Generation length = isBrief() ? 1500 : 12'000;
        NaiveExposure naive;
        const auto stepper = must(makeAutomaton(Engine::Tiles, start, {1}));
        for (naive.add(start); stepper->generation() < length; naive.add(stepper->world()))
            must(stepper->advance(1));
        const auto automaton = must(
            makeAutomaton(static_cast<Engine>(engine), {start.cells, ruleOf(rule), start.inheritance}, {1}));
        automaton->beginExposure({});
        must(automaton->advance(length));
        COMPARE_CELLS(automaton->exposure(), naive.places());
    }

    void aSleepingBlinkerShowsBothPhases()
    {
        const auto automaton = must(makeAutomaton(Engine::Tiles, {cellsOf("3o!", {20, 20}), Rule()}, {1}));
        must(automaton->advance(50));
        automaton->beginExposure({});
        must(automaton->advance(Generation{1} << 40));
        COMPARE_CELLS(automaton->exposure(), cellsOf("bo$3o$bo!", {20, 19}));
    }

    void itFollowsSeeksEditsAndUndo()
    {
        for (int seed = 0; seed < (isBrief() ? 2 : 8); ++seed) {
            Dice dice(seed);
            const Soup soup{{-8, -8, 16, 16}, 0.4, static_cast<std::uint64_t>(seed)};
            Simulation simulation(Moment{{soup.cells(), ruleOf("B3/S23:T40,40")}, {}});
            simulation.wake();
            std::vector<Moment> moments{simulation.moment()};
            for (int action = 0; action < 40; ++action) {
                const Rect part{dice.between(-12, 6), dice.between(-12, 6), 6, 6};
                simulation.setExposing(dice.chance(90));
                switch (dice.between(0, 7)) {
                case 0:
                    simulation.advanceTo(
                        simulation.beginSeek(dice.between(0, simulation.timeline().furthest())));
                    break;
                case 1:
                    simulation.edit(editThat([&](World &world) { world.cells = erased(world.cells, part); }));
                    break;
                case 2:
                    simulation.edit(editThat(
                        [&](World &world) { world.cells = overlaid(world.cells, Soup{part}.cells()); }));
                    break;
                case 3:
                    simulation.restore(moments[dice.between(0, static_cast<int>(moments.size()) - 1)]);
                    break;
                case 4:
                    simulation.rest();
                    simulation.wake();
                    break;
                default:
                    simulation.beginRun("Run");
                    simulation.advanceTo(simulation.generation() + dice.between(1, 7));
                    simulation.keepCheckpoint();
                }
                simulation.endTimeChange();
                moments.push_back(simulation.moment());
                simulation.setExposing(true);
                if (dice.chance(25))
                    continue;
                do
                    simulation.updateExposure([&](const Progress &) { return dice.chance(70); });
                while (simulation.exposureState() == Exposer::State::Developing);
                const Pattern expected = naiveExposureOf(moments.back());
                COMPARE_CELLS(simulation.exposure(), expected);
                COMPARE_CELLS(exposureOf(*moments.back().history, simulation.generation(), {1}, nullptr),
                              expected);
            }
        }
    }

    void aVastRunGoesOnWithoutOneAndSaysSo()
    {
        Simulation simulation(Moment{{cellsOf(gosperGun), Rule()}, {}});
        simulation.wake();
        simulation.setExposing(true);
        simulation.updateExposure();
        simulation.beginRun("Step");
        QVERIFY(simulation.advanceTo(Generation{1} << 40));
        simulation.updateExposure();
        QCOMPARE(simulation.exposureState(), Exposer::State::TooVast);
        QVERIFY(simulation.exposure().isEmpty());
        VERIFY_SAYS(simulation.takeNews().remarks.join(' '), "too vast for a long exposure");

        simulation.advanceTo(simulation.beginSeek(30));
        simulation.updateExposure();
        COMPARE_CELLS(simulation.exposure(), naiveExposureOf(simulation.moment()));
    }

    void itLiesUnderTheCellsAtEveryZoom()
    {
        for (const Zoom zoom : {Zoom{1, 2}, Zoom{1, 0}, Zoom{6, 0}, Zoom{40, 0}}) {
            for (const CellShape shape : {CellShape::Square, CellShape::Smooth}) {
                Shot shot{{{recolored(cellsOf("o!"), red), Rule()}},
                          Camera::covering({0, 0, 16, 4}, zoom, false),
                          {.shape = shape, .exposure = 50}};
                shot.exposure = recolored(cellsOf("o7bo!"), blue);
                const QImage image = renderShot(shot);
                const auto shown = [&](Coord x) {
                    return colorAt(image,
                                   shot.camera.pixelOf({x, 0}) + QPoint(zoom.pixels / 2, zoom.pixels / 2));
                };
                QCOMPARE(shown(0), red);
                QCOMPARE(shown(4), black);
                QVERIFY(distance(shown(8), 0x000080) <= 2);
            }
        }
    }
};

RAINBOW_TEST(TestExposure, QCoreApplication)
#include "tst_exposure.moc"
