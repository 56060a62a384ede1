#include "core/formats/io/Disk.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/support/Pixels.h"
#include "tests/support/Zips.h"
#include "tests/ui/support/Session.h"
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

class TestManyStates : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.clear(); }

    void everyToolDrawsTheChosenState()
    {
        Session s;
        QVERIFY(!s.window.features().states.isVisible());
        s.find<QLineEdit>("ruleText").setFocus();
        s.type("ruleText", "wireworld");
        s.canvas.setFocus();
        QVERIFY(s.window.features().states.isVisible());
        s.choose("state", 2);
        QCOMPARE(s.find<QComboBox>("state").currentText(), "3: wire");
        s.trigger("line");
        s.drag({{0, 0}, {3, 0}});
        s.trigger("pencil");
        s.key(Qt::Key_Period);
        s.click({0, 0});
        COMPARE_CELLS(s.cells(), cellsOf("A3C!"));
        s.click({0, 0});
        s.trigger("picker");
        s.click({1, 0});
        VERIFY_SAYS(s.find<QLabel>("pointer").text(), "3: wire");
        s.document().setSelection({0, 0, 20, 20});
        s.trigger("random-fill");
        QVERIFY(count(s.cells()) > 50 &&
                std::ranges::all_of(s.cells().toCells(), [](const PlacedCell &placed) {
                    return placed.cell == makeCell(white, 3);
                }));
    }

    void stateColorsGiveWayToPaintAndCanBeChosen()
    {
        Session s({cellsOf("A!"), ruleOf("LifeHistory")});
        const auto shown = [&] {
            return colorAt(s.canvas.view().frame().image, s.canvas.camera().pixelOf({}) + QPoint(2, 2));
        };
        QCOMPARE(shown(), green);
        s.workspace.ink.setColor(blue);
        s.trigger("recolor");
        s.click({0, 0});
        QCOMPARE(shown(), blue);
        s.trigger("undo");
        QCOMPARE(shown(), green);
        s.choose("coloring", 1);
        QCOMPARE(shown(), white);
        QVERIFY(s.document().appearance().coloring == Coloring::Inherited);
    }

    void convertingIsOneStepEachWay()
    {
        Session s({recolored(cellsOf(glider), red), ruleOf("B36/S23:T30,30")});
        s.trigger("to-history");
        s.trigger("step");
        const World marked = s.world();
        QVERIFY(marked.rule.toString() == "B36/S23History:T30,30" && count(marked.cells) == 7 &&
                s.document().status().population == 5);
        s.choose("neighborhood", 1);
        QCOMPARE(s.world().rule.toString(), "B36/S23HHistory:T30,30");
        s.trigger("undo");
        s.trigger("to-plain");
        QVERIFY(s.world() == after({recolored(cellsOf(glider), red), ruleOf("B36/S23:T30,30")}, 1));
        s.trigger("undo");
        QVERIFY(s.world() == marked);
    }

    void aPasteOfMarkedCellsIntoLifeKeepsTheLiveOnes()
    {
        Session s;
        QGuiApplication::clipboard()->setText("x = 3, y = 1, rule = LifeHistory\nCBE!");
        s.trigger("paste");
        s.click({1, 0});
        COMPARE_CELLS(s.cells(), cellsOf("obo!"));
    }

    void aPastedRuleServesTheNextPattern()
    {
        Session s;
        QGuiApplication::clipboard()->setText(walkerRule);
        s.trigger("paste");
        QCOMPARE(s.find<QLabel>("ruleDescription").text(), "It walks <east>.");
        QGuiApplication::clipboard()->setText("x = 1, y = 1, rule = Walker\nA!");
        s.trigger("open-clipboard");
        s.find<QLineEdit>("ruleText").setFocus();
        s.type("ruleText", "Walker:T9,9");
        s.trigger("step");
        COMPARE_CELLS(s.cells(), cellsOf("BA!"));
    }

    void aZipAsksWhichPatternAndIsNeverSavedOver()
    {
        const QString path = m_home.path("two.zip");
        const QByteArray zip = zipOf({{"a.rle", glider}, {"b.rle", acorn}});
        writeWholeFile(path, zip);
        Session s;
        s.open(path);

        s.dialog().findChild<QListWidget *>()->setCurrentRow(1);
        s.answer();
        COMPARE_CELLS(s.cells(), cellsOf(acorn));
        QCOMPARE(s.document().displayName(), "b");
        s.trigger("save");
        s.answerWithPath(m_home.path("b.rle"));
        QCOMPARE(contentsOf(path), zip);
    }

    void aViewerScriptSetsTheViewAndStopsTheRun()
    {
        Session s;
        s.workspace.opener.openText(
            QString("#C [[ ZOOM 10 X 5 GPS 60 STEP 7 STOP 40 TRACK 1/4 1/4 AUTOSTART ]]\nx = 3, y = 3\n") +
            glider);
        QTRY_VERIFY(s.document().status().generation == 40 && !s.document().status().isRunning);
        s.settle();
        QCOMPARE(s.canvas.camera().zoom().pixels, 10);
        QCOMPARE(s.canvas.camera().cellAt(s.canvas.camera().middle()), (Point{16, 11}));
        QCOMPARE(s.find<QComboBox>("stepSize").currentText(), "Step size 7");
        s.action("run").trigger();
        QTRY_VERIFY(s.document().status().generation > 40);
    }

    void aLoopGoesRoundUntilAnEdit()
    {
        Session s;
        s.workspace.opener.openText(QString("#C [[ GPS 60 LOOP 5 ]]\nx = 3, y = 3\n") + glider);
        s.settle();
        QList<Generation> seen;
        connect(&s.document(), &Document::statusChanged, &s.window,
                [&] { seen << s.document().status().generation; });
        s.action("run").trigger();
        QTRY_VERIFY(seen.size() > 20);
        QVERIFY(std::ranges::max(seen) <= 5 && !std::ranges::is_sorted(seen));
        s.click({-9, -9});
        QTRY_VERIFY(s.document().status().generation > 5);
        s.document().disconnect(&s.window);
    }

    void labelsAreAddedMovedHiddenAndUndone()
    {
        Session s;

        s.trigger("edit-labels");
        s.click({2, 3});
        s.answerWithText("<b>gun");
        s.drag({{2, 3}, {6, 1}});
        QCOMPARE(s.document().labels().at(0).place, QPointF(6, 1));
        QVERIFY(s.document().isModified() && s.cells().isEmpty());
        s.trigger("undo");
        QCOMPARE(s.document().labels().at(0).place, QPointF(2, 3));
        s.trigger("copy-image");
        const QImage labelled = QGuiApplication::clipboard()->image();
        s.trigger("labels");
        s.trigger("copy-image");
        QVERIFY(distance(QGuiApplication::clipboard()->image(), labelled) > 100 &&
                !s.action("edit-labels").isChecked());
        s.trigger("edit-labels");
        s.click({2, 3});
        s.answerWithText("");
        QVERIFY(s.document().notes().isEmpty());
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestManyStates, QApplication)
#include "tst_many_states.moc"
