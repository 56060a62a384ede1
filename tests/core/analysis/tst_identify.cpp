#include "core/analysis/Identify.h"
#include "core/analysis/RuleSurvey.h"
#include "core/library/Library.h"
#include "core/model/pattern/PatternBuilder.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/support/Worlds.h"

#include <QJsonArray>
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

using Counts = QMap<QString, int>;

Counts countsOf(const World &world)
{
    const Identity identity = must(identify(world, nullptr, {}));
    Counts counts;
    for (const CensusObject &object : identity.census.value().objects)
        ++counts[object.apgcode];
    return counts;
}

/// The first generation at which the cells recur, and by how far they have moved, longer side first.
QJsonObject measuredCycle(const World &world)
{
    for (World now = after(world, 1, Engine::Auto); now.generation < 200; now = after(now, 1, Engine::Auto)) {
        const Point moved = now.cells.bounds().topLeft() - world.cells.bounds().topLeft();
        if (translated(world.cells, moved) != now.cells)
            continue;
        QJsonObject facts{{"period", qint64{now.generation}}};
        const auto [near, far] = std::minmax({std::abs(moved.x), std::abs(moved.y)});
        if (far)
            facts["moves"] = QJsonArray{qint64{far}, qint64{near}};
        return facts;
    }
    return {};
}

} // namespace

namespace {

/// Whether `cells` holds `shape`, in some phase and orientation, with nothing touching it.
bool holdsApart(const Pattern &cells, Pattern shape)
{
    for (int form = 0; form < 32; ++form) {
        shape = turned(shape, shape.bounds(), form % 4 == 3 ? Turn::Transpose : Turn::Clockwise);
        shape = form % 8 == 7 && count(shape) == 5 ? after({shape, Rule()}, 1).cells : shape;
        const Point first = shape.toCells().front().position;
        for (const PlacedCell &placed : cells.toCells()) {
            const Pattern there = translated(shape, placed.position - first);
            if (cropped(cells, there.bounds().grown(1)) == there)
                return true;
        }
    }
    return false;
}

/// How many gliders it is, if they can have flown here undisturbed; otherwise 0.
int glidersFromAfar(const World &world)
{
    Pattern rest = world.cells;
    Pattern earlier;
    int found = 0;
    Pattern shape = cellsOf(glider);
    for (int form = 0; form < 32; ++form) {
        shape = turned(shape, shape.bounds(), form % 4 == 3 ? Turn::Transpose : Turn::Clockwise);
        shape = form % 8 == 7 ? after({shape, Rule()}, 1).cells : shape;
        const Point way = after({shape, Rule()}, 40).cells.bounds().topLeft() - shape.bounds().topLeft();
        for (const PlacedCell &placed : rest.toCells()) {
            const Pattern there = translated(shape, placed.position - shape.toCells().front().position);
            if (cropped(rest, there.bounds()) == there) {
                rest = without(rest, there);
                earlier = overlaid(earlier, translated(there, -way));
                ++found;
            }
        }
    }
    return after({earlier, Rule()}, 40).cells == world.cells ? found : 0;
}

} // namespace

class TestIdentify : public QObject
{
    Q_OBJECT

private slots:
    void libraryEntriesAreTrue_data()
    {
        QTest::addColumn<int>("index");
        QVERIFY(libraryEntries().size() >= 60);
        for (std::size_t i = 0; i < libraryEntries().size(); ++i)
            QTest::newRow(qPrintable(libraryEntries()[i].name)) << static_cast<int>(i);
    }

