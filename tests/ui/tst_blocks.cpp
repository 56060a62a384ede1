#include "core/model/Soup.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/ui/support/Session.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QStatusBar>
#include <QTableView>

using namespace rainbow;
using namespace rainbow::test;

namespace {

World oneBall()
{
    return {recolored(cellsOf("o!"), red), ruleOf("BBM")};
}

} // namespace

/// Margolus rules and their kin, in the window.
class TestBlocks : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.clear(); }

    void steppingBackGoesPastGenerationZero()
    {
        Session s(oneBall());
        s.trigger("step");
        for (int step = 0; step < 4; ++step)
            s.trigger("step-back");
        QCOMPARE(s.world().generation, -3);
        COMPARE_CELLS(s.cells(), translated(oneBall().cells, {-3, -3}));
        s.trigger("go-to-generation");
        s.answer();
        QCOMPARE(s.world().generation, -3);
        s.trigger("go-to-generation");
        s.answerWithText("-1000");
        QCOMPARE(s.world().generation, -1000);
        COMPARE_CELLS(s.cells(), translated(oneBall().cells, {-1000, -1000}));
    }

    void aRunBackwardsOutlastsAQuitAndStillLeadsToItsStart()
    {
        const World start{Soup{Rect::centered(20, 20), 0.4}.cells(), ruleOf("Critters:T32,32")};
        std::unique_ptr<Session> s = launch();
        s->tabs.open(PatternFile{start}, {});
        s->settle();
        s->trigger("run-backwards");
        QTRY_VERIFY(s->document().status().generation < -3);
        s->trigger("run");
        const World reached = s->world();
        restart(s, Ending::Quit);
        QVERIFY(s->world() == reached);
        s->trigger("go-to-generation");
        s->answerWithText("0");
        QVERIFY(s->world() == start);
    }

    void aRunKeepsItsPaceOnEitherSideOfGenerationZero()
    {
        for (const auto &[from, action] :
             {std::pair("-1000000", "run"), std::pair("1000000", "run-backwards")}) {
            Session s(oneBall());
            s.trigger("go-to-generation");
            s.answerWithText(from);
            const Generation start = QString(from).toLongLong();
            QTRY_COMPARE_WITH_TIMEOUT(s.document().status().generation, start, 120'000);
            s.action(action).trigger();
            QTRY_VERIFY_WITH_TIMEOUT(s.document().status().generation != start, 120'000);
            s.document().worker().pause();
            QVERIFY(std::abs(s.world().generation - start) < 100'000);
        }
    }

    void resetReturnsToGenerationZeroAsItWas()
    {
        const World start{Soup{Rect::centered(20, 20), 0.4}.cells(), ruleOf("Critters:T32,32")};
        Session s(start);
        for (const char *action : {"step-back", "step-back", "step", "reset"})
            s.trigger(action);
        QVERIFY(s.world() == start);
    }

    void underLifeARunBackwardsStopsAtTheStart()
    {
        Session s({cellsOf(glider), Rule()});
        for (int step = 0; step < 3; ++step)
            s.trigger("step");
        s.trigger("run-backwards");
        QTRY_VERIFY(s.document().status().generation == 0 && !s.document().status().isRunning);
        COMPARE_CELLS(s.cells(), cellsOf(glider));
    }

    void theStatusBarSaysWhichWayTimeRuns()
    {
        Session s(oneBall());
        const QLabel &speed = *s.window.statusBar()->findChild<QLabel *>("speed");
        s.action("run-backwards").trigger();
        QTRY_VERIFY(speed.isVisible() && speed.text().contains("backwards"));
        s.trigger("run");
        s.action("run").trigger();
        QTRY_VERIFY(speed.text().endsWith("a second"));
    }

    void theCutsShiftWithEachStep()
    {
        Session s({{}, ruleOf("BBM")});
        const auto picture = [&] { return s.canvas.viewport()->grab().toImage(); };
        const QImage without = picture();
        s.trigger("block-cuts");
        const QImage even = picture();
        s.trigger("step");
        QVERIFY(even != without && picture() != even);
        s.trigger("step");
        QCOMPARE(picture(), even);
        s.trigger("new");
        QVERIFY(!s.action("block-cuts").isEnabled());
    }

    void aTableOfBlocksSaysWhichSideIsWhich()
    {
        Session s({{}, ruleOf("Critters")});
        s.showDock("rule-dock");
        const auto &settings = s.find<QTableView>("lawSettings");
        QVERIFY(settings.horizontalHeader()->isVisible());
        QCOMPARE(settings.model()->headerData(1, Qt::Horizontal), "After");
        s.find<QLineEdit>("ruleText").setFocus();
        s.type("ruleText", "Criters");
        VERIFY_SAYS(s.find<QLabel>("problem").text(), "Critters");
        QVERIFY(s.find<QLabel>("problem").mapTo(&s.window, QPoint()).y() <
                settings.mapTo(&s.window, QPoint()).y());
        s.type("ruleText", "R1/T3/C3/NM:T40,40");
        QVERIFY(settings.isVisible() && !settings.horizontalHeader()->isVisible());
    }

    void aSettingIsChangedInTheDockAsOneUndoStep()
    {
        Session s({{}, ruleOf("R1/T3/C3/NM:T40,40")});
        s.showDock("rule-dock");
        auto &settings = s.find<QTableView>("lawSettings");
        QVERIFY(settings.isVisible());
        settings.model()->setData(settings.model()->index(1, 1), 4, Qt::EditRole);
        QCOMPARE(s.world().rule.toString(), "R1/T4/C3/NM:T40,40");
        s.trigger("undo");
        QCOMPARE(settings.model()->index(1, 1).data(Qt::EditRole), 3);
        s.trigger("new");
        QVERIFY(!settings.isVisible());
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestBlocks, QApplication)
#include "tst_blocks.moc"
