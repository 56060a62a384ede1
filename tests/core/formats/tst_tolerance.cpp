#include "core/formats/Formats.h"
#include "core/formats/rules/RuleFile.h"
#include "core/model/rule/NamedRules.h"
#include "tests/support/Worlds.h"
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

const QByteArray looseTable = "@RULE T\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n";
const QByteArray fiveNodes = "1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n";

} // namespace

/// Files that are not well formed, and that Golly opens.
class TestTolerance : public QObject
{
    Q_OBJECT

private slots:
    void theSamplesOpen_data()
    {
        QTest::addColumn<quint64>("first");
        QTest::addColumn<quint64>("later");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char *name, quint64 first, quint64 later, const QString &warning) {
            QTest::newRow(name) << first << later << warning;
        };
        row("dblife-counts.l", 13, 13, {});
        row("table-setting-twice.rle", 1, 89, "line 9: symmetries is set again");
        row("table-stray-bracket.rle", 2, 106, "line 8: “2]” was read as 2");
        row("Colon.rule", 0, 0, "line 6: “birth: one” at the end was ignored");
        row("Semi.rule", 0, 0, "line 6: “2;” was read as 2");
        row("TreeOrder.rule", 0, 0, "line 3: num_neighbors usually comes after num_states");
    }

    void theSamplesOpen()
    {
        QFETCH(QString, warning);
        const PatternFile file =
            must(readPatternFile(dataPath("tolerated/") + '/' + QTest::currentDataTag()));
        QTEST(count(file.world.cells), "first");
        QTEST(count(after(file.world, 8).cells), "later");
        QCOMPARE(file.warnings.size(), warning.isEmpty() ? 0 : 1);
        VERIFY_SAYS(file.warnings.join(' '), warning);
    }

    void aLooseTableRunsAsTheNeatOne_data()
    {
        QTest::addColumn<QByteArray>("text");
        const QByteArray birth = "0,1,0,0,0,2\n";
        const auto with = [](const char *from, const char *to) {
            return QByteArray(looseTable).replace(from, to);
        };
        QTest::newRow("after the states") << with(":3", ":3;") + birth;
        QTest::newRow("signs") << looseTable + "0,+1,0,0,0,2";
        QTest::newRow("letters") << looseTable + "0,1st,0,0,0,2.5";
        QTest::newRow("extra entries") << looseTable + "0,1,0,0,0,2,1";
        QTest::newRow("unbound") << looseTable + "var 2a={0,1}\n0,1,0,0,0,2a";
        QTest::newRow("compact") << looseTable + "010002 note: one";
        QTest::newRow("last symmetry") << with("rotate4", "none") + birth + "symmetries:rotate4";
        QTest::newRow("more states") << with(":3", ":2") + "1,1,1,1,1,1\nn_states:3\n" + birth;
        QTest::newRow("last ring") << with("vonNeumann", "Moore") + "neighborhood:vonNeumann\n" + birth;
    }

    void aLooseTableRunsAsTheNeatOne()
    {
        QFETCH(QByteArray, text);
        const QByteArray seed = "x = 1, y = 1, rule = T\nA!\n";
        const PatternFile file = must(readPattern(seed + text));
        COMPARE_CELLS(after(file.world, 1).cells,
                      cellsOf("bo$3o$bo!", {-1, -1}).repainted([](Point at, Cell) {
                          return makeCell(white, at == Point{} ? 1 : 2);
                      }));
        QCOMPARE(file.world.rule.states(), 3);
        QVERIFY(!file.warnings.isEmpty());
    }

    void aLooseTreeLoads()
    {
        const PatternFile file = must(readPatternFile(dataPath("fuzz-seeds/loose-tree.rule")));
        QCOMPARE(file.warnings.size(), 4);
        VERIFY_SAYS(file.warnings.last(), "more guesses");
    }

    void aBrokenRuleHasItsLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray &text, int line, const char *cause) {
            QTest::newRow(cause) << text << line << QString(cause);
        };
        row(looseTable + "0,1,0,0,0,3;", 6, "“3;” is neither");
        row(looseTable + "0,1,0,0,0,2\nn_states:2", 7, "state 2 does not exist");
        row(looseTable + "0,1,0,0,0,2\nneighborhood:Moore", 7, "cannot change after the first transition");
        row(looseTable + "neighborhood:hexagonal\n0,1,0,0,0,0,0,2", 7, "“rotate4” cannot stand here");
        row(looseTable + "symmetry:none", 6, "expected: n_states");
        row("@RULE T\n@TABLE\nsymmetries:none", 3, "must come before");
        row("@RULE T\n@TREE\nnum_nodes=5\nnum_states=2\n" + fiveNodes, 5, "num_neighbors must stand here");
        row("@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n" + fiveNodes + "num_states=3", 11,
            "cannot change after the first node");
        row("\nHello\n" + looseTable, 2, "begins with @RULE");
        row(QByteArray(looseTable).replace("@RULE T", "@RULE B3/S23"), 1, "cannot be the name");
        row(looseTable + looseTable, 6, "only one @RULE");
        row("@RULE T", 0, "needs a @TABLE");
    }

    void aBrokenRuleHasItsLineAndCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const CheckedRule checked = checkRuleText(text);
        QVERIFY(!checked.law);
        VERIFY_SAYS(checked.mistake, cause);
        QTEST(static_cast<int>(checked.mistakeLine), "line");
    }

    void aNewRulePlaysLife()
    {
        const CheckedRule checked = checkRuleText(newRuleText("Mine"));
        QVERIFY(checked.law && checked.guesses.all().empty());
        COMPARE_CELLS(after({cellsOf(acorn), Rule(checked.law, {})}, 60).cells,
                      after({cellsOf(acorn), Rule()}, 60).cells);
    }

    void dblifeCountsRuns()
    {
        COMPARE_CELLS(must(readPattern("! a\n2k3h@!\n10.2O\n\n.O2.O\n")).world.cells,
                      cellsOf("10b2o2$bo2bo!", {-3, -2}));
        VERIFY_FAILS(readPattern("!\n2O\n2Q\n"), "line 3: unknown symbol “Q”");
        VERIFY_FAILS(readPattern("!\n2O\nO2\n"), "line 3");
    }

    void lifeHasNamesOnOtherNeighborhoods()
    {
        QCOMPARE(ruleOf("LifeHHistory").toString(), "B3/S23HHistory");
        QCOMPARE(ruleOf("lifevsuper:T9,9").toString(), "B3/S23VSuper:T9,9");
        QCOMPARE(ruleOf("LifeH").toString(), "B3/S23H");
    }

    void anUnknownNameSuggestsTheNearest()
    {
        QCOMPARE(nearestRuleName("HihgLife"), "HighLife");
        QCOMPARE(nearestRuleName("HighLfeHistory"), "HighLifeHistory");
        QCOMPARE(nearestRuleName("LifeHistroy"), "LifeHistory");
        QCOMPARE(nearestRuleName("Quasicrystal"), "");
        const ReadOptions options{.rules = {.folders = {dataPath("tolerated")}}};
        VERIFY_FAILS(readPattern("x = 1, y = 1, rule = treeorder\nA!", options), "did you mean “TreeOrder”?");
        VERIFY_FAILS(readPattern(QByteArray("x = 1, y = 1, rule = Wakler\nA!\n") + walkerRule),
                     "did you mean “Walker”?");
    }
};

RAINBOW_TEST(TestTolerance, QCoreApplication)
#include "tst_tolerance.moc"
