#include "core/choice/Reversal.h"
#include "core/formats/Formats.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/simulation/Simulation.h"
#include "tests/support/Reference.h"
#include "tests/support/Worlds.h"

#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

const QString billiards = "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15";

World worldIn(const QString &text)
{
    return must(readPattern(text.toUtf8())).world;
}

World reopened(const World &world, Format format)
{
    return must(readPattern(must(writePattern(format, {world})))).world;
}

World before(const World &world, Generation count, Engine engine)
{
    const Reversal reversal(world, count);
    return reversal.reflect(after(reversal.mirror(), count, engine));
}

} // namespace

class TestFamilies : public QObject
{
    Q_OBJECT

private slots:
    void runsByTheOriginalProgramsMatch_data()
    {
        QTest::addColumn<QStringList>("row");
        const QStringList lines =
            QString(contentsOf(dataPath("family-runs.tsv"))).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 40);
        for (qsizetype i = 1; i < lines.size(); ++i)
            QTest::addRow("%d %s", static_cast<int>(i), qPrintable(lines[i].section('\t', 0, 0)))
                << lines[i].split('\t');
    }

    /// Saved and reopened after the first step.
    void runsByTheOriginalProgramsMatch()
    {
        QFETCH(QStringList, row);
        const World start = worldIn(row[1].replace("\\n", "\n"));
        const Point origin = row[6] == "LifeViewer" ? Point{} : start.rule.grid().rect().topLeft();
        const Pattern expected = cellsOf(qPrintable(row[4]), origin + Point{row[5].section(',', 0, 0).toInt(),
                                                                            row[5].section(',', 1).toInt()});
        QCOMPARE(count(expected), row[3].toULongLong());
        for (const Engine engine :
             {Engine::Auto, Engine::Cells, Engine::Convolution, Engine::Tiles, Engine::HashLife}) {
            if (engine != Engine::Auto && !refusal(engine, start.rule, start.inheritance).isEmpty())
                continue;
            for (const Format format : {Format::Rle, Format::Macrocell}) {
                const World again = reopened(after(start, 1, engine), format);
                QCOMPARE(again.rule.toString(), start.rule.toString());
                COMPARE_CELLS(after(again, row[2].toInt() - 1, engine).cells, expected);
            }
        }
    }

    void otherProgramsSpellingsOpen()
    {
        for (const auto &[name, first, last] :
             {std::tuple("bare-history", 5, 18), {"lifelib-ltl", 17, 72}, {"lifelib-hrot", 17, 17}}) {
            const World world = must(readPatternFile(dataPath(QString("families/%1.rle").arg(name)))).world;
            QCOMPARE(int(populationOf(world.cells, world.rule)), first);
            QCOMPARE(int(populationOf(after(world, 8, Engine::Auto).cells, world.rule)), last);
        }
        VERIFY_FAILS(readPatternFile(dataPath("families/caviewer-family.rle")), "CAViewer's integer rules");
        for (const auto &[theirs, ours] :
             {std::pair("34/45l", "B45/S34L"),
              {"34/45/5L", "B45/S34/C5L"},
              {"B45/S34L/5", "B45/S34/C5L"},
              {"B4Y/S3xzL", "B4y/S3xzL"},
              {"B13/S2/4HT", "B13/S2/C4HT"},
              {"g3r2b6t8s5t9", "R2,C3,M1,S5..9,B6..8,NM"},
              {"MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15", "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15"}})
            QCOMPARE(ruleOf(theirs).toString(), ours);
    }

    /// These two meet at generation 20, and go back the way that they came.
    void aBilliardBallKeepsItsColor()
    {
        const Pattern balls = Pattern::fromCells({{{0, 0}, makeCell(red)}, {{41, 0}, makeCell(blue)}});
        for (const Engine engine : {Engine::Tiles, Engine::HashLife})
            COMPARE_CELLS(
                after({balls, ruleOf(billiards)}, 1000, engine).cells,
                Pattern::fromCells({{{-959, -959}, makeCell(red)}, {{1000, -959}, makeCell(blue)}}));
        QCOMPARE(after({balls, ruleOf(billiards)}, Generation{1} << 40, Engine::Auto).cells.bounds().y,
                 41 - (Coord{1} << 40));
    }

    void blocksOfOneColorStepAsTheReferenceDoes()
    {
        for (unsigned seed = 0; seed < (isBrief() ? 10U : 40U); ++seed) {
            Dice dice(seed);
            const Rule rule = ruleOf(dice.rule(Dice::Family::Margolus));
            const World start{recolored(dice.soup(rule), red), rule, Inheritance::Average,
                              dice.between(-1, 1)};
            World expected = start;
            for (int step = 0; step < 5; ++step)
                expected = naiveStep(expected);
            COMPARE_CELLS(after(start, 5, Engine::Tiles).cells, expected.cells);
        }
    }

    /// LifeViewer takes the first cell for the corner of a block at generation 0, whatever the file says.
    void aFileFromAnOddGenerationMeansTheSameWithoutItsHeader()
    {
        const World odd = after({Soup{{0, 0, 9, 9}, 0.3}.cells(), ruleOf(billiards), Inheritance::None}, 3);
        const QString text = must(writePattern(Format::Rle, {odd}));
        VERIFY_SAYS(text, "Gen=3");
        const World bare = worldIn(text.mid(text.indexOf("x =")));
        COMPARE_CELLS(movedTo(after(bare, 9).cells, {}), movedTo(after(odd, 9).cells, {}));
    }

    void aFilesFirstTrianglePointsDownWhateverItsPosition()
    {
        const QString body = "x = 7, y = 4, rule = B45/S34L\n5o$obo$bo2bobo$bo2bo!";
        COMPARE_CELLS(movedTo(after(worldIn("#CXRLE Pos=3,0\n" + body), 4, Engine::Auto).cells, {}),
                      movedTo(after(worldIn(body), 4, Engine::Auto).cells, {}));
    }

    void anOddWolframNumberFillsItsWidth()
    {
        for (const char *rule : {"W1:T9,0", "W73:P70,5", "W255:T130,3"}) {
            World world{cellsOf("o!"), ruleOf(rule)};
            const World end = after(world, 1, Engine::Auto);
            COMPARE_CELLS(end.cells, naiveStep(world).cells);
        }
        COMPARE_CELLS(after({cellsOf("o!"), ruleOf("W1:T9,0")}, 2, Engine::Auto).cells,
                      cellsOf("4bo$3o3b3o$4bo!", {-4, 0}));
    }

    void aReversibleRuleRunsBackToItsStartAndBeyond()
    {
        int reversible = 0;
        for (unsigned seed = 0; seed < (isBrief() ? 12U : 60U); ++seed) {
            Dice dice(seed);
            const Rule rule = ruleOf(dice.rule(seed % 2 ? Dice::Family::Margolus : Dice::Family::Particles));
            const World start{recolored(dice.soup(rule), white), rule, Inheritance::Average,
                              dice.between(0, 1)};
            if (!rule.reversed()) {
                VERIFY_FAILS(attempt([&] { return before(start, 1, Engine::Auto); }), "cannot run backwards");
                continue;
            }
            ++reversible;
            const int steps = dice.between(2, 30);
            const Engine engine =
                rule.grid().isUnbounded() && dice.chance(50) ? Engine::HashLife : Engine::Tiles;
            QVERIFY(before(after(start, steps), steps, engine) == start);
            const World earlier =
                reopened(before(start, steps, engine), seed % 4 < 2 ? Format::Rle : Format::Macrocell);
            QCOMPARE(earlier.generation, start.generation - steps);
            QVERIFY(after(earlier, steps, engine) == start);
        }
        QVERIFY(reversible > 2);
    }

    void goingBackPastTheStartLosesNoColors()
    {
        const World start{Soup{Rect::centered(20, 20), 0.4}.cells(), ruleOf(billiards + ":T20,20")};
        Simulation simulation(Moment{start, {}});
        for (const Generation goal : {-1, -2, -9}) {
            QVERIFY(simulation.advanceTo(simulation.beginSeek(goal)));
            COMPARE_CELLS(simulation.world().cells, before(start, -goal, Engine::Tiles).cells);
        }
        QCOMPARE(simulation.takeNews().remarks.size(), 1);
        QVERIFY(simulation.advanceTo(simulation.beginSeek(0)));
        QVERIFY(simulation.world() == start);

        Simulation life(Moment{{cellsOf(glider), Rule()}, {}});
        QCOMPARE(life.beginSeek(-5), 0);
    }

    void aLawsSettingsSpellIt()
    {
        for (unsigned seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            const Rule rule = ruleOf(
                dice.rule(static_cast<Dice::Family>(static_cast<int>(Dice::Family::Margolus) + seed % 5)));
            std::vector<int> values;
            for (const LawSetting &setting : rule.law().settings())
                values.push_back(setting.value);
            QCOMPARE(rule.law().spelledWith(values), rule.law().text);
            values.back() = values.back() ? 0 : 1;
            const Rule changed = ruleOf(rule.law().spelledWith(values) + ":T8,8");
            QVERIFY(changed.law().text != rule.law().text);
            QCOMPARE(changed.law().settings().back().value, values.back());
        }
    }
};

RAINBOW_TEST(TestFamilies, QCoreApplication)
#include "tst_families.moc"
