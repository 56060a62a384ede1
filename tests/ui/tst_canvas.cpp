#include "core/formats/Formats.h"
#include "core/model/pattern/PatternBuilder.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/ui/support/Session.h"

#include <QApplication>
#include <QClipboard>
#include <QSpinBox>

using namespace rainbow;
using namespace rainbow::test;

namespace {

Pattern shapeIn(Session &session)
{
    return recolored(session.cells(), white);
}

void turnWheel(Session &session, QPointF position, int angle, QPoint pixels = {})
{
    QWheelEvent event(position, position, pixels, {0, angle}, {}, {},
                      pixels.isNull() ? Qt::NoScrollPhase : Qt::ScrollUpdate, false);
    QCoreApplication::sendEvent(session.canvas.viewport(), &event);
    session.settle();
}

} // namespace

/// CTest also runs this at scale factors 1.25, 1.5 and 2.
class TestCanvas : public QObject
{
    Q_OBJECT

private slots:
    void aClickDrawsAndAnotherErases()
    {
        Session s;
        s.workspace.ink.setColor(red);
        s.click({3, -2});
        COMPARE_CELLS(s.cells(), patternOf({{3, -2}}, makeCell(red)));
        QCOMPARE(s.find<QLabel>("pointer").text(), "x 3, y -2");
        QCOMPARE(s.find<QLabel>("population").text(), "Population 1");
        s.click({3, -2});
        QVERIFY(s.cells().isEmpty());
    }

    void aFastDragOutAndBackIsOneSolidStep()
    {
        Session s;
        s.drag({{-10, 0}, {10, 0}, {-10, 0}});
        COMPARE_CELLS(shapeIn(s), cellsOf("21o!", {-10, 0}));
        QCOMPARE(s.document().undoStack().count(), 1);
        s.drag({{0, 0}, {20, 0}});
        COMPARE_CELLS(shapeIn(s), cellsOf("10o!", {-10, 0}));
    }

    void farAwayAClickFlipsTheCellUnderThePointer()
    {
        Session s;
        constexpr Point far{-1'000'000'000'000'001, 1'000'000'000'000'003};
        s.trigger("go-to-coordinate");
        s.answerWithText("-1000000000000000, 1000000000000000");
        const QPointF position = s.positionOf(far);
        turnWheel(s, position, -120 * 90);
        QCOMPARE(s.canvas.camera().zoom().level(), Zoom::minLevel);
        QTest::mouseClick(s.canvas.viewport(), Qt::LeftButton);
        VERIFY_SAYS(s.remark(), "Zoom in");
        turnWheel(s, position, 120 * 66);
        QCOMPARE(s.canvas.cellAt(position), far);
        s.click(far);
        COMPARE_CELLS(shapeIn(s), patternOf({far}));
    }

    void cellsAreEvenAndSharpOnTheScreen()
    {
        Session s({cellsOf("obobobobobobobobobo!", {-9, 0}), Rule()});
        s.canvas.navigator().jumpTo({0, 0, 1, 1}, {3, 0});
        s.settle();
        const QImage screen = s.canvas.viewport()->grab().toImage();
        const QPoint start = s.canvas.camera().pixelOf({-9, 0});
        for (int x = -3; x < 60; ++x) {
            for (int y = -1; y < 4; ++y)
                QCOMPARE(screen.pixel(start + QPoint(x, y)) & white,
                         x >= 0 && x / 3 % 2 == 0 && y >= 0 && y < 3 ? white : black);
        }
    }

    void panningAndFitting()
    {
        Session s({cellsOf(glider), Rule()});
        const QPoint before = s.canvas.camera().pixelOf({0, 0});
        s.mouse(QEvent::MouseButtonPress, {0, 0}, Qt::MiddleButton);
        s.mouse(QEvent::MouseMove, {5, 2});
        s.mouse(QEvent::MouseButtonRelease, {0, 0}, Qt::MiddleButton);
        QCOMPARE(s.canvas.camera().pixelOf({0, 0}), before + QPoint(40, 16));
        s.key(Qt::Key_F5);
        s.mouse(QEvent::MouseButtonPress, {0, 0});
        s.mouse(QEvent::MouseButtonRelease, {-5, -2});
        QCOMPARE(s.canvas.camera().pixelOf({0, 0}), before);
        turnWheel(s, {9, 9}, 30, {0, 4000});
        QVERIFY(!s.canvas.camera().visibleCells().contains(Point{}));
        s.key(Qt::Key_F);
        QCOMPARE(s.canvas.camera().cellAt(s.canvas.camera().middle()), (Point{1, 1}));
        s.key(Qt::Key_T);
        s.document().worker().step(4000);
        s.settle();
        QVERIFY(s.canvas.camera().visibleCells().contains(s.cells().bounds()));
    }

