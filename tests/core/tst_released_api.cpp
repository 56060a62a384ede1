// A program against the C++ API of the first release, with which it builds and passes too. It uses no test
// helper, and is never changed to suit the library.
#include "core/cells/CellAutomaton.h"
#include "core/cells/CellularAutomataCell.h"
#include "core/cells/ConwaysLife.h"
#include "core/cells/ConwaysLifeCell.h"
#include "core/cells/InheritanceCells.h"
#include "core/cells/RainbowLife.h"
#include "core/cells/RainbowLifeCell.h"
#include "core/engines/Automaton.h"
#include "core/model/Cell.h"
#include "core/model/Geometry.h"
#include "core/model/Grid.h"
#include "core/model/Inheritance.h"
#include "core/model/Painting.h"
#include "core/model/Palette.h"
#include "core/model/Pattern.h"
#include "core/model/Result.h"
#include "core/model/Rule.h"
#include "core/model/Samples.h"
#include "core/model/Soup.h"
#include "core/model/World.h"

#include <QTest>

using namespace rainbow;

namespace {

static_assert(std::is_same_v<Result<int>, tl::expected<int, QString>>);
static_assert(
    std::is_same_v<decltype(&Automaton::advance), Result<> (Automaton::*)(Generation, const Monitor &)>);
static_assert(std::is_same_v<decltype(&Rule::parse), Result<Rule> (*)(const QString &)>);
static_assert(static_cast<int>(Inheritance::Quad) == 4 && static_cast<int>(Painting::Objects) == 4 &&
              static_cast<int>(Symmetry::EightFold) == 4);

class FirstParentCell : public RainbowLifeCell
{
public:
    using RainbowLifeCell::RainbowLifeCell;

    void PreCountReset() override
    {
        RainbowLifeCell::PreCountReset();
        m_firstPlace = 9;
    }
    void UpdateNeighborsBasedOnMe() override { RainbowLifeCell::UpdateNeighborsBasedOnMe(); }
    void UpdateAliveBasedOnNeighbors() override { RainbowLifeCell::UpdateAliveBasedOnNeighbors(); }
    Color GetColor() const override { return RainbowLifeCell::GetColor(); }

protected:
    void AddParent(int place, Color color) override
    {
        RainbowLifeCell::AddParent(place, color);
        if (place < m_firstPlace) {
            m_firstPlace = place;
            m_firstColor = color;
        }
    }
    Color NewbornColor() const override { return Totals().count == 3 ? m_firstColor : white; }

private:
    int m_firstPlace = 9;
    Color m_firstColor = white;
};

class CountingGame : public RainbowLife
{
public:
    using RainbowLife::RainbowLife;
    int generationsRun = 0;

    Result<> sow(const Soup &soup) override
    {
        if (soup.density > 0.9)
            return failure("too thick");
        return attempt([&] { orThrow(RainbowLife::sow(soup)); });
    }

protected:
    std::unique_ptr<CellularAutomataCell> CreateOneCell(Point position) override
    {
        return CreateColoredCell<FirstParentCell>(position);
    }
    void RunAGeneration() override
    {
        ++generationsRun;
        RainbowLife::RunAGeneration();
    }
};

/// An engine of one's own, in which nothing ever happens.
class Frozen : public Automaton
{
public:
    Frozen() : Automaton(Rule(), Inheritance::Average, {1, 1000}) {}
    QString engineName() const override { return "frozen"; }
    Pattern snapshot() const override { return m_cells; }

protected:
    void replaceCells(const Pattern &cells, Generation) override
    {
        requireMemory(cells.population());
        requireRoomAround(cells.bounds(), 1);
        m_cells = cells;
    }
    void runTo(Generation target, const Monitor &monitor) override
    {
        if (!monitor({target, false}) || !constantColor(m_cells))
            throw Failure("stuck");
        setGeneration(target);
    }

private:
    Pattern m_cells;
};

Pattern redBlueWhite()
{
    return Pattern::fromCells({{{-1, 0}, makeCell(rgb(255, 0, 0))}, {{0, 0}, makeCell(0x0000ff)}, {{1, 0}}});
}

Color newbornOf(Automaton &&game)
{
    orThrow(game.load(redBlueWhite()).and_then([&] { return game.advance(1); }));
    return colorOf(game.snapshot().at({0, 1}));
}

} // namespace

