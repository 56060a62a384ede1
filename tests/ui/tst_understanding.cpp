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

    void theWelcomeShowsOnceAndLeadsToTheLessons()
    {
        for (const bool isFirstStart : {true, false}) {
            Session s(std::nullopt);
            s.window.features().welcome.presentOnce();
            QCOMPARE(s.find<QFrame>("welcome").isVisible(), isFirstStart);
        }
        Session s;
        s.trigger("welcome");
        VERIFY_SAYS(textOf(s, "title"), "Conway's Game of Life");
        s.find<QPushButton>("try-step").click();
        QVERIFY(!s.find<QFrame>("welcome").isVisible() && s.find<QFrame>("lesson").isVisible());
    }

    void theSumStandsBesideItsCellAndGrowsWithTheWindow()
    {
        Session s(threeParents());
        s.trigger("step");
        s.trigger("zoom-32");
        s.key(Qt::Key_W);
        const auto &card = s.find<QFrame>("card");
        int lastSize = 0;
        for (const QSize size : {QSize(1280, 720), QSize(1920, 1080)}) {
            s.window.resize(size);
            s.settle();
            s.mouse(QEvent::MouseMove, {0, 1}, Qt::NoButton);
            QTRY_VERIFY(card.isVisible() && textOf(s, "story").startsWith("Born"));
            const QRect family(s.positionOf({-1, 0}).toPoint(), s.positionOf({1, 1}).toPoint());
            QVERIFY(!card.geometry().intersects(family + (QMargins() + 16)));
            QVERIFY(card.geometry().intersects(family + (QMargins() + 48)));
            const int typeSize = s.find<QLabel>("story").font().pixelSize();
            QVERIFY(typeSize > std::exchange(lastSize, typeSize));
        }
    }

    void anArrowRunsFromEachParent()
    {
        Session s(threeParents());
        s.canvas.navigator().keepFitted(Rect::centered(7, 7));
        s.key(Qt::Key_W);
        s.mouse(QEvent::MouseMove, {0, 1}, Qt::NoButton);
        for (const Point parent : {Point{-1, 0}, Point{0, 0}}) {
            const QPoint onTheWay = QLineF(s.positionOf(parent), s.positionOf({0, 1})).pointAt(0.2).toPoint();
            QTRY_COMPARE(pictureOf(s).pixel(onTheWay) & white, white);
        }
    }

    void fullScreenRefitsAndComesBack()
    {
        Session s({threeParents().cells, ruleOf("B3/S23:T9,9")});
        const Camera before = s.canvas.camera();
        const auto showsEdges = [&s] {
            const QImage picture = pictureOf(s).convertToFormat(QImage::Format_RGB32);
            const auto *pixels = reinterpret_cast<const QRgb *>(picture.constBits());
            return std::count(pixels, pixels + picture.width() * picture.height(), 0xffffb02e) > 0;
        };
        QVERIFY(showsEdges());
        s.key(Qt::Key_F11);
        QVERIFY(s.canvas.camera().zoom().pixels >= 56);
        QVERIFY(s.canvas.camera().visibleCells().contains(s.cells().bounds().grown(2)));
        QVERIFY(!showsEdges());
        s.key(Qt::Key_F11);
        QCOMPARE(s.canvas.camera().zoom(), before.zoom());
        QVERIFY(showsEdges());

        s.key(Qt::Key_F11);
        s.key(Qt::Key_3);
        s.key(Qt::Key_Escape);
        QCOMPARE(s.canvas.camera().zoom().pixels, 32);
    }

    void ancestryOpensOnItsCellAndPlaysUpToIt()
    {
        Session s(threeParents());
        s.document().worker().step(3);
        s.settle();
        const Camera before = s.canvas.camera();
        const Color newborn = colorOf(s.cells().at({0, 1}));
        s.key(Qt::Key_W);
        s.click({0, 1});
        auto &slider = s.find<QSlider>("ancestryGeneration");
        QTRY_VERIFY(slider.isVisible());
        QTRY_VERIFY(s.colorShownAt({0, -1}) != newborn);
        QCOMPARE(s.colorShownAt({0, 1}), newborn);
        QVERIFY(s.canvas.camera().zoom().pixels >= 32);
        QCOMPARE(s.canvas.camera().cellAt(s.canvas.camera().middle()), (Point{0, 1}));

        QStringList agreed;
        connect(&slider, &QSlider::valueChanged, &slider, [&] {
            if (textOf(s, "ancestors").startsWith(textOf(s, "generation") + '.'))
                agreed << textOf(s, "generation").section(' ', 1);
        });
        s.key(Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(agreed.join(' '), "0 1 2 3", 30'000);
        s.key(Qt::Key_Backspace);
        QCOMPARE(textOf(s, "generation"), "Generation 2");
        s.key(Qt::Key_Escape);
        QCOMPARE(textOf(s, "generation"), "Generation 3");
        QCOMPARE(s.canvas.camera().zoom(), before.zoom());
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

    void aSumWithARemainderSaysThatItIsRoundedDown()
    {
        Session s(threeParents());
        s.key(Qt::Key_W);
        s.mouse(QEvent::MouseMove, {0, 1}, Qt::NoButton);
        QTRY_VERIFY(textOf(s, "story").startsWith("It will be born"));
        const auto saysSo = [&s] {
            return std::ranges::any_of(
                s.find<QFrame>("card").findChildren<QLabel *>(), [](const QLabel *label) {
                    return label->isVisible() && label->text().contains("rounded down");
                });
        };
        QVERIFY(!saysSo());
        // The next parents are blue and two of (170, 85, 170), whose reds add up to 340.
        s.trigger("step");
        s.mouse(QEvent::MouseMove, {1, 0}, Qt::NoButton);
        QTRY_VERIFY(saysSo());
    }

    void ancestryScrubsBackAndChangesNothing()
    {
        Session s(threeParents());
        s.document().worker().step(5);
        const World before = s.world();
        const int undoSteps = s.document().undoStack().count();
        QVERIFY(s.colorShownAt({-1, 0}) != red);
        s.key(Qt::Key_W);
        s.click({0, 1});
        auto &slider = s.find<QSlider>("ancestryGeneration");
        QTRY_VERIFY(slider.isVisible());
        slider.triggerAction(QSlider::SliderSingleStepSub);
        VERIFY_SAYS(textOf(s, "ancestors"), "Generation 4. Ancestors: 3.");
        slider.triggerAction(QSlider::SliderToMinimum);
        VERIFY_SAYS(textOf(s, "ancestors"), "Generation 0. Ancestors: 3. The line begins here.");
        QTRY_COMPARE(pictureOf(s).pixel(s.positionOf({-1, 0}).toPoint()) & white, red);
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
        VERIFY_SAYS(ruleOf("R2,C2,S2-3,B3,N#").law().inWords(), "up to 2 cells away");
        QVERIFY(!ruleOf("B4/S34L").law().inWords().contains("1 cells"));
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
