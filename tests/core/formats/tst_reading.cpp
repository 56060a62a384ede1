#include "core/formats/Formats.h"
#include "core/formats/io/Compression.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/model/rule/FadingLaw.h"
#include "tests/support/Worlds.h"

#include <QRegularExpression>
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

class TestReading : public QObject
{
    Q_OBJECT

private slots:
    void goodCases_data() { addCases("open"); }

    void goodCases()
    {
        QFETCH(QStringList, row);
        const World world = must(readPatternFile(dataPath("cases/" + row[0]))).world;
        if (world.rule.toString().startsWith("MAP"))
            QVERIFY(world.rule.law().as<LifeLaw>()->table == ruleOf(row[2]).law().as<LifeLaw>()->table);
        else if (row[2] != "-")
            QCOMPARE(world.rule.toString(), row[2]);
        QStringList cells;
        QStringList states;
        for (const PlacedCell &placed : movedTo(world.cells, {}).toCells()) {
            cells << QString("%1,%2").arg(placed.position.x).arg(placed.position.y);
            states << QString::number(stateOf(placed.cell));
        }
        QCOMPARE(cells.join(' '), row[4]);
        const QString corner = QString("%1,%2").arg(world.cells.bounds().x).arg(world.cells.bounds().y);
        if (row[5] != "-" || row[6].contains("lands at "))
            QCOMPARE(corner, row[5] != "-" ? row[5] : row[6].section("lands at ", 1));
        if (row[6].contains("states="))
            QCOMPARE(states.join(','), row[6].section("states=", 1));
    }

    void badCases_data() { addCases("refuse"); }

    void badCases()
    {
        QFETCH(QStringList, row);
        const QMap<QString, QString> causes{
            {"bad-truncated.rle.gz", "cut short"},
            {"bad-checksum.rle.gz", "checksum"},
            {"bad-png.rle", "PNG"},
            {"bad-web-page.rle", "HTML"},
            {"bad-zero-bytes.rle", "empty"},
            {"bad-count-overflow.rle", "line 2: a run count is too large"},
            {"bad-cut-mid-run.rle", "line 2: the file ends in the middle"},
            {"bad-unknown-rule.rle", "MyRule7"},
            {"bad-rule-b9.rle", "count of 9"},

            {"bad-state-too-high.rle", "line 2: state 4"},
            {"bad-larger-than-torus.rle", "7x3 pattern does not fit the 5x5"},
            {"bad-forward-reference.mc", "line 4: node 3 is used before"},
            {"bad-wrong-child-level.mc", "line 4: child node 1 has the wrong size"},
            {"bad-life106-one-number.lif", "line 4: two coordinates"}};
        QVERIFY(causes.contains(row[0]));
        const Result<PatternFile> file = readPatternFile(dataPath("cases/" + row[0]));
        QVERIFY(!file.has_value());
        VERIFY_SAYS(file.error().message, causes[row[0]]);
        VERIFY_SAYS(file.error().message, row[0]);
    }

    void notesSurviveEveryEncoding()
    {
        QCOMPARE(must(readPatternFile(dataPath("cases/ok-utf8-bom.rle"))).notes.author, QString("Zoë Kovač"));
        const PatternFile latin = must(readPatternFile(dataPath("cases/ok-latin1.rle")));
        QCOMPARE(latin.notes.author, QString("Ren\ufffd M\ufffdller"));
        VERIFY_SAYS(latin.warnings.join(' '), "not UTF-8");
        QCOMPARE(latin.dropped.size(), 1);
        QCOMPARE(must(readPatternFile(dataPath("cases/ok-utf16le.rle"))).notes.name, "Acorn");
        QCOMPARE(must(readPatternFile(dataPath("cases/ok-negative-pos.rle"))).world.generation,
                 5'000'000'000);
        VERIFY_SAYS(must(readPatternFile(dataPath("cases/ok-missing-bang.rle"))).warnings.join(' '),
                    "cut short");
    }

    void glidersAsPeoplePasteThem_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("joined by a chat") << QByteArray("x = 3, y = 3, rule = B3/S23 bo$2bo$3o!");
        QTest::newRow("no-break spaces") << QByteArray("\xc2\xa0x\xc2\xa0= 3,\xc2\xa0y = 3\n\xc2\xa0"
                                                       "bo$2bo$\xe2\x80\x8b"
                                                       "3o!");
        QTest::newRow("comment in the body") << QByteArray("x=3,y=3\nbo$\n#C 5o!\n2bo$3o!");
        QTest::newRow("line ends converted twice") << QByteArray(".O\r\r\n..O\r\r\nOOO\r\r\n");
        QTest::newRow("compressed twice") << gzip(gzip("bo$2bo$3o!"));
        QTest::newRow("Life 1.05 with no header") << QByteArray("#P 0 0\n.*\n..*\n***\n\x1a");
        QTest::newRow("spaces for dead cells") << QByteArray(" #\n  #\n###");
        QTest::newRow("an indented picture") << QByteArray("     X\n      X  \n    XXX");
        QTest::newRow("an indented Life 1.05 block") << QByteArray("#Life 1.05\n#P 0,0\n   *\n    *\n  ***");
        QTest::newRow("Xlife pairs") << QByteArray("#R\n1 0\n2 1\n0 2\n1 2\n2 2");
        QTest::newRow("a picture in a fence") << QByteArray("Look:\n```text\n O\n  O\nOOO\n```\nNice.");
        QTest::newRow("a cell list in a fence") << QByteArray("```csv\nx,y\n1,0\n2,1\n0,2\n1,2\n2,2\n```");
        QTest::newRow("quoted") << QByteArray("Earlier:\n> x = 3, y = 3\n> bo$2bo$\n> 3o!\nThanks");
        QTest::newRow("a fence quoted twice") << QByteArray("> > ```\n> > .O\n> > ..O\n> > OOO\n> > ```");
        QTest::newRow("after a quoted question") << QByteArray("> 2o!\nx = 3, y = 3\nbo$2bo$3o!");
        QTest::newRow("a header that goes on")
            << QByteArray("x = 3, y = 3, rule = B3/S23:T20,, h = 0, v = 0\nbo$2bo$3o!");
        QTest::newRow("marks on a rule that cannot have them")
            << QByteArray("x = 3, y = 3, rule = B03/S23Super\nBA$2BI$ACpA!");
    }

