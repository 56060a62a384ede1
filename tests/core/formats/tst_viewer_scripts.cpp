#include "core/formats/Formats.h"
#include "core/formats/ViewerScript.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/support/Worlds.h"
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

/// In a script, ~ stands for a double quote.
QStringList commentsOf(QString script)
{
    return script.replace('~', '"').split('\n');
}

QByteArray post(const QString &script, const QString &pattern = "x = 1, y = 1\nb!")
{
    return ("#C " + commentsOf(script).join("\n#C ") + '\n' + pattern).toUtf8();
}

PatternFile opened(const QString &script, const QString &pattern = "x = 1, y = 1\nb!")
{
    return must(readPattern(post(script, pattern)));
}

PatternFile reopened(const PatternFile &file, Format format = Format::Rle)
{
    return must(readPattern(must(writePattern(format, file))));
}

} // namespace

class TestViewerScripts : public QObject
{
    Q_OBJECT

private slots:
    void aScriptPlacesItsCells()
    {
        const PatternFile file = opened("[[ RLE spark b2o$2o$bo! PASTE spark 0 0 ]]");
        COMPARE_CELLS(file.world.cells, cellsOf(rPentomino));
        QCOMPARE(count(after(file.world, 8).cells), 18);
        QCOMPARE(file.warnings + file.dropped, QStringList());
    }