    void libraryEntriesAreTrue()
    {
        QFETCH(int, index);
        const LibraryEntry &entry = libraryEntries()[index];
        const QJsonObject &facts = entry.facts;
        const World world = entry.open().world;
        const bool isIdentifiable = world.rule.states() == 2 && world.rule.range() == 1;
        if (facts.contains("input")) {
            const QJsonArray box = facts["input"].toArray();
            const Rect input =
                Rect{box[0].toInt(), box[1].toInt(), box[2].toInt(), box[3].toInt()}.translated(
                    world.cells.bounds().topLeft());
            const Pattern part = erased(world.cells, input);
            COMPARE_CELLS(after({part, world.rule}, 1).cells, part);
            const Pattern later = after(world, facts["delay"].toInt()).cells;
            QVERIFY(holdsApart(without(later, part), cropped(world.cells, input)));
            // The part recovers.
            QVERIFY(std::ranges::any_of(std::array{0, 20, 40}, [&](int more) {
                return without(part, after({later, world.rule}, more).cells).isEmpty();
            }));
            QVERIFY(cropped(later, input).isEmpty());
        } else if (facts.contains("makes")) {
            QCOMPARE(count(world.cells), 5 * facts["gliders"].toInt());
            QCOMPARE(glidersFromAfar(world), facts["gliders"].toInt());
            QCOMPARE(must(identify(after(world, 100), nullptr, {})).apgcode, facts["makes"].toString());
        } else if (facts.contains("after")) {
            const World settled = after(world, facts["after"].toInt());
            for (int step = 1; step <= facts["period"].toInt(); ++step)
                QCOMPARE(after(settled, step).cells == settled.cells, step == facts["period"].toInt());
        } else if (facts.contains("gains") || facts.contains("at")) {
            const World first = after(world, facts["at"].toInt(5000));
            const quint64 gained = count(after(first, facts["period"].toInt()).cells) - count(first.cells);
            QCOMPARE(facts.contains("population") ? count(first.cells) : gained,
                     facts["population"].toInt(facts["gains"].toInt()));
            if (world.rule != Rule())
                return;
            const Identity identity = must(identify(world, nullptr, {}));
            QCOMPARE(identity.kind, Identity::Kind::Unknown);
            QVERIFY(identity.growth);
            QCOMPARE(identity.growth->cycle.period, facts["period"].toInt());
        } else if (facts.contains("period")) {
            QCOMPARE(measuredCycle(world), facts);
            const Identity identity = must(identify(world, nullptr, {}));
            QCOMPARE(identity.cycle.value().period, facts["period"].toInt());
            QCOMPARE(identity.kind == Identity::Kind::Spaceship, facts.contains("moves"));
            QCOMPARE(identity.apgcode, entry.apgcode);
            if (!isIdentifiable)
                return;
            const World later = after(world, 3);
            QCOMPARE(must(identify({turned(later.cells, later.cells.bounds(),
                                           world.rule.isHexagonal() ? Turn::HalfTurn : Turn::Clockwise),
                                    world.rule,
                                    {},
                                    3},
                                   nullptr, {}))
                         .apgcode,
                     entry.apgcode);
        } else {
            const Identity identity = must(identify(world, nullptr, {}));
            QCOMPARE((QJsonObject{{wordOf(identity.kind), qint64{identity.generation}}}), facts);
        }
    }

    void aGunWithAFarEaterSettlesIntoOneOscillator()
    {
        const Identity identity = must(identify(
            {overlaid(cellsOf(gosperGun), cellsOf("2o$obo$2bo$2b2o!", {36, 22})), Rule()}, nullptr, {}));
        QCOMPARE(identity.kind, Identity::Kind::Settles);
        QCOMPARE(identity.census.value().objects.size(), 1);
        QCOMPARE(identity.census->objects[0].cycle.period, 30);
    }

    void descriptions()
    {
        QCOMPARE(describe(must(identify({cellsOf(glider), Rule()}, nullptr, {}))),
                 "A spaceship of period 4 that moves by (1, 1): c/4 diagonal.");
        QCOMPARE(describe(must(identify({cellsOf("3o!"), Rule()}, nullptr, {}))),
                 "An oscillator of period 2.");
        QCOMPARE(speedOf({7, {0, -2}}), "2c/7 orthogonal");
        QCOMPARE(speedOf({6, {1, -2}}), "(2,1)c/6 oblique");
        QCOMPARE(describe(must(identify({cellsOf("o!"), ruleOf("Star Wars")}, nullptr, {}))),
                 "It dies at generation 3.");
    }

    void censusSeparatesObjects()
    {
        QCOMPARE(countsOf({cellsOf(rPentomino), Rule()}), (Counts{{"xs4_33", 8},
                                                                  {"xq4_153", 6},
                                                                  {"xs6_696", 4},
                                                                  {"xp2_7", 4},
                                                                  {"xs5_253", 1},
                                                                  {"xs7_2596", 1},
                                                                  {"xs6_356", 1}}));
        QCOMPARE(countsOf({cellsOf("2ob2o$2ob2o!"), Rule()}), (Counts{{"xs4_33", 2}}));
        for (const LibraryEntry &entry : libraryEntries()) {
            for (int phase = 0;
                 phase < 4 && (entry.name == "Pulsar" || entry.name.endsWith("weight spaceship")); ++phase)
                QCOMPARE(countsOf(after(entry.open().world, phase)), (Counts{{entry.apgcode, 1}}));
        }
        QCOMPARE(countsOf({cellsOf("o38bo$o38bo!", {-20, 0}), ruleOf("B3/S23:T40,40")}),
                 (Counts{{"xs4_33", 1}}));
    }