    void glidersAsPeoplePasteThem()
    {
        QFETCH(QByteArray, text);
        COMPARE_CELLS(must(readPattern(text)).world.cells, cellsOf(glider));
    }

    void aPostKeepsItsWordsAndTellsOfMorePatterns()
    {
        const PatternFile post =
            must(readPattern("Two:\n```\nx = 1, y = 1\no!\n```\n```\nx = 2, y = 1\n2o!\n```"));
        QCOMPARE(post.notes.comments, (QStringList{"Two:", "x = 2, y = 1", "2o!"}));
        VERIFY_SAYS(post.warnings.join(' '), "more patterns follow");
        QVERIFY(must(readPattern(must(writePattern(Format::Rle, post)))).warnings.isEmpty());
        VERIFY_FAILS(readPattern("Here:\n> x = 3, y = 3\n> bo$2k!"), "line 3");
    }

    void aFenceMayShareALineWithThePattern()
    {
        for (const char *post : {"```x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!```",
                                 "```x = 3, y = 3, rule = B36/S23 bo$2bo$3o!```"}) {
            const PatternFile file = must(readPattern(post));
            QVERIFY(file.world == (World{cellsOf(glider), ruleOf("B36/S23")}));
            QCOMPARE(file.notes.comments, QStringList());
        }
    }

    void oldFormsStateTheirPlaceAndRule()
    {
        QCOMPARE(must(readPattern("3k5h@!\nOO")).world.cells.bounds(), (Rect{-5, -3, 2, 1}));
        const World object = must(readPattern("https://example.org/object/xq4_153/b36s23")).world;
        QCOMPARE(object.rule.toString(), "B36/S23");
        QCOMPARE(count(object.cells), 5);
        VERIFY_SAYS(must(readPattern("x = 1, y = 1, rule = HexLife\no!")).warnings.join(' '), "B3o/S234mp6H");
    }