class TestReleasedApi : public QObject
{
    Q_OBJECT

private slots:
    void gamesAndCells()
    {
        QCOMPARE(newbornOf(ConwaysLife()), white);
        QCOMPARE(newbornOf(RainbowLife(Rule(), Resources{1, 1 << 24})), 0xaa55aa);
        QCOMPARE(newbornOf(RainbowLifeOf<VividLifeCell, Inheritance::Vivid>()), 0xff00ff);
        QCOMPARE(newbornOf(RainbowLifeOf<MajorityLifeCell>()), 0xff0000);
        QCOMPARE(newbornOf(RainbowLifeOf<QuadLifeCell>()), 0x00ff00);
        QCOMPARE(newbornOf(RainbowLifeOf<FirstParentCell>()), 0xff0000);
        QCOMPARE(newbornOf(CountingGame()), 0xff0000);
    }

    void anAutomatonIsDriven()
    {
        CountingGame game(*Rule::parse("HighLife")->withGrid({Grid::Shape::Torus, 20, 20}));
        const Soup soup{Rect::centered(12, 12), 0.4,           7, Painting::Scatter,
                        Palette::classic(),     Symmetry::None};
        QCOMPARE(game.sow({soup.area, 1.0}).error(), "too thick");
        QVERIFY(game.sow(soup) && game.snapshot() == soup.cells());
        QVERIFY(game.advance(100, [](const Progress &progress) { return progress.generation < 5; }));
        QVERIFY(game.generation() == 5 && game.generationsRun == 5 && game.engineName() == "cells");
        QVERIFY(game.write({-1, 0, 3, 1}, redBlueWhite()) && *game.read({-1, 0, 3, 1}) == redBlueWhite());

        const auto [cells, rule, inheritance, generation] = game.world();
        QVERIFY(cells.population() == game.population() && cells.bounds() == game.bounds());
        QVERIFY(rule.toString() == "B36/S23:T20,20" && inheritance == Inheritance::Average &&
                generation == 5);
        Samples samples;
        game.sample({{0, 0}, 2, 1, 0}, samples);
        QVERIFY(samples.cells == (std::vector<Cell>{makeCell(0x0000ff), plainCell}));
    }

    void errorsAreStrings()
    {
        const Result<Rule> rule = Rule::parse("B9/S");
        const QString why = rule ? QString() : rule.error();
        QVERIFY(why.contains("8"));
        Frozen frozen;
        QVERIFY(frozen.load(redBlueWhite(), 3));
        QCOMPARE(frozen.advance(1).error(), "stuck");
        QVERIFY(!frozen.load(Soup{Rect::centered(100, 100)}.cells()));
        QVERIFY_THROWS_EXCEPTION(Failure, Soup{Rect::everything()}.cells());
    }

    void valueTypes()
    {
        const std::array<Color, 2> parents{0x000002, 0x000005};
        QVERIFY(inherit(Inheritance::Average, parents) == 3 && breedsTrue(Inheritance::Average, 0x123456));
        QVERIFY((ColorSums{2, 4, 6, 2}.average() == rgb(1, 2, 3)));
        const Palette palette = Palette::fromList("123456*2").value();
        QVERIFY(palette.toList() == "123456*2" && Palette::named("spectrum"));
        QCOMPARE(painted(redBlueWhite(), Painting::Single, palette, 1).toCells().front().cell,
                 makeCell(0x123456));
        QVERIFY(Rule().range() == 1 && Rule().states() == 2 && Rule().grid().isUnbounded());
    }
};

QTEST_GUILESS_MAIN(TestReleasedApi)
#include "tst_released_api.moc"