    void aPasteLandsWhereLifeViewerPutsIt_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QByteArray>("cells");
        QTest::addColumn<QPoint>("corner");
        const auto row = [](const char *script, const char *cells, QPoint corner) {
            QTest::newRow(script) << QString("[[ %1 ]]").arg(script) << QByteArray(cells) << corner;
        };
        row("PASTE 3o$o! 10 20 IDENTITY", "3o$o!", {10, 20});
        row("PASTE 3o$o! 10 20 FLIP", "2bo$3o!", {8, 19});
        row("PASTE 3o$o! 10 20 FLIPX", "3o$2bo!", {8, 20});
        row("PASTE 3o$o! 10 20 FLIPY", "o$3o!", {10, 19});
        row("PASTE 3o$o! 10 20 SWAPXY", "2o$o$o!", {10, 20});
        row("PASTE 3o$o! 10 20 SWAPXYFLIP", "bo$bo$2o!", {9, 18});
        row("PASTE 3o$o! 10 20 RCW", "2o$bo$bo!", {9, 20});
        row("PASTE 3o$o! 10 20 RCCW", "o$o$2o!", {10, 18});
        row("RLE hook 3o$o! 5 0 FLIPX PASTE hook 0 1 RCW", "bo$bo$2o!", {-1, 4});
        row("RLE hook 3o$\no! PASTE hook -1, 2", "3o$o!", {-1, 2});
        row("RLE g bo$2bo$3o! PASTE g[4]", glider, {1, 1});
        row("XOFFSET 3 PASTE o!", "o!", {-3, 0});
        row("PASTET 9 PASTET 0 COLOR PASTE Red PASTE o! XT 2 0 1 0", "ob2o!", {0, 0});
    }

    void aPasteLandsWhereLifeViewerPutsIt()
    {
        QFETCH(QString, script);
        QFETCH(QByteArray, cells);
        QFETCH(QPoint, corner);
        const PatternFile file = opened(script);
        COMPARE_CELLS(file.world.cells, cellsOf(cells.constData(), {corner.x(), corner.y()}));
        QCOMPARE(file.warnings, QStringList());
    }

    /// The four places have neither cell, the world's, the paste's and both, so a mode spells itself.
    void everyModeIsItsTruthTable()
    {
        const QStringList names{"ZERO", "AND",  "0010", "X",    "0100", "Y",    "XOR",  "OR",
                                "NOR",  "XNOR", "NOTY", "1011", "NOTX", "1101", "NAND", "ONE"};
        for (int mode = 0; mode < names.size(); ++mode) {
            const QString bits = QString::number(mode, 2).rightJustified(4, '0');
            const QByteArray expected = bits.toLatin1().replace('0', 'b').replace('1', 'o') + "o!";
            for (const QString &name : {names[mode], bits, QString::number(mode)}) {
                const PatternFile file =
                    opened("[[ PASTEMODE " + name + " PASTE 2b2o! ]]", "x = 5, y = 1\nbob2o!");
                COMPARE_CELLS(file.world.cells, cellsOf(expected.constData()));
            }
        }
    }

    void aPasteKeepsItsStates()
    {
        COMPARE_CELLS(opened("[[ PASTE BAC! 1 0 ]]", "x = 1, y = 1, rule = WireWorld\nC!").world.cells,
                      cellsOf("CBAC!"));
        const QString marked = "x = 2, y = 1, rule = LifeHistory\nCD!";
        COMPARE_CELLS(opened("[[ PASTEMODE COPY PASTE FE! 1 0 ]]", marked).world.cells, cellsOf("CFE!"));
        COMPARE_CELLS(opened("[[ PASTE EFE! ]]", marked).world.cells, cellsOf("CDA!"));
    }

    void pastedCellsAreNeverPastedAgain()
    {
        for (const char *script :
             {"[[ ZOOM 4 PASTEMODE XOR PASTE b2o$2o$bo! PASTE 2o$\n2o! 30 0 X 7 ]]",
              "[[ ZOOM 4 X 7 ]]\n[[ PASTE b2o$2o$bo! ]]", "[[ PASTET EVERY 30 PASTE b2o$2o$bo! ZOOM 4 X 7 ]]",
              "[[ PASTE b2o$2o$bo! XT 9 40 PASTE 3o! 50 50 ZOOM 4 X 7 ]]"}) {
            PatternFile file = opened(script);
            VERIFY_SAYS(file.notes.comments.join(' '), "PASTE b2o$2o$bo!");
            file.world = after(file.world, 8);
            QVERIFY(count(file.world.cells) >= 18);
            for (const Format format : {Format::Rle, Format::Macrocell}) {
                const PatternFile again = reopened(file, format);
                QVERIFY2(again.world == file.world && again.notes == file.notes, script);
            }
            const ViewerScript::View view = ViewerScript::of(file.notes.comments).views[0];
            QVERIFY(view.zoom == 4 && view.x == 7);
        }
    }

    void aWorldThatWeSavedOpensAsItWas()
    {
        const PatternFile saved{{recolored(cellsOf(glider), red), Rule()},
                                {{}, {}, {"[[ PASTEMODE COPY PASTE 3b$3b$3b! ]]"}}};
        const PatternFile file = reopened(saved);
        QVERIFY(file.world == saved.world && file.notes == saved.notes);
        VERIFY_SAYS(file.warnings.join(' '), "saved");
    }

    void whatIsNotCarriedOutIsTold_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("population");
        QTest::addColumn<QString>("warning");
        const auto row = [](const QString &script, int population, const char *warning) {
            QTest::newRow(qPrintable(script.left(50))) << "[[ " + script + " ]]" << population << warning;
        };
        row("PASTE o! PASTET 5 PASTE 3o! 9 9", 1, "later generation");
        row("PASTET EVERY 4 PASTEDELTA 1 1 PASTE 3o!", 3, "later generation");
        row("PASTET EVERY 4 2 PASTE 3o!", 0, "later generation");
        row("RECIPE wait 4 4 PASTET 0 wait PASTE 3o!", 3, "later generation");
        row("PASTE 3o! YT 5 10", 3, "later generation");
        row("RANDOMIZE", 0, "RANDOMIZE");
        row("KILLGLIDERS", 0, "KILLGLIDERS");
        row("RLE soup RANDCELLS 4 4 PASTE soup PASTE o!", 1, "RANDCELLS");
        row("PASTE glider PASTE o!", 1, "glider");
        row("PASTE 2B!", 0, "2B!");
        row("PASTE o! PASTE 9999999999999o!", 0, "limit");
        row("PASTEMODE ONE PASTE 999999b999999$o!", 0, "limit");
        row("RLE b 3o! PASTE b[999999999999]", 0, "limit");
        row(QString("PASTE o!\n").repeated(10'001), 0, "limit");
    }

    void whatIsNotCarriedOutIsTold()
    {
        QFETCH(QString, script);
        QFETCH(int, population);
        QFETCH(QString, warning);
        const PatternFile file = opened(script);
        QCOMPARE(count(file.world.cells), population);
        VERIFY_SAYS(file.warnings.join(' '), warning);
    }

    void aBoundedGridCountsFromItsMiddle()
    {
        const QString script = "[[ LABEL 0 0 8 ~centre~ PASTE 20o! 0 1 ]]";
        const PatternFile file = opened(script, "x = 10, y = 10, rule = B3/S23:T30,30\n2o$2o7$8b2o$8b2o!");
        QCOMPARE(ViewerScript::of(reopened(file).notes.comments).labels.at(0).place, QPointF(0, 0));
        COMPARE_CELLS(cropped(file.world.cells, {-15, 1, 30, 1}), cellsOf("15o!", {0, 1}));
        VERIFY_SAYS(file.warnings.join(' '), "outside");
        QCOMPARE(reopened(file).frame.center(), (Point{0, 0}));
    }

    void aScriptFollowsItsCellsToAnotherGrid()
    {
        const QByteArray text = post("[[ LABEL 4 0 8 ~end~ PASTE o! 4 2 ]]", "x = 5, y = 1\n5o!");
        const PatternFile file = must(readPattern(text, {ruleOf("B3/S23:T20,20")}));
        COMPARE_CELLS(file.world.cells, cellsOf("5o2$4bo!", {-2, 0}));
        QCOMPARE(ViewerScript::of(file.notes.comments).labels.at(0).place, QPointF(2, 0));
    }

    void aPointOfInterestKeepsItsSettings()
    {
        const QString points = "[[ X 1 ZOOM 2 STOP 3 ]]\n[[ POI X 9 Y 9 ZOOM 9 STOP 9 LOOP 9 STEP 9 GPS 9 ]]";
        const ViewerScript script = ViewerScript::of(commentsOf(points + "\n[[ AUTOSTART T 5 X 6 ]]"));
        QVERIFY(script.views[0].x == 1 && !script.views[0].y && script.views[0].zoom == 2);
        QVERIFY(script.stop == 3 && !script.loop && !script.step && !script.stepsPerSecond && script.starts);
        QVERIFY(script.views.at(1).x == 6 && script.views[1].zoom == 2);
        QVERIFY(ViewerScript::of(commentsOf(points + "[[ POI INITIAL X 4 POI X 5 ]]")).views[0].x == 4);
    }

    void anArgumentIsNoCommand()
    {
        for (const char *commands :
             {"LINEAR X", "BEZIER ZOOM", "LINEAR Y 7", "PASTEMODE X", "COLOR T 1 2 3",
              "COLOR GRIDMAJOR 0 0 0", "RANDSEED GRID", "RECIPE STOP 4", "THEME GRID", "X INITIAL",
              "ZOOM STOP", "~one\nX 9 GRID two~", "~never closed ]]\n[[", "~one ]] X 9\ntwo~"}) {
            const ViewerScript script = ViewerScript::of(
                commentsOf(QString("[[ X 1 Y 2 ZOOM 3 STOP 5 %1 TRACKLOOP 4 0 0 ]]").arg(commands)));
            const ViewerScript::View view = script.views.back();
            QVERIFY2(view.x == 1 && view.y == 2 && view.zoom == 3 && view.generation == 0, commands);
            QVERIFY2(script.stop == 5 && script.loop == 40 && !script.showsGrid, commands);
        }
    }

    void aLabelMayGoOverTwoLines()
    {
        const QStringList comments = commentsOf("[[ LABEL 1 2 4 ~one\nSTOP 5~ GRID ]]");
        QCOMPARE(ViewerScript::of(comments).labels.size(), 1);
        QCOMPARE(ViewerScript::of(comments).labels[0].text, "one STOP 5");
        const ViewerScript changed = ViewerScript::of(withLabelChanged(comments, 0, "two", {}));
        QVERIFY(changed.labels.at(0).text == "two" && changed.showsGrid && !changed.stop);
    }

    void labelsHaveLimitsAndLoseNoText()
    {
        const std::vector<std::pair<QString, QString>> cases{
            {"[[ LABEL 0 0 8 ~" + QString(30'000, '@') + "~ ]]", "500"},
            {QString("[[ LABEL 0 0 8 ~a~ ]]\n").repeated(2001) + "end", "labels"},
            {"[[ " + QString("GRID ").repeated(200'000) + "LABEL 0 0 8 ~a~ ]]", "words"}};
        for (const auto &[script, warning] : cases) {
            const PatternFile file = opened(script);
            VERIFY_SAYS(file.warnings.join(' '), warning);
            QVERIFY(ViewerScript::of(file.notes.comments).labels.size() <= 2000);
            QVERIFY(reopened(file).notes.comments == commentsOf(script));
        }
    }
};

RAINBOW_TEST(TestViewerScripts, QCoreApplication)
#include "tst_viewer_scripts.moc"
