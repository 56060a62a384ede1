#include "core/engines/hashlife/HashLifeAutomaton.h"
#include "core/model/InheritanceKinds.h"
#include "core/model/Soup.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/support/Reference.h"
#include "tests/support/Worlds.h"

#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

using Layering = HashLifeAutomaton::Layering;

struct Traffic {
    const char *ship;
    Point along; ///< Its heading.
};
constexpr std::array<Traffic, 2> traffics{{{"bo$2bo$3o!", {1, 1}}, {"o2bo$4bo$o3bo$b4o!", {1, 0}}}};

/// `count` ships at uneven gaps, ahead of which is `start`.
Pattern streamOf(Dice &dice, const Traffic &traffic, Point start, int count)
{
    std::vector<PlacedCell> cells;
    for (Coord behind = 0; count-- > 0; behind += dice.between(12, 40)) {
        const World ship = after({cellsOf(traffic.ship), Rule()}, dice.between(0, 3), Engine::Cells);
        const Point place{start.x - behind * traffic.along.x, start.y - behind * traffic.along.y};
        for (const PlacedCell &cell : ship.cells.toCells())
            cells.push_back({cell.position + place, plainCell});
    }
    return Pattern::fromCells(cells);
}

/// Two streams that go opposite ways, `apart` cells from each other's lane, and are `overlap` along.
Pattern twoWayStreams(Dice &dice, const Traffic &traffic, Coord apart, int count, Coord overlap = 0)
{
    const Point lead{overlap * traffic.along.x - 10, overlap * traffic.along.y - 10};
    const Pattern forth = streamOf(dice, traffic, lead, count);
    const Pattern back = streamOf(dice, traffic, lead + Point{0, apart}, count);
    return overlaid(forth, turned(back, Rect::centered(1 << 20, 1 << 20), Turn::HalfTurn));
}

std::unique_ptr<HashLifeAutomaton> engineFor(const World &world, Resources resources, Layering layering)
{
    auto engine = std::make_unique<HashLifeAutomaton>(world.rule, world.inheritance, resources, layering);
    must(engine->load(world.cells, world.generation));
    return engine;
}

} // namespace

class TestHashLife : public QObject
{
    Q_OBJECT

private slots:
    /// From head-on, through every near miss, to well clear, along each axis.
    void layersKnowWhetherStreamsTouch()
    {
        const std::vector<Inheritance> inheritances = allInheritances();
        for (unsigned seed = 0; seed < 160; ++seed) {
            Dice dice(seed);
            const Traffic &traffic = traffics[seed % 2];
            Pattern cells =
                twoWayStreams(dice, traffic, seed / 4 - 12 + 12 * traffic.along.x * (1 - traffic.along.y), 4);
            if (seed / 2 % 2)
                cells = turned(cells, Rect::centered(1024, 1024), Turn::Clockwise);
            cells = translated(cells, {dice.between(0, 63), dice.between(0, 63)});
            if (seed % 3)
                cells = painted(cells, Painting::Scatter, Palette::classic(), seed);
            const World world{cells, Rule(), inheritances[seed % inheritances.size()]};
            const auto engine = engineFor(world, {1}, Layering::Always);
            must(engine->advance(512));
            QVERIFY2(engine->snapshot() == after(world, 512, Engine::Tiles).cells,
                     qPrintable(QString::number(seed)));
        }
    }

    void layersAgreeUnderAnyRule()
    {
        for (unsigned seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            const Rule rule =
                ruleOf(std::array{"B3/S23", "B36/S23", "B3/S2-i34q", "B2o/S2m34H", "B34/S34"}[seed % 5]);
            const Pattern cells =
                overlaid(twoWayStreams(dice, traffics[seed % 2], dice.between(-60, 60), 6, 50),
                         Soup{{dice.between(-99, 99), 0, 16, 16}, 0.4, seed}.cells());
            const World world{cells, rule, dice.inheritance(rule)};
            const auto engine = engineFor(world, {dice.between(1, 3)}, Layering::Always);
            const auto tiles = must(makeAutomaton(Engine::Tiles, world, {1}));
            for (int round = 0; round < 3; ++round) {
                const Generation steps = dice.between(1, 120);
                must(engine->advance(steps));
                must(tiles->advance(steps));
                QVERIFY2(engine->snapshot() == tiles->snapshot(), qPrintable(QString::number(seed)));
            }
        }
    }

    void layersComeOnlyWhereStreamsPass()
    {
        Dice dice(1);
        const World streams{twoWayStreams(dice, traffics[0], 70, 1500, 18'000), Rule()};
        const auto layered = engineFor(streams, {1}, Layering::WhereItPays);
        const auto single = engineFor(streams, {1}, Layering::Never);
        must(layered->advance(8192));
        must(single->advance(8192));
        QVERIFY(layered->isLayered());
        COMPARE_CELLS(layered->snapshot(), single->snapshot());
        QVERIFY(2 * layered->bytes() < single->bytes());

        const auto soup = engineFor({Soup{Rect::centered(300, 300), 0.3}.cells(), Rule(), Inheritance::None},
                                    {1}, Layering::WhereItPays);
        must(soup->advance(1024));
        QVERIFY(!soup->isLayered());
    }

    void threadsChangeNothing_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<bool>("isColored");
        QTest::addColumn<int>("megabytes");
        for (const int megabytes : {6, 512}) {
            QTest::addRow("plain, %d MB", megabytes) << "B3/S23" << false << megabytes;
            QTest::addRow("colours, %d MB", megabytes) << "B3/S23" << true << megabytes;
            QTest::addRow("table, %d MB", megabytes) << "LifeHistory" << true << megabytes;
        }
    }

    /// Through growing tables, collections and stops in the middle of leaps.
    void threadsChangeNothing()
    {
        QFETCH(QString, rule);
        QFETCH(bool, isColored);
        QFETCH(int, megabytes);
        Dice dice(2);
        const int side = isColored ? 100 : 260;
        const World world{overlaid(Soup{Rect::centered(side, side), 0.3}.cells(),
                                   translated(twoWayStreams(dice, traffics[0], 50, 40, 400), {900, 0})),
                          ruleOf(rule), isColored ? Inheritance::Average : Inheritance::None};
        const Pattern expected = after(world, 512, Engine::Tiles).cells;
        for (const Layering layering : {Layering::Never, Layering::Always}) {
            const auto engine = engineFor(world, {4, static_cast<std::size_t>(megabytes) << 20}, layering);
            for (int patience = 8; engine->generation() < 512; patience += 8) {
                int calls = 0;
                must(engine->advance(512 - engine->generation(),
                                     [&](const Progress &) { return ++calls < patience; }));
            }
            COMPARE_CELLS(engine->snapshot(), expected);
        }
    }

    void aStopIsHeededAtOnce()
    {
        const auto engine =
            engineFor({Soup{Rect::centered(600, 600), 0.3}.cells(), Rule(), Inheritance::None}, {4},
                      Layering::WhereItPays);
        int calls = 0;
        must(engine->advance(1 << 20,
                             [&](const Progress &progress) { return ++calls < 3 && progress.isMidLeap; }));
        QCOMPARE(calls, 3);
        QCOMPARE(engine->generation(), 0);
    }
};

RAINBOW_TEST(TestHashLife, QCoreApplication)
#include "tst_hashlife.moc"
