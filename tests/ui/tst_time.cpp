#include "core/model/InheritanceKinds.h"
#include "core/model/pattern/PatternBuilder.h"
#include "tests/ui/support/Session.h"
#include "ui/shell/Theme.h"
#include <QPushButton>

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QSlider>
#include <QToolButton>

using namespace rainbow;
using namespace rainbow::test;

namespace {

World smallSoup(const char *rule = "B3/S23")
{
    return {Soup{Rect::centered(50, 40), 0.35}.cells(), ruleOf(rule)};
}

} // namespace

class TestTime : public QObject
{
    Q_OBJECT

private slots:
    void theFirstScreenIsAliveAndFillsTheCanvas()
    {
        Session s;
        s.application.start({});
        QTRY_VERIFY(s.document().status().generation > 3);
        QVERIFY(s.document().status().bounds.grown(8).contains(s.canvas.camera().visibleCells()));
        QVERIFY(!s.cells().uniformColor() && s.document().look().afterImages > 0 &&
                !s.document().isModified());
    }

    void aSlowColorIsNamedAndCanBeDropped()
    {
        // The cells repeat every two generations, and their colours take hundreds to come round. On the rim,
        // they keep `hashlife` away.
        const World world{cellsOf("o$bo!", {-128, 0}), ruleOf("B2/S:T256,256"),
                          inheritanceNamed("drift:1").value()};
        Session s(world);
        const Generation goal = Generation{1} << 40;
        s.document().worker().seek(goal);
        auto &drop = s.find<QPushButton>("dropColor");
        QVERIFY(QTest::qWaitFor([&] { return drop.isVisible(); }, 60'000));
        VERIFY_SAYS(s.find<QLabel>("slowColor").text(), "times slower");
        drop.click();
        QCOMPARE(s.world().generation, goal);
        COMPARE_CELLS(s.cells(), world.cells);
        QVERIFY(!drop.isVisible());
        s.trigger("undo");
        QVERIFY(s.world().inheritance == world.inheritance && !s.cells().isColorless());
    }

    void keysStepForwardAndBackExactly()
    {
        const World start = smallSoup("345/2/4");
        Session s(start);
        s.key(Qt::Key_Space, Qt::ControlModifier);
        s.key(Qt::Key_Space);
        QVERIFY(s.world() == after(start, 65));
        s.key(Qt::Key_Backspace);
        s.key(Qt::Key_Backspace);
        QVERIFY(s.world() == after(start, 63));
        s.key(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(s.world() == start);
        for (int i = 0; i < 4; ++i)
            s.key(Qt::Key_Plus);
        QVERIFY(s.document().speed() == (Speed{0, 4}));
    }

    void bareKeysLeaveTypingAlone()
    {
        Session s(smallSoup());
        s.key(Qt::Key_F6);
        QCOMPARE(s.window.focusWidget()->objectName(), "search");
        s.key(Qt::Key_Space);
        QCOMPARE(s.find<QLineEdit>("search").text(), " ");
        QCOMPARE(s.world().generation, 0);
    }

    void aScrubbedGenerationEqualsTheSameRunStraight()
    {
        applyTheme(Theme::Dark);
        const World start = smallSoup("B36/S23:T64,64");
        Session s(start);
        s.trigger("go-to-generation");
        s.answerWithText("soon");
        VERIFY_SAYS(s.find<QLabel>("problem").text(), "whole number");
        s.answerWithText("3e4");
        auto &slider = s.find<QSlider>("timeline");
        QCOMPARE(slider.maximum(), 30'000);
        QTest::mouseClick(&slider, Qt::LeftButton, {}, slider.rect().center());
        QVERIFY(std::abs(s.world().generation - 15'000) < 500);
        slider.setSliderDown(true);
        for (const int generation : {29'999, 17, 12'345, 400}) {
            slider.setSliderPosition(generation);
            QVERIFY(s.world() == after(start, generation));
        }
        slider.setSliderDown(false);
        s.click({0, 0});
        const World edited = s.world();
        s.document().worker().step(50);
        s.document().worker().seek(399);
        QVERIFY(s.world() == after(start, 399));
        s.document().worker().seek(420);
        QVERIFY(s.world() == after(edited, 20));
    }

    void aLongSeekCanBeCancelled()
    {
        Session s(smallSoup("B2/S:T300,300"));
        s.document().worker().seek(maxGeneration);
        QTRY_VERIFY(s.find<QToolButton>("cancelWork").isVisible());
        s.find<QToolButton>("cancelWork").click();
        const World stopped = s.world();
        QVERIFY(stopped.generation > 0 && stopped == after(smallSoup("B2/S:T300,300"), stopped.generation));
    }

    void drawingDuringASeekEndsIt()
    {
        Session s(smallSoup("B2/S:T300,300"));
        s.document().worker().seek(maxGeneration);
        QTRY_VERIFY(s.document().status().goal && s.document().status().generation > 0);
        s.click({0, 0});
        const World drawn = s.world();
        QTest::qWait(200);
        QVERIFY(s.world() == drawn);
        QCOMPARE(s.find<QLabel>("speed").text(), "Paused");
    }

    void theMemoryCapPausesARunAndKeepsTheWorld()
    {
        Session s(smallSoup("B2/S"), {1, 4 << 20});
        s.document().setSpeed({0, 4});
        s.trigger("run");
        QTRY_VERIFY_WITH_TIMEOUT(s.remark().contains("memory limit"), 60'000);
        const World world = s.world();
        QVERIFY(!s.document().status().isRunning && world == after(smallSoup("B2/S"), world.generation));
        QTest::qWait(10'000); // Longer than any other remark stays.
        QVERIFY(s.find<QLabel>("toast").isVisible());
    }

    void aRunPausesWhileItsWorldCanStillBeSaved()
    {
        constexpr Coord side = 13'440; // Just over nine tenths of the limit.
        PatternBuilder square;
        for (Coord y = 0; y < side; ++y)
            square.setRun({-side / 2, y - side / 2}, side);
        Session s({square.finish(), ruleOf("B3/S012345678:P14000,14000")});
        s.trigger("run");
        QTRY_VERIFY_WITH_TIMEOUT(s.remark().contains("edited and saved"), 120'000);
        const World world = s.world();
        QVERIFY(!s.document().status().isRunning && world.generation > 0);
        QVERIFY(world.cells.population() < Pattern::maxCells);
    }

    void hyperspeedGrowsTheStep()
    {
        Session s({cellsOf(gosperGun), Rule()});
        s.key(Qt::Key_H);
        s.key(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(s.document().status().generation > Generation{1} << 30, 60'000);
        QCOMPARE(s.find<QComboBox>("engine").currentText(), "Automatic: hashlife");
    }

    void aSettledWorldPausesOrReseeds()
    {
        Session s({cellsOf("3o!"), ruleOf("B3/S23:T40,40")});
        const QList<QAction *> responses = s.action("when-settled").menu()->actions();
        responses[1]->trigger();
        s.trigger("run");
        QTRY_VERIFY_WITH_TIMEOUT(!s.document().status().isRunning, 30'000);
        responses[2]->trigger();
        s.trigger("run");
        QTRY_VERIFY_WITH_TIMEOUT(s.document().status().population > 3, 30'000);
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestTime, QApplication)
#include "tst_time.moc"
