#include "core/library/Lessons.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/support/Reference.h"
#include "tests/ui/support/Session.h"

#include <QApplication>
#include <QColor>
#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QSet>
#include <QSlider>

using namespace rainbow;
using namespace rainbow::test;

namespace {

enum LessonPlace { LifesRule, OneBirth, StillLifes, GlidersColor, TwoInheritances };

/// A claim is tied to its words, so that they cannot change without its test.
const LessonPage &pageThatSays(const QString &words)
{
    for (const Lesson &lesson : lessons()) {
        for (const LessonPage &page : lesson.pages) {
            if (page.text.contains(words))
                return page;
        }
    }
    throw Failure("no page says " + words);
}

World naiveRun(World world, Generation count)
{
    for (Generation step = 0; step < count; ++step)
        world = naiveStep(world);
    return world;
}

Pattern cellsOn(const LessonPage &page, std::size_t view = 0)
{
    return naiveRun(page.worlds.at(view), page.generation).cells;
}

QSet<Color> colorsIn(const Pattern &cells)
{
    QSet<Color> colors;
    for (const PlacedCell &placed : cells.toCells())
        colors << colorOf(placed.cell);
    return colors;
}

bool allLookLike(const Pattern &cells, Color color)
{
    const auto isNear = [](unsigned a, unsigned b) { return std::max(a, b) - std::min(a, b) <= 4; };
    return !cells.isEmpty() && std::ranges::all_of(colorsIn(cells), [&](Color each) {
        return isNear(redOf(each), redOf(color)) && isNear(greenOf(each), greenOf(color)) &&
               isNear(blueOf(each), blueOf(color));
    });
}

bool isPurple(Color color)
{
    return QColor(color).hue() >= 270 && QColor(color).hue() <= 330 && QColor(color).saturation() > 100;
}

void startLesson(Session &s, LessonPlace lesson, int page = 0)
{
    s.window.features().lessons.start(lesson);
    s.settle();
    for (int turn = 0; turn < page; ++turn)
        s.key(Qt::Key_PageDown);
}

/// Empty if no lesson shows.
QString pageText(Session &s)
{
    const auto &label = s.find<QLabel>("lessonText");
    return label.isVisible() ? label.text() : QString();
}

bool showsInEveryView(Session &s, const LessonPage &page)
{
    const QList<Canvas *> canvases = s.workspace.canvases.all();
    if (canvases.size() != std::ssize(page.worlds))
        return false;
    for (qsizetype view = 0; view < canvases.size(); ++view) {
        const World &world = canvases[view]->document().moment().world;
        if (world.generation != page.generation || world.cells != cellsOn(page, view) ||
            !canvases[view]->camera().visibleCells().contains(page.view))
            return false;
    }
    return true;
}

} // namespace

