#include "core/formats/Formats.h"
#include "core/model/InheritanceKinds.h"
#include "core/model/Keywords.h"
#include "core/model/Soup.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/support/Reference.h"
#include "tests/support/Worlds.h"

#include <QScopeGuard>
#include <QTest>
#include <hwy/targets.h>

using namespace rainbow;
using namespace rainbow::test;

namespace {

void replaceIn(Automaton &engine, const Rect &region, const Pattern &cells)
{
    must(engine.load(overlaid(erased(engine.snapshot(), region), cropped(cells, region)),
                     engine.generation()));
}

std::vector<std::unique_ptr<Automaton>> everyEngineFor(const World &world, Dice &dice)
{
    std::vector<std::unique_ptr<Automaton>> engines;
    for (const Engine engine :
         {Engine::Cells, Engine::Convolution, Engine::Tiles, Engine::HashLife, Engine::Auto}) {
        if (refusal(engine, world.rule, world.inheritance).isEmpty())
            engines.push_back(must(makeAutomaton(engine, world, {dice.between(1, 4)})));
    }
    return engines;
}

World randomWorld(Dice &dice, Dice::Family family)
{
    World world;
    world.rule = ruleOf(dice.rule(family));
    world.inheritance = dice.inheritance(world.rule);
    world.cells = dice.soup(world.rule);
    world.generation = dice.between(0, 1);
    return world;
}

Pattern naivelyAfter(World world, int steps)
{
    for (int step = 0; step < steps; ++step)
        world = naiveStep(world);
    return world.cells;
}

/// Runs every engine side by side, with edits between steps. Gives the first disagreement.
QString disagreement(unsigned seed, Dice::Family family)
{
    Dice dice(seed);
    const World start = randomWorld(dice, family);
    const auto engines = everyEngineFor(start, dice);
    for (int round = 0; round < 5; ++round) {
        const World before = engines[0]->world();
        const int steps = round == 0 ? 1 : dice.between(1, start.rule.law().isLocal() ? 13 : 3);
        for (const auto &engine : engines)
            must(engine->advance(steps));
        // Above range 1 there is no `cells` engine to compare with, so the naive step is the only judge.
        const bool isNaive = steps == 1 || !start.rule.law().isLocal();
        const Pattern expected = isNaive ? naivelyAfter(before, steps) : engines[0]->snapshot();
        const Rect region =
            Rect{dice.between(-70, 30), dice.between(-70, 30), 45, 45}.intersected(start.rule.grid().rect());
        const Pattern patch = dice.soup(start.rule);
        for (const auto &engine : engines) {
            QString found = difference(engine->snapshot(), expected);
            if (engine->population() != populationOf(expected, start.rule) ||
                engine->bounds() != expected.bounds())
                found += " (wrong population or bounds)";
            if (!found.isEmpty())
                return QString("seed %1, %2, %3, %4, round %5: %6")
                    .arg(seed)
                    .arg(start.rule.toString(), nameOf(start.inheritance), engine->engineName())
                    .arg(round)
                    .arg(found);
            if (round % 2)
                replaceIn(*engine, region, patch);
        }
    }
    return {};
}

} // namespace

class TestAgreement : public QObject
{
    Q_OBJECT

private slots:
    void enginesAgree_data()
    {
        QTest::addColumn<int>("family");
        const QStringList names{"Life-like",      "V and H",
                                "Hensel",         "MAP",
                                "Wolfram",        "B0",
                                "Generations",    "Larger than Life",
                                "weighted",       "triangles, state weights and B0",
                                "alternating",    "marked",
                                "tables",         "triangles of range 1",
                                "Margolus",       "particles",
                                "cyclic",         "one-dimensional",
                                "MCell's lookups"};
        for (int family = 0; family < Dice::familyCount; ++family)
            QTest::newRow(qPrintable(names[family])) << family;
    }