    void aShipOnACollisionCourseHasNotSettled()
    {
        const World world{overlaid(cellsOf(glider), cellsOf("2o$2o!", {500, 500})), Rule()};
        QVERIFY(!hasSettled(world, nullptr, {}));
        QVERIFY(must(identify(world, nullptr, {})).generation > 1900);
        QVERIFY(hasSettled({overlaid(cellsOf(glider), cellsOf("2o$2o!", {500, 400})), Rule()}, nullptr, {}));
        QVERIFY(hasSettled({cellsOf(glider), ruleOf("B3/S23:T30,20")}, nullptr, {}));
        QVERIFY(!hasSettled({cellsOf(glider), ruleOf("B3/S23:P900,900")}, nullptr, {}));
    }

    void gunsPuffersAndRakesAreNamed()
    {
        const auto said = [](const QString &name) {
            return describe(must(identify(
                std::ranges::find(libraryEntries(), name, &LibraryEntry::name)->open().world, nullptr, {})));
        };
        QCOMPARE(said("Gosper glider gun"), "A gun of period 30. Each period it emits Glider (1).");
        QCOMPARE(said("Space rake"),
                 "A rake of period 20 that moves at c/2 orthogonal. Each period it emits Glider (1).");
        QCOMPARE(said("Ten-cell infinite growth"),
                 "A puffer of period 288 that moves at c/12 diagonal. Each period it leaves Block (8).");
    }

    void lifespansCountFromWhenTheCellsSettle()
    {
        QCOMPARE(must(identify({cellsOf("2o$o$b2o!"), Rule()}, nullptr, {})).generation, 1);
        if (!isBrief())
            QCOMPARE(
                must(identify({cellsOf("o10bo$b4o6bo$2b2o7bo$10bo$8bobo!"), Rule()}, nullptr, {})).generation,
                23'314);
    }

    void objectsOfSoupsAddUpAndAreIndependent()
    {
        for (unsigned seed = 1; seed <= (isBrief() ? 5U : 60U); ++seed) {
            const World soup{Soup{Rect::centered(16, 16), 0.5, seed}.cells(), Rule(), Inheritance::None};
            const Identity identity = must(identify(soup, nullptr, {}));
            if (identity.kind == Identity::Kind::Dies)
                continue;
            QVERIFY2(identity.kind == Identity::Kind::Settles, qPrintable(QString::number(seed)));
            const World world = after(soup, identity.censusGeneration);
            for (const Generation later : {0, 61}) {
                Pattern sum;
                quint64 cells = 0;
                for (const CensusObject &object : identity.census->objects) {
                    const Pattern alone = after({patternOf(object.cells), Rule()}, later).cells;
                    sum = overlaid(sum, alone);
                    cells += count(alone);
                }
                COMPARE_CELLS(sum, after(world, later).cells);
                QCOMPARE(cells, count(sum));
            }
        }
    }

    void rulesAreSurveyed()
    {
        QStringList near;
        for (const Rule &rule : neighborsOf(Rule()))
            near << rule.toString();
        QCOMPARE(near.size(), 17);
        QVERIFY(near.contains("B36/S23") && near.contains("B3/S2") && !near.contains("B03/S23"));
        QCOMPARE(neighborsOf(ruleOf("Bosco")).size(), 8);
        const auto behavior = [](const QString &rule, Coord side) {
            return measureBehavior({Soup{Rect::centered(side, side), 0.4}.cells(), ruleOf(rule + ":T96,96")});
        };
        QCOMPARE(behavior("B/S3", 30), Behavior::Dies);
        QCOMPARE(behavior("Vote", 30), Behavior::Dies);
        QCOMPARE(behavior("Vote", 96), Behavior::Settles);
        QCOMPARE(behavior("Seeds", 30), Behavior::Explodes);
        QCOMPARE(measureBehavior({cellsOf(acorn), ruleOf("B3/S23:T400,400")}), Behavior::Chaotic);
    }
};

RAINBOW_TEST(TestIdentify, QCoreApplication)
#include "tst_identify.moc"