    void cellListsAsSpreadsheetsSaveThem_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("semicolons") << QByteArray("x;y;color\r\n-3;7;#aa55aa\r\n2;8;#ffffff\r\n");
        QTest::newRow("tabs and case") << QByteArray("X\tY\tColour\n-3\t7\t#AA55AA\n2\t8\t\n");
        QTest::newRow("quotes and order")
            << QByteArray("\"color\",\"y\",\"x\"\n\"#aa55aa\",\"7\",\"-3\"\n\"white\",\"8\",\"2\"");
        QTest::newRow("title and gaps")
            << QByteArray("sep=;\nCells by x and y;;\n;;\n;x;y;color\n;-3;7;aa55aa\n;;;\n\n;2;8;#fff\n");
        QTest::newRow("decimals") << QByteArray("x;y;color\n\xe2\x88\x92"
                                                "3,0;7,00;#aa55aa\n+2.0; 8 ;#ffffff\n");
        QTest::newRow("notes") << QByteArray(
            "x,y,note,color\n-3,7,\"a, \"\"b\"\"\nc\",#aa55aa\n2,8,5\" wide,#ffffff\n");
    }

    void cellListsAsSpreadsheetsSaveThem()
    {
        QFETCH(QByteArray, text);
        COMPARE_CELLS(must(readPattern(text)).world.cells,
                      Pattern::fromCells({{{-3, 7}, makeCell(0xaa55aa)}, {{2, 8}, plainCell}}));
    }

    void exactScientificNumbersAreCoordinates()
    {
        COMPARE_CELLS(must(readPattern("x,y\n-4E+00,1.2000e+01\n")).world.cells, cellsOf("o!", {-4, 12}));
    }

    void gzipThatSwellsGreatlyOpensWhole()
    {
        const QByteArray text = "x = 1, y = 1\no" + QByteArray(20 << 20, ' ') + "bo!";
        COMPARE_CELLS(must(readPattern(gzip(text))).world.cells, cellsOf("obo!"));
    }

    void mistakes_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("prose") << QByteArray("Hello, world.\nA good book.") << "not a pattern";
        QTest::newRow("zip") << QByteArray("PK\x03\x04zzz") << "zip";
        QTest::newRow("symbol") << QByteArray("x = 1, y = 1\nbo$\n2b?o!") << "line 3: unknown symbol “?”";
        QTest::newRow("header only") << QByteArray("x = 3, y = 3\n") << "ends before";
        QTest::newRow("huge run") << QByteArray("x = 1, y = 1\n1000000000000000o!") << "too large";
        QTest::newRow("past the edge")
            << QByteArray("#CXRLE Pos=4611686018427387900,0\nx = 1, y = 1\n9o!") << "2^62";
        QTest::newRow("bad generation")
            << QByteArray("#CXRLE Gen=4.5\nx = 1, y = 1\no!") << "line 1: the generation";
        QTest::newRow("plaintext") << QByteArray("!Name: a\n.O\n.Q\n") << "line 3: unknown symbol “Q”";
        QTest::newRow("thousands") << QByteArray("x;y\n1.000;2\n") << "line 2: “1.000” in column x";
        QTest::newRow("rounded") << QByteArray("x,y\n1.2E+15,2\n") << "line 2: “1.2E+15” in column x";
        QTest::newRow("fraction") << QByteArray("x,y\n1.25e+01,2\n") << "line 2: “1.25e+01” in column x";
        QTest::newRow("colour") << QByteArray("x,y,color\n1,2,#12345\n")
                                << "line 2: “#12345” is not a colour";
        QTest::newRow("colour made a number") << QByteArray("x,y,color\n1,2,255\n") << "not a colour";
        QTest::newRow("twice") << QByteArray("x,y,x\n1,2,3\n") << "two columns";
        QTest::newRow("state") << QByteArray("x,y,state\n1,2,2\n") << "--rule";
        QTest::newRow("apgcode") << QByteArray("yl144_1_16_afb5f3db909e60548f086e22ee3353ac")
                                 << "does not contain";
        QTest::newRow("MCell family") << QByteArray("#MCell 4.20\n#GAME User DLL\n#L A") << "User DLL";
        QTest::newRow("gzip bomb") << gzip(QByteArray(1 << 20, 'b')).repeated(500) << "too large";
    }

    void mistakes()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        VERIFY_FAILS(readPattern(text), cause);
    }

    void marksStayUnlessTheRuleIsReplaced()
    {
        const World marked{
            Pattern::fromCells(
                {{{0, 0}, makeCell(red, 3)}, {{1, 0}, makeCell(green, 2)}, {{2, 0}, makeCell(blue, 6)}}),
            ruleOf("LifeHistory")};
        for (const Format format : {Format::Rle, Format::Macrocell}) {
            const QByteArray text = must(writePattern(format, {marked}));
            QVERIFY(must(readPattern(text)).world == marked);
            const PatternFile plain = must(readPattern(text, {Rule()}));
            COMPARE_CELLS(plain.world.cells, Pattern::fromCells({{{0, 0}, makeCell(red)}}));
            VERIFY_SAYS(plain.dropped.join(' '), "markings of LifeHistory");
            VERIFY_SAYS(plain.warnings.join(' '), "boundary");
            COMPARE_CELLS(must(readPattern(text, {ruleOf("LifeSuper:T9")})).world.cells, marked.cells);
        }
    }

    void anMCellBoardCentersItsLiveCells()
    {
        const World world = must(readPattern("#MCell 4.20\n#BOARD 10x8\n#L 2$3.AC")).world;
        COMPARE_CELLS(world.cells, cellsOf("2o!", {-1, 0}));
    }

    void aReplacedRuleKeepsStatedPositionsAndCentersTheRest()
    {
        const ReadOptions torus{ruleOf("B36/S23:T20,20")};
        COMPARE_CELLS(must(readPattern("x = 3, y = 3, rule = Nonsense\nbo$2bo$3o!", torus)).world.cells,
                      cellsOf(glider, {-1, -1}));
        COMPARE_CELLS(must(readPattern("#CXRLE Pos=5,5\nx = 3, y = 3\nbo$2bo$3o!", torus)).world.cells,
                      cellsOf(glider, {5, 5}));
        VERIFY_FAILS(readPattern("#CXRLE Pos=8,8\nx = 3, y = 3\nbo$2bo$3o!", torus), "does not fit");
    }

private:
    static void addCases(const QString &verdict)
    {
        QTest::addColumn<QStringList>("row");
        for (const QString &line : QString(contentsOf(dataPath("cases/expected.tsv"))).split('\n')) {
            if (const QStringList row = line.split('\t'); row.value(1) == verdict)
                QTest::newRow(qPrintable(row[0])) << row;
        }
    }
};

RAINBOW_TEST(TestReading, QCoreApplication)
#include "tst_reading.moc"
