#include "core/ancestry/Ancestry.h"
#include "core/ancestry/CellStory.h"
#include "core/model/InheritanceKinds.h"
#include "core/model/Soup.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/support/Reference.h"
#include "tests/support/RowReference.h"
#include "tests/support/Worlds.h"

#include <QTest>
#include <set>

using namespace rainbow;
using namespace rainbow::test;

namespace {

unsigned seedCount()
{
    return Dice::familyCount * (isBrief() ? 1 : 5);
}

using Places = std::set<std::pair<Coord, Coord>>;

/// A random run with every generation written down, of which a timeline has kept a few.
struct Run {
    std::vector<World> worlds;
    Past past;

    explicit Run(unsigned seed)
    {
        Dice dice(seed);
        const Rule rule = ruleOf(dice.rule(static_cast<Dice::Family>(seed % Dice::familyCount)));
        worlds = {{dice.soup(rule), rule, dice.inheritance(rule)}};
        past.kept = worlds;
        for (int steps = dice.between(1, rule.law().reach() > 1 ? 3 : 25); steps > 0; --steps) {
            worlds.push_back(after(worlds.back(), 1, Engine::Auto));
            if (steps == 1 || dice.chance(15))
                past.kept.push_back(worlds.back());
        }
    }

    std::vector<Point> parentsOf(Point cell, Generation generation) const
    {
        const World &before = worlds[generation - 1];
        const Rule &rule = before.rule;
        std::vector<Point> parents =
            rule.law().stepsRows() ? NaiveRows(before).fateOf(cell).parents : naiveNeighbors(rule, cell);
        std::erase_if(parents, [&](Point place) {
            return !rule.law().isLive(before.cells.at(place)) ||
                   !rule.law().isLive(worlds[generation].cells.at(cell));
        });
        return parents;
    }

    bool keepsItsColor(Point cell, Generation generation) const
    {
        const Law &law = worlds[0].rule.law();
        const Cell before = worlds[generation - 1].cells.at(cell);
        return before && !law.text.startsWith("2PCA") &&
               (law.isLive(before) || !law.isLive(worlds[generation].cells.at(cell)));
    }

    Places stepBack(const Places &cells, Generation generation) const
    {
        Places earlier;
        for (const auto &[x, y] : cells) {
            const bool wasThere = keepsItsColor({x, y}, generation);
            for (const Point each : wasThere ? std::vector<Point>{{x, y}} : parentsOf({x, y}, generation))
                earlier.emplace(each.x, each.y);
        }
        return earlier;
    }
};

Places placesOf(const std::vector<Point> &cells)
{
    Places places;
    for (const Point cell : cells)
        places.emplace(cell.x, cell.y);
    return places;
}

std::vector<Color> colorsOf(const std::vector<PlacedCell> &cells)
{
    std::vector<Color> colors(cells.size());
    std::ranges::transform(cells, colors.begin(),
                           [](const PlacedCell &placed) { return colorOf(placed.cell); });
    return colors;
}

Past pastOf(const World &start, Generation length)
{
    return {{start, after(start, length, Engine::Auto)}};
}

} // namespace

class TestAncestry : public QObject
{
    Q_OBJECT

private slots:
    void theParentsShownGiveTheCellsColor()
    {
        int births = 0;
        for (unsigned seed = 0; seed < seedCount(); ++seed) {
            const Run run(seed);
            const std::vector<PlacedCell> cells = run.worlds.back().cells.toCells();
            for (std::size_t i = 0; i < cells.size(); i += cells.size() / 5 + 1) {
                const Point place = cells[i].position;
                Generation since = run.worlds.back().generation;
                while (since > 0 && run.keepsItsColor(place, since))
                    --since;
                const CellStory story = storyOf(run.past, place);
                QCOMPARE(story.kind, since ? CellStory::Kind::Born : CellStory::Kind::Founder);
                QCOMPARE(story.generation, since);
                QCOMPARE(story.color, colorOf(cells[i].cell));
                if (since == 0)
                    continue;
                ++births;
                QCOMPARE(naiveColor(story.inheritance, colorsOf(story.parents)), story.color);
                QVERIFY(std::ranges::equal(story.parents, run.parentsOf(place, since), {},
                                           &PlacedCell::position));
            }
        }
        QVERIFY(births > static_cast<int>(seedCount()));
    }