class TestLessons : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.clear(); }

    void eachLessonAsksBeforeItShows()
    {
        QCOMPARE(lessons().size(), 5U);
        for (const Lesson &lesson : lessons()) {
            QVERIFY(!lesson.description.isEmpty() && !lesson.thumbnailWorld.cells.isEmpty());
            QVERIFY(!lesson.pages.back().isQuestion);
            const auto question = std::ranges::find_if(lesson.pages, &LessonPage::isQuestion);
            const auto movement = std::ranges::find_if(lesson.pages, &LessonPage::generation);
            QVERIFY2(question < movement, qPrintable(lesson.name));
            for (const LessonPage &page : lesson.pages)
                QVERIFY2(page.view.contains(cellsOn(page).bounds()), qPrintable(page.text));
        }
    }

    void everyNumberCountsLiveNeighborsAndEverySumIsOfANewborn()
    {
        int checked = 0;
        for (const Lesson &lesson : lessons()) {
            for (const LessonPage &page : lesson.pages) {
                const Pattern cells = cellsOn(page);
                for (const LessonPage::Mark &mark : page.marks) {
                    if (mark.sign.toInt() == 0)
                        continue;
                    const auto isLive = [&cells](Point place) { return cells.at(place) != deadCell; };
                    QCOMPARE(std::ranges::count_if(naiveNeighbors(Rule(), mark.cell), isLive),
                             mark.sign.toInt());
                    ++checked;
                }
                if (page.birth) {
                    QVERIFY(cells.at(*page.birth) != deadCell);
                    QCOMPARE(naiveRun(page.worlds[0], page.generation - 1).cells.at(*page.birth), deadCell);
                }
            }
        }
        QVERIFY(checked > 20);
    }

    void theBlinkerDoesWhatIsSaid()
    {
        const LessonPage &step = pageThatSays("Both ends died, the middle lived on, and two cells were born");
        const Pattern &row = step.worlds[0].cells;
        COMPARE_CELLS(recolored(within(cellsOn(step), row), white), cellsOf("o!", row.bounds().center()));
        QCOMPARE(count(without(cellsOn(step), row)), 2U);
        COMPARE_CELLS(naiveRun(step.worlds[0], 2).cells, row);
        COMPARE_CELLS(cellsOn(pageThatSays("The row comes back, and flips for ever")), row);
    }

    void theOneBirthIsAsSaid()
    {
        const LessonPage &birth = pageThatSays("Purple. It takes the average");
        const Pattern &parents = birth.worlds[0].cells;
        QCOMPARE(colorsIn(parents), (QSet<Color>{red, blue, white}));
        const Point place = pageThatSays("Only this square has exactly 3").marks.at(0).cell;
        COMPARE_CELLS(without(cellsOn(birth), parents), Pattern::fromCells({{place, makeCell(0xaa55aa)}}));
        COMPARE_CELLS(naiveRun(birth.worlds[0], 2).cells, cellsOn(birth));
        COMPARE_CELLS(cellsOn(pageThatSays("Nothing more is born")), cellsOn(birth));
    }

    void twoShapesStayAndTheThirdGlides()
    {
        const LessonPage &first = pageThatSays("A and B. They are still lifes");
        const Pattern &start = first.worlds[0].cells;
        const Pattern still = cropped(start, {0, 0, first.marks.at(2).cell.x - 3, 9});
        const Pattern moving = without(start, still);
        QCOMPARE(count(still), 10U);
        COMPARE_CELLS(within(cellsOn(first), still), still);
        QVERIFY(without(cellsOn(first), still) != moving);
        COMPARE_CELLS(
            cellsOn(pageThatSays("After 4 generations it has its old shape, one square right and one down")),
            overlaid(still, translated(moving, {1, 1})));
        const LessonPage &last = pageThatSays("Five squares right and five down");
        QCOMPARE(last.generation, 20);
        COMPARE_CELLS(cellsOn(last), overlaid(still, translated(moving, {5, 5})));
    }

    void aGlidersRedSpreadsOrIsLost()
    {
        const LessonPage &spread = pageThatSays("All five cells now look the same purple");
        const Pattern tinted = cellsOn(spread);
        const Color color = colorOf(tinted.toCells().front().cell);
        QCOMPARE(spread.generation, 20);
        QVERIFY(count(tinted) == 5 && isPurple(color) && allLookLike(tinted, color));

        const LessonPage &pair = pageThatSays("The left is blue again, and the right is purple");
        const Rect left{0, 0, cellsOn(pair).bounds().center().x, 20};
        const Color itsBlue = colorOf(pair.worlds[0].cells.toCells().at(1).cell);
        QVERIFY(blueOf(itsBlue) == 255 && allLookLike(cropped(cellsOn(pair), left), itsBlue));
        QVERIFY(allLookLike(erased(cellsOn(pair), left), color));
    }

    void twoInheritancesDifferInColorAlone()
    {
        const LessonPage &birth = pageThatSays("Average makes a new colour. Majority gives red");
        QVERIFY(birth.worlds[0].inheritance == Inheritance::Average);
        QVERIFY(birth.worlds[1].inheritance == Inheritance::Majority);
        const QSet<Color> two = colorsIn(birth.worlds[0].cells);
        QVERIFY(!two.contains(colorOf(cellsOn(birth, 0).at({2, 2}))));
        QCOMPARE(QColor(colorOf(cellsOn(birth, 1).at({2, 2}))).hue(), 0);

        const LessonPage &grown = pageThatSays("Average blends, and Majority keeps red and blue");
        COMPARE_CELLS(recolored(cellsOn(grown, 0), white), recolored(cellsOn(grown, 1), white));
        QVERIFY(colorsIn(cellsOn(grown, 0)).size() > 10);
        QCOMPARE(colorsIn(cellsOn(grown, 1)), two);
    }

    void aClickerTurnsEveryPageBothWays()
    {
        Session s;
        const Document &own = s.document();
        s.trigger("welcome");
        s.find<QPushButton>("try-step").click();
        s.settle();
        std::vector<const LessonPage *> pages;
        for (const Lesson &lesson : lessons()) {
            for (const LessonPage &page : lesson.pages)
                pages.push_back(&page);
        }
        for (const LessonPage *page : pages) {
            QCOMPARE(pageText(s), page->text);
            QCOMPARE(s.find<QLabel>("predict").isVisible(), page->isQuestion);
            if (page != pages.back())
                s.key(Qt::Key_PageDown);
        }
        QTRY_VERIFY_WITH_TIMEOUT(s.document().status().generation == pages.back()->generation, 120'000);
        for (const LessonPage *page : std::vector(pages.rbegin(), pages.rend())) {
            QCOMPARE(pageText(s), page->text);
            QTRY_VERIFY2(showsInEveryView(s, *page), qPrintable(page->text));
            s.key(Qt::Key_PageUp);
        }
        QCOMPARE(pageText(s), pages.front()->text);
        QCOMPARE(s.tabs.all().size(), 2);
        QCOMPARE(s.tabs.all().first(), &own);
    }

    void aDrawingKeepsItsTabAndTheLessonGoesOn()
    {
        Session s;
        startLesson(s, OneBirth, 2);
        s.click({0, 0});
        Document &drawn = s.document();
        const World drawing = s.world();
        s.key(Qt::Key_PageDown);
        QVERIFY(showsInEveryView(s, lessons()[OneBirth].pages[3]));
        VERIFY_SAYS(s.remark(), "Your changes stay");

        s.trigger("end-lesson");
        s.tabs.setCurrent(drawn);
        QVERIFY(s.world() == drawing && drawn.isModified());
        s.trigger("undo");
        QCOMPARE(count(s.cells()), 3U);
    }

    void aDrawingInTheSecondViewOutlivesTheLesson()
    {
        Session s;
        startLesson(s, TwoInheritances);
        s.trigger("next-view");
        s.trigger("randomize");
        const QPointer<Document> drawn = &s.document();
        startLesson(s, LifesRule);
        s.trigger("end-lesson");
        QVERIFY(drawn && drawn->isModified());
        QCOMPARE(s.tabs.all().size(), 3);
    }

    void theLastLessonSaysHowToGoOn()
    {
        Session s;
        const int pages = static_cast<int>(lessons()[TwoInheritances].pages.size());
        startLesson(s, TwoInheritances, pages);
        VERIFY_SAYS(s.remark(), "Presets");
        s.key(Qt::Key_F11);
        startLesson(s, TwoInheritances, pages);
        VERIFY_SAYS(s.remark(), "Esc");
        QVERIFY(s.find<QLabel>("toast").isVisible());
    }

    void undoAndStepsDoNotDerailIt()
    {
        Session s;
        startLesson(s, OneBirth, 3);
        QTRY_VERIFY(s.find<QLabel>("story").isVisible());
        s.trigger("undo");
        QCOMPARE(s.document().status().generation, 0);
        QVERIFY(!s.find<QLabel>("story").isVisible());
        s.click({4, 1});
        s.trigger("undo");
        s.trigger("big-step");
        s.trigger("zoom-out");
        s.key(Qt::Key_PageDown);
        QVERIFY(showsInEveryView(s, lessons()[OneBirth].pages[4]));
        QCOMPARE(s.tabs.all().size(), 2);
    }

    void itWaitsBehindAnotherTabAndEndsWithItsOwn()
    {
        Session s;
        startLesson(s, TwoInheritances, 1);
        const QString text = pageText(s);
        Document &first = s.document();
        s.tabs.setCurrent(*s.tabs.all().first());
        s.key(Qt::Key_PageDown);
        QCOMPARE(pageText(s), QString());
        s.tabs.setCurrent(first);
        s.settle();
        QCOMPARE(pageText(s), text);

        s.trigger("close-tab");
        QVERIFY(!s.isAsking() && !s.action("next-page").isEnabled());
        QCOMPARE(pageText(s), QString());
        QCOMPARE(s.tabs.all().size(), 1);
    }

    void quittingKeepsWhatWasDrawnInIt()
    {
        std::unique_ptr<Session> s = launch();
        startLesson(*s, OneBirth);
        s->click({0, 0});
        const World drawing = s->world();
        startLesson(*s, TwoInheritances, 4);
        restart(s, Ending::Quit);
        QCOMPARE(pageText(*s), QString());
        s->tabs.setCurrent(*s->tabs.all().first());
        QVERIFY(s->world() == drawing);
    }

    void itsTypeIsForTheBackOfARoom()
    {
        Session s;
        s.key(Qt::Key_F11);
        s.window.showNormal(); // The test's screen is not a projector's size.
        s.window.resize(1024, 768);
        startLesson(s, OneBirth, 3);
        QTRY_VERIFY(s.find<QLabel>("story").isVisible());
        // A quarter of these can still be read.
        QVERIFY(s.find<QLabel>("lessonText").font().pixelSize() >= 36);
        QVERIFY(s.find<QLabel>("story").font().pixelSize() >= 28);
    }

    void aPageTakesOverFromAncestry()
    {
        Session s;
        startLesson(s, OneBirth, 3);
        s.key(Qt::Key_W);
        s.click({2, 2});
        QTRY_VERIFY(s.find<QSlider>("ancestryGeneration").isVisible());
        QVERIFY(!s.find<QLabel>("story").isVisible());
        s.key(Qt::Key_PageDown);
        QVERIFY(!s.find<QSlider>("ancestryGeneration").isVisible());
        QVERIFY(showsInEveryView(s, lessons()[OneBirth].pages[4]));
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestLessons, QApplication)
#include "tst_lessons.moc"