    void aSecondButtonOrAResetDoesNotBreakAStroke()
    {
        Session s({cellsOf("3o!", {0, 9}), Rule()});
        s.key(Qt::Key_Space);
        s.mouse(QEvent::MouseButtonPress, {0, 0});
        s.mouse(QEvent::MouseButtonPress, {0, 0}, Qt::RightButton);
        s.mouse(QEvent::MouseMove, {3, 0});
        s.mouse(QEvent::MouseButtonRelease, {3, 0}, Qt::RightButton);
        s.trigger("reset");
        s.mouse(QEvent::MouseButtonRelease, {6, 0});
        COMPARE_CELLS(shapeIn(s), cellsOf("3b4o9$3o!"));
        s.trigger("undo");
        s.trigger("undo");
        COMPARE_CELLS(shapeIn(s), cellsOf("4o8$bo$bo$bo!"));
    }

    void drawingWorksWhileRunning()
    {
        Session s({{}, ruleOf("B/S012345678")});
        s.key(Qt::Key_Return);
        QTRY_VERIFY(s.document().status().generation > 2);
        s.drag({{0, 0}, {4, 4}});
        COMPARE_CELLS(shapeIn(s), cellsOf("o$bo$2bo$3bo$4bo!"));
        QVERIFY(s.document().status().isRunning);
    }

    void eachToolLeavesItsMark_data()
    {
        QTest::addColumn<QByteArray>("expected");
        QTest::newRow("line") << QByteArray("o$b2o$3bo$4b2o$6bo!");
        QTest::newRow("rectangle") << QByteArray("7o$o5bo$o5bo$o5bo$7o!");
        QTest::newRow("ellipse") << QByteArray("b5o$o5bo$o5bo$o5bo$b5o!");
    }

    void eachToolLeavesItsMark()
    {
        QFETCH(QByteArray, expected);
        Session s;
        s.trigger(QTest::currentDataTag());
        s.drag({{0, 0}, {9, 9}, {6, 4}});
        COMPARE_CELLS(shapeIn(s), cellsOf(expected.constData()));
    }

    void brushesPickerAndSymmetry()
    {
        Session s;
        s.workspace.ink.setColor(green);
        s.choose("symmetry", static_cast<int>(Symmetry::FourFold));
        s.click({5, 1});
        COMPARE_CELLS(shapeIn(s), patternOf({{5, 1}, {-1, 5}, {-5, -1}, {1, -5}}));
        s.choose("symmetry", 0);
        s.find<QSpinBox>("brushSize").setValue(5);
        s.workspace.ink.setColor(red);
        s.trigger("recolor");
        s.click({4, 1});
        QCOMPARE(s.cells().at({5, 1}), makeCell(red));
        s.trigger("eraser");
        s.click({0, 4});
        QCOMPARE(count(s.cells()), 3);
        s.key(Qt::Key_F3);
        s.click({1, -5});
        QCOMPARE(s.workspace.ink.chosenColor(), green);
    }

    void hexagonalClicksLandOnTheirCells()
    {
        Session s({{}, ruleOf("B2/S34H")});
        QCOMPARE(s.positionOf({0, 2}).x(), s.positionOf({-1, 0}).x());
        s.click({-7, 5});
        COMPARE_CELLS(shapeIn(s), patternOf({{-7, 5}}));
    }

