#include "core/model/ValueText.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/support/Worlds.h"

#include <QTest>

#include <set>

using namespace rainbow;
using namespace rainbow::test;

namespace {

/// The edit done cell by cell.
Pattern eachCell(const Pattern &pattern, const std::function<void(PlacedCell &)> &change)
{
    std::vector<PlacedCell> cells = pattern.toCells();
    std::ranges::for_each(cells, change);
    return Pattern::fromCells(cells);
}

std::set<Color> colorsIn(const Pattern &pattern)
{
    std::set<Color> colors;
    pattern.forEachRun([&](Point, int, Cell cell) { colors.insert(colorOf(cell)); });
    return colors;
}

} // namespace

class TestPattern : public QObject
{
    Q_OBJECT

private slots:
    void editsMatchTheirDefinitions()
    {
        for (unsigned seed = 0; seed < 12; ++seed) {
            Dice dice(seed);
            const Pattern a = dice.soup(ruleOf("23/3/5"));
            const Pattern b = dice.soup(Rule());
            const Rect area{dice.between(-80, 0), dice.between(-40, 0), dice.between(1, 100),
                            dice.between(1, 100)};
            const Point by{dice.between(-99, 99) * (seed % 2 ? 1 : Coord{10'000'000'000'000'001}),
                           dice.between(-200, 200)};
            COMPARE_CELLS(translated(a, by),
                          eachCell(a, [&](PlacedCell &c) { c.position = c.position + by; }));
            COMPARE_CELLS(cropped(a, area),
                          eachCell(a, [&](PlacedCell &c) { c.cell *= area.contains(c.position); }));
            COMPARE_CELLS(overlaid(erased(a, area), cropped(a, area)), a);
            COMPARE_CELLS(without(a, b), eachCell(a, [&](PlacedCell &c) { c.cell *= !b.at(c.position); }));
            COMPARE_CELLS(cropped(overlaid(a, b), b.bounds()),
                          overlaid(cropped(without(a, b), b.bounds()), b));
            COMPARE_CELLS(tinted(a, b), eachCell(a, [&](PlacedCell &c) {
                              c.cell = b.at(c.position) ? makeCell(colorOf(b.at(c.position)), stateOf(c.cell))
                                                        : c.cell;
                          }));

            const Rect box = a.bounds();
            const Rect upright = turnedFrame(box, Turn::Clockwise);
            const Pattern quarter = turned(a, box, Turn::Clockwise);
            COMPARE_CELLS(quarter, eachCell(a, [&](PlacedCell &c) {
                              c.position = {upright.right() - (c.position.y - box.y),
                                            upright.y + (c.position.x - box.x)};
                          }));
            COMPARE_CELLS(turned(quarter, upright, Turn::Anticlockwise), a);
            COMPARE_CELLS(turned(quarter, upright, Turn::Clockwise), turned(a, box, Turn::HalfTurn));
            COMPARE_CELLS(turned(a, box, Turn::FlipLeftRight), eachCell(a, [&](PlacedCell &c) {
                              c.position.x = box.x + box.right() - c.position.x;
                          }));
        }
    }

    void hugePatternsAreEditedWithoutExpanding()
    {
        const Pattern huge = after({cellsOf(gosperGun), Rule()}, Generation{1} << 40, Engine::HashLife).cells;
        QVERIFY(translated(translated(huge, {3, -5}), {-3, 5}) == huge);
        QVERIFY(recolored(huge, red).uniformColor() == red);
        QVERIFY(erased(huge, {0, 0, 1000, 1000}).population() +
                    cropped(huge, {0, 0, 1000, 1000}).population() ==
                huge.population());
        VERIFY_FAILS(attempt([&] { return painted(huge, Painting::Scatter, Palette::classic(), 1); }),
                     "too large");
        VERIFY_FAILS(attempt([&] { return translated(huge, {maxCoord, 0}); }), "2^62");
    }

    void soupsNeverChange()
    {
        // Users quote seeds, so these are fixed for good.
        const Soup soup{Rect::centered(8, 3), 0.5, 1};
        QCOMPARE(soup.area, (Rect{-4, -1, 8, 3}));
        COMPARE_CELLS(recolored(soup.cells(), white), cellsOf("oboobobo$bobobbob$bbbbbbbo!", {-4, -1}));
    }

    void soupsHaveTheirDensityAndWeights()
    {
        const Pattern soup = Soup{Rect::centered(400, 400), 0.2}.cells();
        QVERIFY(qAbs(static_cast<double>(count(soup)) / 160'000 - 0.2) < 0.005);
        const auto share = [&](Color color) {
            return static_cast<double>(count(
                       mapped(soup, [&](Cell cell) { return colorOf(cell) == color ? cell : deadCell; }))) /
                   count(soup);
        };
        QVERIFY(qAbs(share(white) - 0.2) < 0.01);
        QVERIFY(qAbs(share(0x008000) - 0.1) < 0.01);
        QCOMPARE(colorsIn(soup).size(), 9);
        QCOMPARE(count(Soup{Rect::centered(70, 70), 1}.cells()), 4900);
        QCOMPARE(count(Soup{Rect::centered(70, 70), 0}.cells()), 0);
    }

    void paintingsColorTheSameCells()
    {
        const Palette spectrum = Palette::named("spectrum").value();
        const auto soup = [&](Painting painting) {
            return Soup{Rect::centered(200, 120), 0.3, 4, painting, spectrum}.cells();
        };
        for (const Painting painting :
             {Painting::Scatter, Painting::Patches, Painting::Gradient, Painting::Objects})
            COMPARE_CELLS(recolored(soup(painting), red), soup(Painting::Single));

        const auto alikeShare = [](const Pattern &cells) {
            std::array<double, 2> pairs{};
            for (const PlacedCell &c : cells.toCells()) {
                if (const Cell next = cells.at(c.position + Point{1, 1}))
                    ++pairs.at(next == c.cell);
            }
            return pairs[1] / (pairs[0] + pairs[1]);
        };
        QVERIFY(alikeShare(soup(Painting::Scatter)) < 0.15);
        QVERIFY(alikeShare(soup(Painting::Patches)) > 0.9 && colorsIn(soup(Painting::Patches)).size() > 6);
        for (std::uint64_t seed = 0; seed < 20; ++seed)
            QVERIFY(colorsIn(Soup{Rect::centered(12, 12), 0.5, seed, Painting::Patches, spectrum}.cells())
                        .size() > 1);
        QCOMPARE(alikeShare(soup(Painting::Objects)), 1.0);
        QCOMPARE(colorsIn(soup(Painting::Objects)).size(), 12);

        const Pattern bar = painted(cellsOf("3o!"), Painting::Gradient, {"", {{red}, {blue}}}, 1);
        QCOMPARE(colorsIn(bar), (std::set<Color>{red, 0x7f007f, blue}));
    }

    void symmetryAppliesToColorsToo()
    {
        for (const Coord side : {30, 31}) {
            const Rect area = Rect::centered(side, side);
            const auto keeps = [&](Symmetry symmetry, Turn turn) {
                const Pattern soup =
                    Soup{area, 0.4, 2, Painting::Scatter, Palette::classic(), symmetry}.cells();
                return turned(soup, area, turn) == soup;
            };
            QVERIFY(keeps(Symmetry::Mirror, Turn::FlipLeftRight) && !keeps(Symmetry::Mirror, Turn::HalfTurn));
            QVERIFY(keeps(Symmetry::TwoFold, Turn::HalfTurn) && !keeps(Symmetry::TwoFold, Turn::Clockwise));
            QVERIFY(keeps(Symmetry::FourFold, Turn::Clockwise) &&
                    !keeps(Symmetry::FourFold, Turn::Transpose));
            QVERIFY(keeps(Symmetry::EightFold, Turn::Clockwise) &&
                    keeps(Symmetry::EightFold, Turn::Transpose));
        }
    }

    void countsAreReadThreeWays()
    {
        QCOMPARE(parseGeneration(u"1000"), 1000);
        QCOMPARE(parseGeneration(u"1e9"), 1'000'000'000);
        QCOMPARE(parseGeneration(u"2^62"), maxGeneration);
        for (const auto *bad : {u"2^63", u"-1", u"1.5", u"", u"1e99", u"99999999999999999999"})
            QVERIFY(!parseGeneration(bad));
    }
};

RAINBOW_TEST(TestPattern, QCoreApplication)
#include "tst_pattern.moc"