    void ancestorsEqualANaiveSearch()
    {
        std::size_t compared = 0;
        for (unsigned seed = 0; seed < seedCount(); ++seed) {
            const Run run(seed);
            const std::vector<PlacedCell> cells = run.worlds.back().cells.toCells();
            if (cells.empty())
                continue;
            const Point corner = cells[cells.size() / 2].position;
            const Rect area{corner.x, corner.y, 1 + seed % 4, 1 + seed % 3};
            Places expected;
            for (const PlacedCell &placed : cells) {
                if (area.contains(placed.position))
                    expected.emplace(placed.position.x, placed.position.y);
            }
            const Ancestry ancestry = ancestryOf(run.past, area);
            for (Generation generation = ancestry.last; !expected.empty(); --generation) {
                QVERIFY2(generation >= ancestry.first() && placesOf(ancestry.at(generation)) == expected,
                         qPrintable(QString::number(seed)));
                compared += expected.size();
                expected = generation > 0 ? run.stepBack(expected, generation) : Places();
            }
        }
        QVERIFY(compared > 20 * std::size_t{seedCount()});
    }

    void theForecastIsTheNextStep()
    {
        for (unsigned seed = 0; seed < seedCount(); ++seed) {
            const Run run(seed);
            const Pattern now = run.worlds.back().cells;
            const Pattern next = naiveStep(run.worlds.back()).cells;
            const Rect area = Rect::centered(30, 30);
            const Forecast forecast = forecastOf(run.past, area);
            const Pattern births = Pattern::fromCells(forecast.births);
            for (int i = 0; i < 30 * 30; ++i) {
                const Point place{area.x + i % 30, area.y + i / 30};
                const Law &law = run.worlds[0].rule.law();
                const bool isBorn = !law.isLive(now.at(place)) && law.isLive(next.at(place));
                QCOMPARE(births.at(place), isBorn ? makeCell(colorOf(next.at(place))) : deadCell);
                QCOMPARE(std::ranges::count(forecast.deaths, place) == 1,
                         law.isLive(now.at(place)) && !law.isLive(next.at(place)));
            }
        }
    }

    void anEmptyPlaceTellsWhatIsComing()
    {
        const Past past{
            {{Pattern::fromCells(
                  {{{-1, 0}, makeCell(red)}, {{0, 0}, makeCell(blue)}, {{1, 0}, makeCell(white)}}),
              Rule()}}};
        const CellStory story = storyOf(past, {0, 1});
        QCOMPARE(story.kind, CellStory::Kind::AboutToBeBorn);
        QCOMPARE(story.color, rgb(170, 85, 170));
        QCOMPARE(colorsOf(story.parents), (std::vector<Color>{red, blue, white}));
        QCOMPARE(storyOf(past, {1, 1}).kind, CellStory::Kind::Dead);
    }

    void aLineEndsAtAnEdit()
    {
        const World start{cellsOf("2o$2o!"), Rule()};
        const World painted{recolored(start.cells, red), Rule(), Inheritance::Average, 7};
        const Past repainted{{start, painted, after(painted, 5)}};
        QCOMPARE(storyOf(repainted, {0, 0}).kind, CellStory::Kind::Edited);
        QCOMPARE(storyOf(repainted, {0, 0}).generation, 7);

        const World drawn{cellsOf("3o!", {20, 20}), Rule(), Inheritance::Average, 7};
        QCOMPARE(ancestryOf({{start, drawn, after(drawn, 6)}}, {20, 20, 1, 1}).first(), 7);
    }

    void bothStateTheirLimits()
    {
        const World block{cellsOf("2o$2o!"), Rule()};
        const Ancestry ancestry = ancestryOf(pastOf(block, 12'000), {0, 0, 2, 2});
        QVERIFY(ancestry.isCutShort);
        QCOMPARE(ancestry.last - ancestry.first(), Ancestry::mostGenerations);
        QCOMPARE(storyOf(pastOf(block, Generation{1} << 40), {0, 0}).kind, CellStory::Kind::TooOld);
    }
};

RAINBOW_TEST(TestAncestry, QCoreApplication)
#include "tst_ancestry.moc"