    void selectionCommands()
    {
        const Pattern block = cellsOf("2o$2o!", {-9, -9});
        Session s({overlaid(cellsOf(glider), block), Rule()});
        s.key(Qt::Key_F4);
        s.drag({{-2, -2}, {5, 5}});
        s.key(Qt::Key_S);
        QCOMPARE(s.document().selection(), (Rect{0, 0, 3, 3}));
        s.drag({{1, 1}, {11, 2}});
        s.key(Qt::Key_V);
        COMPARE_CELLS(s.cells(), overlaid(cellsOf(glider, {10, 1}), block));
        s.trigger("undo");
        QCOMPARE(s.document().selection(), (Rect{0, 0, 3, 3}));
        const auto tries = [&](const char *id) {
            s.trigger(id);
            Pattern result = s.cells();
            s.trigger("undo");
            return result;
        };
        COMPARE_CELLS(tries("rotate-right"), overlaid(cellsOf("o$obo$2o!"), block));
        COMPARE_CELLS(tries("rotate-left"), overlaid(cellsOf("b2o$obo$2bo!"), block));
        COMPARE_CELLS(tries("flip-across"), overlaid(cellsOf("bo$o$3o!"), block));
        COMPARE_CELLS(tries("flip-down"), overlaid(cellsOf("3o$2bo$bo!"), block));
        COMPARE_CELLS(tries("clear-inside"), block);
        COMPARE_CELLS(tries("cut"), block);
        COMPARE_CELLS(tries("clear-outside"), cellsOf(glider));
        COMPARE_CELLS(tries("trace"),
                      overlaid(recolored(cellsOf(glider), s.workspace.ink.colorIn(s.document())),
                               recolored(block, 0x606060)));
        COMPARE_CELLS(mapped(tries("repaint"), [](Cell cell) { return cell == plainCell ? cell : deadCell; }),
                      block);
        s.document().setSelection({0, 0, 40, 40});
        QVERIFY(qAbs(static_cast<int>(count(tries("random-fill"))) - 404) < 120);
        s.key(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(s.document().selection(), (Rect{-9, -9, 12, 12}));
        s.key(Qt::Key_Escape);
        QVERIFY(s.document().selection().isEmpty());
    }

    void cutWhileRunningCopiesWhatItClears()
    {
        const World start{Soup{Rect::centered(300, 300), 0.2}.cells(), ruleOf("B2/S:T300,300")};
        Session s(start);
        s.document().setSpeed({.stepsPerSecond = 0});
        s.document().setSelection({-20, -20, 40, 40});
        std::optional<Change> cut;
        connect(&s.document().worker(), &WorkerHandle::changed, this, [&](const Change &change) {
            if (change.label == "Cut")
                cut = change;
        });
        s.trigger("run");
        QTRY_VERIFY(s.document().status().generation > 5);
        s.trigger("cut");
        QTRY_VERIFY(cut);
        const World copied = must(readPattern(QGuiApplication::clipboard()->text().toUtf8())).world;
        COMPARE_CELLS(overlaid(cut->after.world.cells, copied.cells), cut->before.world.cells);
        QCOMPARE(copied.generation, cut->before.world.generation);
    }

    void theSelectionMovesOnlyWithItsCells()
    {
        Session s({cellsOf("5o$o!", {-2, 8}), ruleOf("B3/S23:P20,20")});
        const Rect place{-2, 8, 5, 2};
        s.document().setSelection(place);
        s.key(Qt::Key_F4);
        s.drag({{0, 8}, {0, 9}});
        s.key(Qt::Key_V);
        VERIFY_SAYS(s.remark(), "does not fit");
        QCOMPARE(s.document().selection(), place);
        s.trigger("rotate-right");
        QCOMPARE(s.document().selection(), place);

        // Keys that come faster than the worker each start from where the last one ended.
        s.drag({{0, 8}, {0, 0}});
        s.action("put-down").trigger();
        for (const char *id : {"rotate-right", "rotate-right", "rotate-right", "clear-inside"})
            s.action(id).trigger();
        QVERIFY(s.cells().isEmpty());
    }

    void aPasteFloatsTurnsAndKeepsItsColors()
    {
        const Pattern colored = painted(cellsOf(glider), Painting::Scatter, Palette::classic(), 2);
        Session({colored, Rule()}).trigger("copy");
        VERIFY_SAYS(QGuiApplication::clipboard()->text(), "rule = B3/S23\nbo$2bo$3o!");
        Session s;
        s.trigger("paste");
        s.key(Qt::Key_Greater);
        QVERIFY(s.cells().isEmpty());
        s.click({11, 1});
        COMPARE_CELLS(s.cells(), translated(turned(colored, colored.bounds(), Turn::Clockwise), {10, 0}));
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestCanvas, QApplication)
#include "tst_canvas.moc"
