#include "core/choice/EngineChoice.h"
#include "core/formats/Formats.h"
#include "core/formats/io/Disk.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/model/rule/TableLaw.h"
#include "tests/support/Worlds.h"
#include "tests/support/Zips.h"
#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

const QByteArray walkerPattern = "x = 1, y = 1, rule = Walker\nA!\n";
const QByteArray squareTable = "@RULE T\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:";

const TableLaw &tableOf(const PatternFile &file)
{
    return *file.world.rule.law().as<TableLaw>();
}

/// The ring is north, east, south and west.
unsigned nextOf(const QByteArray &rule, std::uint8_t own, std::array<std::uint8_t, 4> ring)
{
    return tableOf(must(readPattern(rule)))
        .nextState({0, ring[0], 0, ring[3], own, ring[1], 0, ring[2], 0}, 0);
}

} // namespace

class TestRuleFiles : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        qputenv("XDG_DATA_HOME", path("home").toUtf8());
    }

    void boundVariablesTurnInByteOrder()
    {
        QCOMPARE(nextOf(squareTable + "rotate4\nvar a={1,2}\nvar b={1,2}\n0,a,a,b,b,a", 0, {1, 1, 2, 2}), 2);
        QCOMPARE(nextOf(squareTable + "rotate4\nvar a={1,2}\nvar B={1,2}\n0,a,a,B,B,a", 0, {1, 1, 2, 2}), 1);
        const QByteArray pair = squareTable + "permute\nvar a={1,2}\n0,a,a,0,0,a";
        QCOMPARE(nextOf(pair, 0, {2, 0, 2, 0}), 2);
        QCOMPARE(nextOf(pair, 0, {2, 0, 1, 0}), 0);
    }

    void theFirstLineWinsAndDigitsMayRunTogether()
    {
        QCOMPARE(nextOf(squareTable + "none\n012001 # one\n0 1 2 0 0 2", 0, {1, 2, 0, 0}), 1);
        QCOMPARE(nextOf(squareTable + "none\n012001", 2, {1, 2, 0, 0}), 2);
    }

    void aTreeDescendsNorthWestEastSouth()
    {
        const QByteArray takesWest = "@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=8\n1 0 0\n1 1 "
                                     "1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 5\n5 6 6\n";
        QCOMPARE(nextOf(takesWest, 0, {0, 0, 0, 1}), 1);
        QCOMPARE(nextOf(takesWest, 1, {1, 1, 1, 0}), 0);
    }

    void looksAreRead()
    {
        const PatternFile file = must(readPattern(
            squareTable +
            "none\n@COLORS\n0 0 0 0 0 200 fade\nbad\n0 1 2 3\n@NAMES\n2 two  words\n@LIVE\n2\n"
            "@ICONS\nXPM\n/* c */\n\"2 2 2 1\"\n\"A c #FF0000\"\n\". c #000000\"\n\"A.\"\n\"..\"\n"));
        const std::vector<StateStyle> &styles = tableOf(file).looks.ofState;
        QVERIFY(styles[0].color == 0x010203 && styles[1].color == black && styles[2].color == 200);
        QCOMPARE(styles[2].name, "two words");
        QVERIFY(styles[2].icon.pixel(0, 0) == 0xffff0000 && styles[2].icon.pixel(1, 0) == 0xff000000);
        QCOMPARE(tableOf(file).live, StateSet(0b100));
    }

    void mistakes_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const QByteArray tree = "@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=2\n";
        QTest::newRow("symmetry") << squareTable + "rotate8"
                                  << "line 5: “rotate8” cannot stand here";
        QTest::newRow("short") << squareTable + "none\n\n0,1,2"
                               << "line 7: a transition needs 6";
        QTest::newRow("state") << squareTable + "none\n0,1,2,3,0,0"
                               << "line 6: “3” is neither";
        QTest::newRow("unbound") << squareTable + "none\nvar a={1,2}\n0,1,2,1,0,a"
                                 << "line 7: the new state “a”";
        QTest::newRow("no settings") << QByteArray("@RULE T\n@TABLE\n0,1") << "line 3: a table must begin";
        QTest::newRow("states") << QByteArray("@RULE T\n@TABLE\nn_states:257")
                                << "line 3: a rule has from 2 to 256";
        QTest::newRow("live") << squareTable + "none\n@LIVE\n3"
                              << "line 7: “3” is not a state";
        QTest::newRow("forward") << tree + "2 0 1"
                                 << "line 6: node 0 is used before";
        QTest::newRow("level") << tree + "1 0 0\n3 0 0"
                               << "line 7: node 0 is not one level";
        QTest::newRow("no root") << tree + "1 0 0\n2 0 0"
                                 << "end with one of level 5";
        QTest::newRow("after a pattern") << "x = 1, y = 1, rule = T\nA!\n" + squareTable + "x"
                                         << "line 7: “x”";
        QTest::newRow("birth in empty space") << "x = 1, y = 1, rule = T\nA!\n" + squareTable + "none\n000001"
                                              << "bounded grid";
        QTest::newRow("long") << squareTable + "none\n" + QByteArray("012001\n").repeated(1'000'001)
                              << "at most 1,000,000 transitions";
        QTest::newRow("large") << squareTable + "none\n#" + QByteArray(17 << 20, 'x') << "at most 16 MB";
        QTest::newRow("a script") << zipOf({{"run.lua", "os.exit()"}}) << "never run";
        QTest::newRow("a spreadsheet")
            << zipOf({{"mimetype", "x"}, {"content.xml", "<a/>"}}) << "save it as CSV";
        QTest::newRow("a cut zip") << zipOf({{"a.rle", glider}}).chopped(30) << "cannot be read";
        QTest::newRow("a zip in a zip") << zipOf({{"a.rle", zipOf({{"a.rle", glider}})}}) << "inside another";
        QTest::newRow("a rule that swells")
            << zipOf({{"a.rle", walkerPattern}, {"Walker.rule", QByteArray(17 << 20, ' ')}})
            << "inflates to more than 16 MB";
    }

    void mistakes()
    {
        QLocale::setDefault(QLocale::English);
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        VERIFY_FAILS(readPattern(text), cause);
    }

    void aZipCannotLieAboutItsSize()
    {
        QByteArray zip = zipOf({{"a.rle", glider + QByteArray(70'000, ' ')}});
        zip.replace(QByteArray::fromHex("7a110100"), QByteArray::fromHex("7a000000"));
        VERIFY_FAILS(readPattern(zip), "zip archive");
    }

    void foldersAreSearchedInOrder()
    {
        write("patterns/a.rle", walkerPattern);
        VERIFY_FAILS(readPatternFile(path("patterns/a.rle")),
                     "Walker.rule in " + path("patterns") + ", " + userRuleFolder());
        for (const QString &folder : {userRuleFolder(), path("patterns"), path("given")}) {
            write(folder + "/Walker.rule",
                  QByteArray(walkerRule).replace("It walks <east>.", folder.toUtf8()));
            QCOMPARE(tableOf(must(readPatternFile(path("patterns/a.rle"),
                                                  {.rules = {.folders = {path("given")}}})))
                         .about,
                     folder);
        }
    }

    void aNameNeverLeavesItsFolder()
    {
        write("Walker.rule", walkerRule);
        for (const QString &name : {QString("../Walker"), path("Walker"), QString("..\\Walker")}) {
            write("patterns/a.rle", "x = 1, y = 1, rule = " + name.toUtf8() + "\nA!");
            VERIFY_FAILS(readPatternFile(path("patterns/a.rle")), "unknown rule");
        }
    }

    void looksComeFromOtherFilesAndTravelWithTheWorld()
    {
        write("a.rle", "x = 1, y = 1, rule = Ant-1:T9,9\nA!");
        write("Ant-1.rule", "@RULE Ant-1\n@COLORS\n1 9 9 9");
        write(userRuleFolder() + "/Ant-1.rule", walkerRule);
        write("Ant-shared.rule", "@RULE Ant-shared\n@NAMES\n1 unused\n@ICONS\ncircles");
        const PatternFile file = must(readPatternFile(path("a.rle")));
        init();
        for (const Format format : {Format::Rle, Format::Macrocell}) {
            const PatternFile elsewhere = must(readPattern(must(writePattern(format, file))));
            QVERIFY(elsewhere.world == file.world && elsewhere.dropped.isEmpty() &&
                    elsewhere.notes.isEmpty());
            const StateStyle &style = tableOf(elsewhere).looks.ofState[1];
            QVERIFY(style.color == 0x090909 && style.name == "<b>walker" && !style.icon.isNull());
        }
    }

    void olderTableFilesOpen()
    {
        const QByteArray rule = walkerRule;
        write("Walker.table",
              rule.mid(rule.indexOf("n_states"), rule.indexOf("@COLORS") - rule.indexOf("n_states")));
        write("Walker.colors", "color=1 90 90 90");
        write("a.rle", walkerPattern);
        const PatternFile file = must(readPatternFile(path("a.rle")));
        COMPARE_CELLS(after(file.world, 2).cells, cellsOf("2BA!"));
        QCOMPARE(tableOf(file).looks.ofState[1].color, 0x5a5a5a);
        QVERIFY(must(readPatternFile(path("Walker.table"))).world.rule == file.world.rule);
        write("Walker.table", "n_states:3\nwhat");
        VERIFY_FAILS(readPatternFile(path("a.rle")), "Walker.table: line 2");
    }

    void aRuleMayComeWithItsPatternInAnyWay()
    {
        const QByteArray rule = walkerRule;
        for (const QByteArray &text :
             QByteArrayList{walkerPattern + rule, rule + walkerPattern,
                            "Mine:\n```\n" + rule + "```\nand\n```\n" + walkerPattern + "```",
                            "> " + QByteArray(walkerPattern + rule).replace("\n", "\n> "),
                            QByteArray(walkerPattern + rule).replace("\n", "\r\n"),
                            zipOf({{"a.rle", walkerPattern},
                                   {"deep/Walker.rule", rule},
                                   {"old/b.rle", glider},
                                   {"__MACOSX/._a.rle", "x"},
                                   {"init.lua", "x"}})}) {
            const PatternFile file = must(readPattern(text));
            COMPARE_CELLS(after(file.world, 2).cells, cellsOf("2BA!"));
            QCOMPARE(file.warnings, QStringList());
        }
        QCOMPARE(must(readPattern(rule)).world.rule.toString(), "Walker");
    }

    void aZipOffersItsPatterns()
    {
        write("a.zip", zipOf({{"x/ü one.rle", glider}, {"x/two.cells", "OO"}, {"readme.txt", "Hello"}}));
        QCOMPARE(choicesInBundle(path("a.zip")), (QStringList{"x/two.cells", "x/ü one.rle"}));
        VERIFY_SAYS(must(readPatternFile(path("a.zip"))).warnings.join(' '), "2 patterns");
        COMPARE_CELLS(must(readPatternFile(path("a.zip/x/ü one.rle"))).world.cells, cellsOf(glider));
        VERIFY_FAILS(readPatternFile(path("a.zip/none.rle")), "has no file");
        QCOMPARE(QDir(path("")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"a.zip"});
    }

    void aWorldSavedUnderTheOldB0OpensAndSaysSo()
    {
        const PatternFile old = must(readPatternFile(dataPath("version1/range-b0.rle")));
        QCOMPARE(old.world.cells.toCells().size(), 3);
        QCOMPARE(old.world.cells.uniformColor(), red);
        VERIFY_SAYS(old.warnings.join(' '), "will now run as in Golly");
        const PatternFile again = must(readPattern(must(writePattern(Format::Rle, old))));
        QVERIFY(again.world == old.world && again.warnings.isEmpty());
    }

    void theVersion2SamplesOpenWhole()
    {
        for (const char *name : {"version2/table.rle", "version2/table.mc", "version2/table.png"}) {
            const PatternFile file = must(readPatternFile(dataPath(name)));
            COMPARE_CELLS(after(file.world, 1).cells, recolored(cellsOf("2BA!"), red));
            QVERIFY(file.warnings.isEmpty() && file.dropped.isEmpty());
        }
        QCOMPARE(must(readPatternFile(dataPath("version2/range-b0.rle"))).warnings, QStringList());
    }

    void aSignalCarriesItsColorAndBlendsAtAGate()
    {
        const Pattern gate = Pattern::fromCells({{{0, 0}, makeCell(red, 1)},
                                                 {{0, 2}, makeCell(blue, 1)},
                                                 {{1, 1}, makeCell(green, 3)},
                                                 {{2, 1}, makeCell(green, 3)}});
        for (const Engine engine : {Engine::Cells, Engine::Tiles, Engine::HashLife}) {
            const Pattern later = after({gate, ruleOf("WireWorld")}, 2, engine).cells;
            QVERIFY(later.at({2, 1}) == makeCell(0x7f007f, 1) && later.at({0, 0}) == makeCell(red, 3));
        }
    }

private:
    QString path(const QString &name) const { return QDir(m_folder->path()).absoluteFilePath(name); }

    void write(const QString &name, const QByteArray &bytes) const
    {
        QDir().mkpath(QFileInfo(path(name)).path());
        writeWholeFile(path(name), bytes);
    }

    std::unique_ptr<QTemporaryDir> m_folder;
};

RAINBOW_TEST(TestRuleFiles, QCoreApplication)
#include "tst_rule_files.moc"
