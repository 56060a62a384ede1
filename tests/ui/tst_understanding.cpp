#include "tests/ui/support/Session.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>
#include <QTextBrowser>

using namespace rainbow;
using namespace rainbow::test;

namespace {

World threeParents()
{
    return {
        Pattern::fromCells({{{-1, 0}, makeCell(red)}, {{0, 0}, makeCell(blue)}, {{1, 0}, makeCell(white)}}),
        Rule()};
}

QImage pictureOf(Session &s)
{
    return s.canvas.viewport()->grab().toImage();
}

QString textOf(Session &s, const char *label)
{
    return s.find<QLabel>(label).text();
}

} // namespace

class TestUnderstanding : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.clear(); }

    void theWelcomeShowsOnceAndLeadsToTheLesson()
    {
        for (const bool isFirstStart : {true, false}) {
            Session s(std::nullopt);
            s.window.features().welcome.presentOnce();
            QCOMPARE(s.find<QFrame>("welcome").isVisible(), isFirstStart);
        }
        Session s;
        s.trigger("welcome");
        s.find<QPushButton>("try-step").click();
        QCOMPARE(count(s.cells()), 3);
        QVERIFY(!s.find<QFrame>("welcome").isVisible() && s.action("forecast").isChecked());
        s.key(Qt::Key_Space);
        QVERIFY(std::ranges::count(s.cells().toCells(), makeCell(rgb(170, 85, 170)), &PlacedCell::cell) == 1);
    }

    void pointingTellsACellsStoryAsTheWorldChanges()
    {
        Session s(threeParents());
        s.key(Qt::Key_W);
        s.mouse(QEvent::MouseMove, {0, 1}, Qt::NoButton);
        QTRY_COMPARE(textOf(s, "story"), "It will be born in generation 1. Parents: 3.");
        s.trigger("step");
        QTRY_COMPARE(textOf(s, "story"), "Born in generation 1. Parents: 3.");
        VERIFY_SAYS(textOf(s, "storyHeading"), "#aa55aa");
        s.trigger("repaint");
        QTRY_VERIFY(textOf(s, "story").contains("from an edit"));
        s.trigger("undo");
        QTRY_VERIFY(textOf(s, "story").startsWith("Born"));
        s.trigger("new");
        QTRY_VERIFY(textOf(s, "story").contains("Live neighbours: 0"));
        QVERIFY(s.find<QLabel>("story").isVisible());
    }

    void ancestryScrubsBackAndChangesNothing()
    {
        Session s(threeParents());
        s.document().worker().step(5);
        const World before = s.world();
        const int undoSteps = s.document().undoStack().count();
        const QImage plain = pictureOf(s);
        s.key(Qt::Key_W);
        s.click({0, 1});
        auto &slider = s.find<QSlider>("ancestryGeneration");
        QTRY_VERIFY(slider.isVisible());
        VERIFY_SAYS(textOf(s, "ancestors"), "Generation 4. Ancestors: 3.");
        slider.triggerAction(QSlider::SliderToMinimum);
        VERIFY_SAYS(textOf(s, "ancestors"), "Generation 0. Ancestors: 3. The line begins here.");
        QTRY_COMPARE(pictureOf(s).pixel(s.positionOf({-1, 0}).toPoint()) & white, red);
        QVERIFY((plain.pixel(s.positionOf({-1, 0}).toPoint()) & white) != red);
        s.trigger("copy-image");
        QCOMPARE(QGuiApplication::clipboard()->image().pixel(s.positionOf({-1, 0}).toPoint()) & white, red);
        QVERIFY(s.world() == before);
        QCOMPARE(s.document().undoStack().count(), undoSteps);

        s.trigger("duplicate-tab");
        QVERIFY(!slider.isVisible() && s.find<QSlider>("timeline").isVisible());
    }

    void theForecastBelongsToItsTab()
    {
        Session s(threeParents());
        const QImage plain = pictureOf(s);
        s.key(Qt::Key_N);
        const QRect birth(s.positionOf({0, 1}).toPoint() - QPoint(40, 40), QSize(80, 80));
        QTRY_VERIFY(pictureOf(s).copy(birth) != plain.copy(birth));
        s.trigger("new");
        QVERIFY(!s.action("forecast").isChecked());
    }

    void aDockKeepsItsPlaceAndGivesUpTheKeys()
    {
        Session s;
        auto &field = s.find<QLineEdit>("ruleText");
        s.find<QDockWidget>("rule-dock").raise();
        s.settle();
        field.setFocus();
        s.find<QDockWidget>("palette-dock").raise();
        QTRY_VERIFY(s.canvas.hasFocus());
        s.trigger("full-screen");
        s.trigger("full-screen");
        QTRY_VERIFY(s.find<QDockWidget>("palette-dock").geometry().intersects(s.window.rect()));
    }

    void theRuleIsSaidInWords()
    {
        Session s({{}, ruleOf("B36/S23")});
        VERIFY_SAYS(textOf(s, "ruleWords"),
                    "A cell is born with 3 or 6 live neighbours. It survives with 2 or 3.");
    }

    void theSlowestSpeedIsOneStepInFiveSeconds()
    {
        Session s;
        for (int i = 0; i < 20; ++i)
            s.key(Qt::Key_Minus);
        QCOMPARE(s.document().speed().stepsPerSecond, 0.2);
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestUnderstanding, QApplication)
#include "tst_understanding.moc"