    void enginesAgree()
    {
        QFETCH(int, family);
        const int seeds = std::max(qEnvironmentVariableIntValue("RAINBOW_SEEDS"),
                                   (family == 0 ? 100 : 30) / (isBrief() ? 10 : 1));
        for (int seed = 0; seed < seeds; ++seed)
            QCOMPARE(disagreement(family * 100'000 + seed, static_cast<Dice::Family>(family)), QString());
    }

    void everyEngineGivesTheSpecifiedColors()
    {
        const Pattern row =
            Pattern::fromCells({{{-1, 0}, makeCell(red)}, {{0, 0}, makeCell(red)}, {{1, 0}, makeCell(blue)}});
        const std::map<QString, Color> children{
            {"tone", 0xff0080}, {"drift", 0xff007a}, {"drift:128", 0xff0000}};
        for (const auto &[name, color] : children) {
            for (const Engine engine : {Engine::Cells, Engine::Convolution, Engine::Tiles, Engine::HashLife})
                QCOMPARE(
                    colorOf(after({row, Rule(), inheritanceNamed(name).value()}, 1, engine).cells.at({0, 1})),
                    color);
        }
    }

    /// Thousands of parents, whose sums no longer fit in 16 bits.
    void everyInheritanceFromSumsAgreesAtALargeRange()
    {
        for (const Inheritance inheritance : allInheritances()) {
            if (!inheritance.kind().isFromSums())
                continue;
            const World world{
                Soup{Rect::centered(50, 50), 0.8, 3, Painting::Patches, Palette::named("pastel").value()}
                    .cells(),
                ruleOf("R20,C0,M1,S900..1300,B500..1400,NM:P56,56"), inheritance};
            const World next = after(world, 1, Engine::Convolution);
            QVERIFY(count(next.cells) > 500);
            COMPARE_CELLS(next.cells, naiveStep(after(world, 0, Engine::Convolution)).cells);
        }
    }

    void everyNeighborhoodAgrees()
    {
        Dice dice(1);
        for (const char *shape : {"+", "X", "*", "#", "B", "D", "H", "A", "3", "G"}) {
            for (const int range : {1, 3}) {
                World world{{}, ruleOf(QString("R%1,C3,S1-3,B2-3,N%2").arg(range).arg(shape))};
                world.inheritance = dice.inheritance(world.rule);
                world.cells = dice.soup(world.rule);
                for (const auto &engine : everyEngineFor(world, dice)) {
                    const Pattern expected = naivelyAfter(engine->world(), 2);
                    must(engine->advance(2));
                    COMPARE_CELLS(engine->snapshot(), expected);
                }
            }
        }
    }

    /// Each start is 12×12, with its corner at (-6, -6).
    void runsRecordedFromGolly5Match()
    {
        const QStringList rows =
            QString(contentsOf(dataPath("golly5-runs.tsv"))).split('\n', Qt::SkipEmptyParts).mid(1);
        QVERIFY(rows.size() > 30);
        for (const QString &line : rows) {
            const QStringList row = line.split('\t');
            const auto worldOf = [&](const QString &rule, const QString &cells) {
                return must(readPattern(QString("#CXRLE Pos=-6,-6\nx = 0, y = 0, rule = %1\n%2")
                                            .arg(rule, cells)
                                            .toUtf8()))
                    .world;
            };
            const World start = worldOf(row[0], row[1]);
            const World reopened = must(readPattern(must(writePattern(Format::Rle, {start})))).world;
            const Pattern end = after(reopened, row[2].toInt(), Engine::Auto).cells;
            const QString found =
                difference(movedTo(end, {}), movedTo(worldOf(row[0].section(':', 0, 0), row[3]).cells, {}));
            QVERIFY2(found.isEmpty(), qPrintable(row[0] + ": " + found));
        }
    }

    void everyVectorTargetAgrees()
    {
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            for (int seed = 0; seed < Dice::familyCount; seed += isBrief() ? 4 : 1) {
                const QString found =
                    disagreement(7000 + seed, static_cast<Dice::Family>(seed % Dice::familyCount));
                QVERIFY2(found.isEmpty(), qPrintable(hwy::TargetName(target) + (": " + found)));
            }
        }
    }

    /// Long enough for tiles to sleep, and edited by single cells so that most stay asleep.
    void sleepingTilesWakeRightly()
    {
        for (unsigned seed = 0; seed < 24; ++seed) {
            Dice dice(seed);
            World world{{},
                        ruleOf(dice.oneOf({"B3/S23:T130,70", "B3/S23:K128*,64", "B3/S23:P129,66",
                                           "B3/S23:S70", "B3/S23/3:T128,128", "B36/S125:C100,64"}))};
            world.inheritance = dice.inheritance(world.rule);
            world.cells = Soup{world.rule.grid().rect(), 0.07, seed}.cells();
            const auto tiles = must(makeAutomaton(Engine::Tiles, world, {}));
            const auto dense = must(makeAutomaton(Engine::Convolution, world, {}));
            for (int round = 0; round < 30; ++round) {
                const int steps = dice.between(1, 40);
                must(tiles->advance(steps));
                must(dense->advance(steps));
                COMPARE_CELLS(tiles->snapshot(), dense->snapshot());
                const std::vector<PlacedCell> cells = tiles->snapshot().toCells();
                if (cells.empty())
                    break;
                const Point p = cells[dice.between(0, static_cast<int>(cells.size()) - 1)].position;
                const Pattern touch =
                    Pattern::fromCells({{p, dice.chance(70) ? makeCell(dice.between(0, white)) : deadCell}});
                for (Automaton *engine : {tiles.get(), dense.get()})
                    replaceIn(*engine, {p.x, p.y, 1, 1}, touch);
            }
        }
    }

    void threadsChangeNothing()
    {
        for (const char *rule :
             {"B3/S23", "B3/S23:T700,650", "345/2/4", "LifeSuper", "R3,C0,M1,S14..24,B14..19,NM"}) {
            const World world{Soup{Rect::centered(700, 650), 0.3}.cells(), ruleOf(rule)};
            std::vector<Pattern> results;
            for (const int threads : {1, 2, 5}) {
                const auto automaton = must(makeAutomaton(
                    world.rule.range() > 1 ? Engine::Convolution : Engine::Tiles, world, {threads}));
                const Generation generations = isBrief() ? 20 : 60;
                must(automaton->advance(world.rule.range() > 1 ? 5 : generations));
                results.push_back(automaton->snapshot());
                COMPARE_CELLS(results.back(), results.front());
            }
        }
    }

    /// Large enough that `tiles` runs several generations a pass.
    void sweepsAgreeWithSingleSteps()
    {
        const std::vector<Inheritance> all = allInheritances();
        const std::array rules{"B3/S23",          "B03/S23",    "345/2/4",           "LifeHistory",
                               "B3/S23:P900,830", "B35y/S236c", "B3/S23:T1400,1400", "B36/S23"};
        for (unsigned seed = 0; seed < rules.size(); ++seed) {
            // Threads share only the passes of a much larger world.
            const int threads = seed + 1 == rules.size() ? 2 : 1;
            const Coord side = threads == 1 ? 700 : 2700;
            const World world{Soup{{-391, -333, side, side}, 0.2, seed}.cells(), ruleOf(rules[seed]),
                              all[1 + seed % (all.size() - 1)]};
            const auto swept = must(makeAutomaton(Engine::Tiles, world, {threads}));
            const auto stepped = must(makeAutomaton(Engine::Tiles, world, {1}));
            for (const int steps : {13, 3, 21}) {
                Generation longestPass = 0;
                must(swept->advance(steps, [&, last = swept->generation()](const Progress &progress) mutable {
                    longestPass =
                        std::max(longestPass, progress.generation - std::exchange(last, progress.generation));
                    return true;
                }));
                QVERIFY(longestPass > 1 || steps < 21);
                for (int step = 0; step < steps; ++step)
                    must(stepped->advance(1));
                QVERIFY2(swept->snapshot() == stepped->snapshot(), rules[seed]);
                for (Automaton *engine : {swept.get(), stepped.get()})
                    replaceIn(*engine, {60, 60, 9, 9}, cellsOf(acorn, {61, 62}));
            }
        }
    }

    void threeParentsOfAnyColorsAgree()
    {
        Dice dice(3);
        std::vector<PlacedCell> cells;
        const auto channel = [&] {
            return dice.chance(40) ? dice.oneOf({0, 1, 127, 254, 255}) : dice.between(0, 255);
        };
        for (Coord i = 0; i < 9000; ++i) {
            const Color color = dice.chance(15) ? 0x010101 * channel() : rgb(channel(), channel(), channel());
            cells.push_back({{i / 3 % 60 * 5 + i % 3, i / 180 * 5},
                             i && dice.chance(20) ? cells.back().cell : makeCell(color)});
        }
        std::vector<Inheritance> kinds = allInheritances();
        kinds.insert(kinds.end(),
                     {inheritanceNamed("drift:1").value(), inheritanceNamed("drift:255").value()});
        for (const Inheritance inheritance : kinds) {
            const World world{Pattern::fromCells(cells), Rule(), inheritance};
            COMPARE_CELLS(after(world, 1).cells, after(world, 1, Engine::HashLife).cells);
        }
    }

    void islandsPartAndMeet()
    {
        for (unsigned seed = 0; seed < (isBrief() ? 2 : 4); ++seed) {
            // Seeds spreads at the speed of light, and gliders cross the gaps.
            World world{{}, ruleOf(seed % 2 ? "B3/S23" : "B2/S")};
            for (const Point corner : {Point{0, 0}, Point{900, -40}, Point{-30, 890}})
                world.cells = overlaid(world.cells, Soup{{corner.x, corner.y, 30, 30}, 0.4, seed}.cells());
            world.inheritance = seed % 2 ? Inheritance::Average : Inheritance::None;
            const Generation count = seed % 2 ? 2500 : 500;
            QVERIFY(after(world, count, Engine::Convolution).cells == after(world, count).cells);
        }
    }

    void colorNeverChangesWhoLives()
    {
        for (unsigned seed = 0; seed < 45; ++seed) {
            Dice dice(seed);
            World world = randomWorld(dice, static_cast<Dice::Family>(seed % Dice::familyCount));
            const Pattern colored = after(world, 20, Engine::Auto).cells;
            world.inheritance = Inheritance::None;
            COMPARE_CELLS(recolored(colored, white), after(world, 20, Engine::Auto).cells);
        }
    }

    void hashLifeAgreesWhileCollecting()
    {
        const std::vector<Inheritance> all = allInheritances();
        for (unsigned seed = 0; seed <= all.size(); ++seed) {
            const World world{Soup{Rect::centered(90, 90), 0.3, seed}.cells(),
                              ruleOf(seed == all.size() ? "B03/S23" : "B3/S23"), all[seed % all.size()],
                              seed};
            const auto automaton = must(makeAutomaton(Engine::HashLife, world, {1, 1 << 20}));
            must(automaton->advance(777));
            must(automaton->advance(1001));
            COMPARE_CELLS(automaton->snapshot(), after(world, 1778).cells);
        }
    }

    void autoAgreesAcrossSwitches()
    {
        // Ash is HashLife's to win, and a fresh soup written into it sends the world back to tiles.
        const World world{Soup{Rect::centered(100, 100), 0.3}.cells(), Rule()};
        const auto automatic = must(makeAutomaton(Engine::Auto, world, {}));
        const auto tiles = must(makeAutomaton(Engine::Tiles, world, {}));
        QStringList used{automatic->engineName()};
        const Monitor note = [&](const Progress &) {
            if (used.last() != automatic->engineName())
                used << automatic->engineName();
            return true;
        };
        for (unsigned seed = 2; seed < 4; ++seed) {
            must(automatic->advance(100'001, note));
            must(tiles->advance(100'001));
            COMPARE_CELLS(automatic->snapshot(), tiles->snapshot());
            const Soup soup{Rect::centered(100, 100), 0.3, seed};
            for (Automaton *engine : {automatic.get(), tiles.get()})
                replaceIn(*engine, soup.area, soup.cells());
        }
        QCOMPARE(used.mid(0, 3), (QStringList{"tiles", "hashlife", "tiles"}));
    }

    void samplesShowExactlyWhatIsOccupied()
    {
        const World world = after({Soup{{-150, -90, 260, 200}, 0.08}.cells(), Rule()}, 9);
        const auto tiles = must(makeAutomaton(Engine::Tiles, world, {}));
        for (const int shift : {0, 1, 2, 5, 6, 7, 40}) {
            const Viewport view{{-37, -21}, 70, 50, shift};
            Samples expected;
            expected.reset(view);
            for (const PlacedCell &placed : world.cells.toCells()) {
                if (const Point p{placed.position.x >> shift, placed.position.y >> shift};
                    view.rect().contains(p))
                    expected.cells[expected.indexOf(p)] = placed.cell;
            }
            std::array<Samples, 2> found;
            tiles->sample(view, found[0]);
            samplePattern(world.cells, view, found[1]);
            for (const Samples &samples : found)
                QVERIFY(std::ranges::equal(samples.cells, expected.cells,
                                           [shift](Cell a, Cell b) { return shift ? !a == !b : a == b; }));
        }
    }
};

RAINBOW_TEST(TestAgreement, QCoreApplication)
#include "tst_agreement.moc"
