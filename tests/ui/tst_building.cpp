#include "core/analysis/Identify.h"
#include "core/choice/EngineChoice.h"
#include "core/formats/Formats.h"
#include "core/formats/io/Disk.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/ui/support/Session.h"
#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QMenu>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

QString clipboard()
{
    return QGuiApplication::clipboard()->text();
}

void stamp(Session &s, const QString &name)
{
    s.key(Qt::Key_F, Qt::ControlModifier);
    QTest::keyClicks(s.window.focusWidget(), name);
    const auto &library = s.find<QAbstractItemView>("library");
    must(QTest::qWaitFor([&] { return library.currentIndex().data() == name; }, 60'000)
             ? Result<>()
             : failure("not found: " + name));
    s.key(Qt::Key_Return, Qt::ControlModifier);
}

/// The live cells that there will be, going by what the ghost shows.
Pattern ghostOf(Session &s)
{
    const Ghost &ghost = s.window.features().placing.ghost;
    must(QTest::qWaitFor([&] { return ghost.changes().has_value(); }, 60'000) ? Result<>()
                                                                              : failure("no ghost"));
    const Ghost::Changes changes = ghost.changes().value();
    const World untouched = after(s.world(), s.find<QSpinBox>("lookAhead").value(), Engine::Auto);
    const Pattern otherwise =
        cropped(liveCellsOf(untouched.cells, untouched.rule), s.canvas.camera().visibleCells());
    must(within(changes.gained, otherwise).isEmpty() ? Result<>()
                                                     : failure("the ghost shows what comes anyway"));
    return recolored(overlaid(without(otherwise, changes.lost), changes.gained), white);
}

void paste(Session &s, const QString &text, Point cell)
{
    QGuiApplication::clipboard()->setText(text);
    s.key(Qt::Key_V, Qt::ControlModifier);
    s.mouse(QEvent::MouseMove, cell, Qt::NoButton);
}

/// The edit's result, which one undo must take back.
Pattern tried(Session &s, const std::function<void()> &edit)
{
    const World before = s.world();
    edit();
    Pattern result = s.cells();
    s.trigger("undo");
    must(s.world() == before ? Result<>() : failure("one undo did not take it back"));
    return result;
}

} // namespace

class TestBuilding : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.clear(); }

    void aGunAndAnEaterAreBuiltByHand()
    {
        Session s;
        stamp(s, "Gosper glider gun");
        s.click({-10, -15});
        stamp(s, "Eater 1");
        for (const Qt::Key key : {Qt::Key_X, Qt::Key_Y, Qt::Key_BraceRight, Qt::Key_BraceRight})
            s.key(key);
        s.mouse(QEvent::MouseMove, {1, 2}, Qt::NoButton);
        // The ghost shows when nothing gets past the eater, and nothing else is left.
        const auto isClean = [&] {
            const Pattern future = ghostOf(s);
            return future.bounds().bottom() == 3 && count(future) <= 36 + 7 + 10;
        };
        for (int nudges = 0; !isClean(); ++nudges) {
            QVERIFY(nudges < 20);
            s.key(Qt::Key_Right);
        }
        const Pattern foreseen = ghostOf(s);
        s.key(Qt::Key_V);
        COMPARE_CELLS(recolored(after(s.world(), 240).cells, white), foreseen);
        s.key(Qt::Key_G, Qt::ControlModifier);
        s.answerWithText("240");
        s.key(Qt::Key_I, Qt::ControlModifier);
        VERIFY_SAYS(s.find<QLabel>("heading").text(), "period 30");

        s.key(Qt::Key_C, Qt::ControlModifier | Qt::AltModifier);
        QVERIFY(clipboard().startsWith("x = ") && !clipboard().contains('#'));
        if (QStandardPaths::findExecutable("bgolly").isEmpty())
            QSKIP("Golly is not installed");
        writeWholeFile(m_home.path("built.rle"), clipboard().toUtf8());
        QCOMPARE(QProcess::execute("bgolly", {"-q", "-q", "-m", "30", "-o", m_home.path("later.rle"),
                                              m_home.path("built.rle")}),
                 0);
        COMPARE_CELLS(must(readPatternFile(m_home.path("later.rle"))).world.cells,
                      movedTo(recolored(s.cells(), white), {}));
    }

    void twoGlidersArePhasedIntoABlock()
    {
        Session s;
        stamp(s, "Glider");
        s.click({-6, 6});
        stamp(s, "Glider");
        s.key(Qt::Key_X);
        s.mouse(QEvent::MouseMove, {4, 0}, Qt::NoButton);
        QVERIFY(!s.window.features().placing.ghost.changes() && !s.find<QWidget>("ghostRow").isVisible());
        s.key(Qt::Key_J);
        s.key(Qt::Key_J, Qt::ShiftModifier);
        QVERIFY(s.find<QWidget>("ghostRow").isVisible());
        const auto isBlock = [&] {
            const Pattern future = ghostOf(s);
            return count(future) == 4 && future.bounds().area() == 4;
        };
        for (int tries = 1; !isBlock(); ++tries) {
            QVERIFY(tries < 80);
            s.key(Qt::Key_J, Qt::ShiftModifier);
            if (tries % 4 == 0) {
                for (int i = 0; i < 4; ++i)
                    s.key(Qt::Key_J);
                s.key(Qt::Key_Down);
            }
        }
        QVERIFY(s.find<QLabel>("phase").isVisible());
        s.key(Qt::Key_V);
        QCOMPARE(count(s.cells()), 10);
        QCOMPARE(must(identify(after(s.world(), 60), nullptr, {})).apgcode, "xs4_33");
    }

    void theGhostIsTheRealRunUnderAnyRule()
    {
        for (unsigned seed = 0; seed < Dice::familyCount; ++seed) {
            Dice dice(seed);
            const Rule rule = ruleOf(dice.rule(static_cast<Dice::Family>(seed)).section(':', 0, 0) +
                                     (seed % 2 ? ":T150,140" : ""));
            Session s({dice.soup(rule), rule, dice.inheritance(rule), seed});
            s.find<QSpinBox>("lookAhead").setValue(7);
            s.window.features().toolbox.beginPaste(recolored(cellsOf(acorn), red));
            s.key(Qt::Key_M, Qt::ShiftModifier);
            s.key(Qt::Key_J);
            const Pattern foreseen = ghostOf(s);
            s.key(Qt::Key_V);
            const Pattern live = liveCellsOf(after(s.world(), 7, Engine::Auto).cells, rule);
            COMPARE_CELLS(foreseen, recolored(cropped(live, s.canvas.camera().visibleCells()), white));
        }
    }

    void aPieceStepsBackThroughItsPeriodOrNotAtAll()
    {
        Session s;
        paste(s, glider, {1, 1});
        for (int i = 0; i < 5; ++i)
            s.key(Qt::Key_J, Qt::ShiftModifier);
        s.key(Qt::Key_V);
        COMPARE_CELLS(after(s.world(), 5).cells, cellsOf(glider));
        paste(s, acorn, {0, 20});
        s.key(Qt::Key_J, Qt::ShiftModifier);
        VERIFY_SAYS(s.remark(), "does not repeat");
    }

    void pasteModes()
    {
        Session s({cellsOf("ABA2.A!"), ruleOf("WireWorld")});
        for (const char *expected : {"2A.A.A!", "2A.A.A!", ".A.A.A!", "AB3.A!"}) {
            const bool isOr = s.window.features().toolbox.piece().mode() == PasteMode::Or;
            const bool isXor = s.window.features().toolbox.piece().mode() == PasteMode::Xor;
            const Pattern result = tried(s, [&] {
                paste(s, "x = 4, y = 1\n2obo!", {2, 0});
                s.click({2, 0});
            });
            COMPARE_CELLS(result, overlaid(cellsOf(expected), cellsOf(isOr || isXor ? "2.A!" : "!")));
            s.key(Qt::Key_M, Qt::ShiftModifier);
        }
    }

    void aMovedSelectionFloatsUntilItIsPutDown()
    {
        const Pattern block = cellsOf("2o$2o!", {10, 0});
        const Pattern ship = recolored(cellsOf(glider), red);
        Session s({overlaid(ship, block), Rule()});
        s.key(Qt::Key_F4);
        s.mouse(QEvent::MouseButtonDblClick, {1, 1});
        s.mouse(QEvent::MouseButtonRelease, {1, 1});
        s.settle();
        QTRY_COMPARE(s.find<QLabel>("selection").text(), "Selected: 3 × 3, population 5");
        COMPARE_CELLS(tried(s,
                            [&] {
                                s.drag({{1, 1}, {11, 1}});
                                s.drag({{11, 1}, {21, 1}});
                                s.key(Qt::Key_Down);
                                s.click({-9, -9});
                            }),
                      overlaid(translated(ship, {20, 1}), block));

        s.key(Qt::Key_Left);
        s.key(Qt::Key_Escape);
        QVERIFY(!s.document().isModified());
        // Whatever needs the cells puts them down first.
        s.key(Qt::Key_Up);
        s.trigger("duplicate-tab");
        s.trigger("previous-tab");
        COMPARE_CELLS(s.cells(), overlaid(translated(ship, {0, -1}), block));
        s.key(Qt::Key_Up);
        s.trigger("step");
        s.trigger("save");
        s.answerWithPath(m_home.path("moved.rle"));
        COMPARE_CELLS(must(readPatternFile(m_home.path("moved.rle"))).world.cells,
                      overlaid(translated(cropped(after({ship, Rule()}, 1).cells, {0, 0, 3, 3}), {0, -2}),
                               overlaid(block, cropped(after({translated(ship, {0, -1}), Rule()}, 1).cells,
                                                       {0, 2, 3, 1}))));
    }

    void aSelectionIsResizedExtendedAndScrolled()
    {
        Session s;
        s.key(Qt::Key_F4);
        s.drag({{0, 0}, {4, 4}});
        s.drag({{5, 2}, {8, 9}});
        QCOMPARE(s.document().selection(), (Rect{0, 0, 8, 5}));
        s.modifiers = Qt::ShiftModifier;
        s.click({-3, 9});
        QCOMPARE(s.document().selection(), (Rect{-3, 0, 11, 10}));
        s.modifiers = {};
        const Coord edge = s.canvas.camera().visibleCells().right();
        s.mouse(QEvent::MouseButtonPress, {20, 20});
        s.mouse(QEvent::MouseMove, {edge + 2, 22});
        QTRY_VERIFY(s.document().selection().right() > edge + 20);
        s.mouse(QEvent::MouseButtonRelease, {edge, 22});
    }

    void fillsAndPartialSteps()
    {
        const Pattern ring = recolored(cellsOf("4o$o2bo$4o!"), red);
        Session s({overlaid(ring, cellsOf("3o!", {10, 0})), ruleOf("B3/S23/3")});
        const Color ink = blue;
        s.workspace.ink.setColor(ink);
        s.key(Qt::Key_Period);
        s.key(Qt::Key_U);
        COMPARE_CELLS(cropped(tried(s,
                                    [&] {
                                        s.click({1, 1});
                                    }),
                              {-5, -5, 12, 12}),
                      overlaid(ring, recolored(cellsOf("2B!", {1, 1}), ink)));
        s.document().setSelection({0, 0, 4, 3});
        COMPARE_CELLS(cropped(tried(s, [&] { s.key(Qt::Key_I, Qt::ShiftModifier); }), {0, 0, 4, 3}),
                      recolored(cellsOf("2B!", {1, 1}), ink));
        COMPARE_CELLS(tried(s, [&] { s.key(Qt::Key_Space, Qt::ShiftModifier); }),
                      overlaid(ring, cellsOf(".A$BAB$.A!", {10, -1})));
        COMPARE_CELLS(tried(s, [&] { s.key(Qt::Key_J); }),
                      overlaid(after({ring, s.world().rule}, 1).cells, cellsOf("3o!", {10, 0})));
        QCOMPARE(s.world().generation, 0);

        s.document().setSelection({12, 0, 3, 2});
        s.trigger("copy");
        s.document().setSelection({0, 10, 7, 3});
        COMPARE_CELLS(cropped(tried(s, [&] { s.trigger("tile"); }), {0, 5, 30, 30}),
                      cellsOf("o2bo2bo2$o2bo2bo!", {0, 10}));
    }

    void aSelectionIsCopiedSavedAndOpenedAlone()
    {
        Session s({recolored(overlaid(cellsOf("2o$2o!"), cellsOf("3o!", {10, 0})), red), Rule()});
        s.trigger("identify");
        auto &census = s.find<QAbstractItemView>("census");
        emit census.clicked(census.model()->index(1, 0));
        s.settle();
        s.trigger("copy-apgcode");
        QCOMPARE(clipboard(), "xs4_33");
        s.trigger("copy-plaintext");
        QCOMPARE(clipboard(), "OO\nOO\n");
        s.trigger("save-selection");
        s.answerWithPath(m_home.path("part.rle"));
        s.mouse(QEvent::MouseButtonPress, {0, 0}, Qt::RightButton);
        s.mouse(QEvent::MouseButtonRelease, {0, 0}, Qt::RightButton);
        QVERIFY(s.find<QMenu>("canvasMenu").isVisible());
        QTest::keyClick(&s.canvas, Qt::Key_H);
        QVERIFY(!s.document().speed().isHyper);
        s.find<QMenu>("canvasMenu").close();
        s.trigger("open-selection");
        QCOMPARE(s.tabs.all().size(), 2);
        COMPARE_CELLS(s.cells(), recolored(cellsOf("2o$2o!"), red));
        QVERIFY(must(readPatternFile(m_home.path("part.rle"))).world == s.world());
    }

    void anyStepAnyNumberAndANewStart()
    {
        Session s({cellsOf(glider), ruleOf("HighLife")});
        QCOMPARE(s.find<QLabel>("rule").text(), "B36/S23");
        s.choose("stepSize", 0);
        s.answerWithText("35328");
        s.trigger("big-step");
        QCOMPARE(s.world().generation, 35'328);
        s.trigger("start-here");
        const World start = s.world();
        s.trigger("step");
        s.trigger("reset");
        QVERIFY(s.world() == start);
        COMPARE_CELLS(tried(s,
                            [&] {
                                s.trigger("set-generation");
                                s.answerWithText("7");
                                QCOMPARE(s.world().generation, 7);
                            }),
                      start.cells);
    }

    void aBookmarkIsSavedWithTheWorld()
    {
        Session s({cellsOf(glider), Rule()});
        s.document().worker().step(400);
        s.trigger("fit");
        const Point place = s.canvas.camera().cellAt(s.canvas.camera().middle());
        s.trigger("add-bookmark");
        s.answerWithText("a, b; & 100%");
        s.trigger("reset");
        s.trigger("save");
        s.answerWithPath(m_home.path("marked.rle"));
        s.trigger("close-tab");
        s.open(m_home.path("marked.rle"));
        QMenu *menu = s.action("bookmarks").menu();
        emit menu->aboutToShow();
        QCOMPARE(menu->actions().last()->text(), "a, b; && 100%");
        menu->actions().last()->trigger();
        QCOMPARE(s.world().generation, 400);
        QCOMPARE(s.canvas.camera().cellAt(s.canvas.camera().middle()), place);
        s.trigger("save-as");
        s.answerWithPath(m_home.path("marked.cells"));
        VERIFY_SAYS(s.question(), "cannot hold the bookmarks");
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestBuilding, QApplication)
#include "tst_building.moc"
