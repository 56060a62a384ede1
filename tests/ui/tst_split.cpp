#include "core/model/pattern/PatternEdits.h"
#include "tests/ui/support/Session.h"
#include "ui/split/DifferenceMarks.h"

#include <QApplication>
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

World colorSoup()
{
    return {Soup{Rect::centered(40, 30), 0.35}.cells(), Rule()};
}

/// With these others, by their titles.
void compareWith(Session &s, const QStringList &inheritances, const QString &rules = {})
{
    s.trigger("compare");
    for (const QString &title : inheritances)
        s.find<QListWidget>("otherInheritances")
            .findItems(title, Qt::MatchExactly)
            .first()
            ->setSelected(true);
    s.find<QLineEdit>("otherRules").setText(rules);
    s.dialog().accept();
    s.window.activateWindow();
    must(QTest::qWaitFor([&] { return s.document().status().isRunning; }, 60'000)
             ? Result<>()
             : failure("the comparison does not run"));
}

QList<Document *> shownIn(const Session &s)
{
    QList<Document *> documents;
    for (const Canvas *canvas : s.workspace.canvases.all())
        documents << &canvas->document();
    return documents;
}

bool areAllAt(const Session &s, Generation generation)
{
    return std::ranges::all_of(shownIn(s), [generation](Document *document) {
        const Status &status = document->status();
        return document->worker().isIdle() && status.generation == generation && !status.isRunning &&
               !status.goal;
    });
}

void clickIn(Session &s, int pane, Point cell)
{
    const Canvas &canvas = *s.workspace.canvases.all().at(pane);
    const QPoint pixel = canvas.camera().pixelOf(cell) + QPoint(2, 2);
    QTest::mouseClick(canvas.viewport(), Qt::LeftButton, {}, pixel / canvas.devicePixelRatio());
    s.settle();
}

} // namespace

class TestSplit : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.clear(); }

    void oneWorldIsShownTwice()
    {
        Session s(World{recolored(cellsOf("3o!", {-1, 0}), red), Rule()});
        s.trigger("two-views");
        Canvas &other = *s.workspace.canvases.all().last();
        other.navigator().jumpTo({0, 0, 1, 1}, {32, 0});
        s.trigger("step");
        QCOMPARE(s.colorShownAt({0, 1}), red);

        // The tool and the keys go to the one that was used last.
        clickIn(s, 1, {3, 3});
        QVERIFY(s.cells().at({3, 3}) && s.colorShownAt({0, 1}) == red);
        s.key(Qt::Key_BracketLeft);
        QVERIFY(s.canvas.camera().zoom().pixels == 8 && other.camera().zoom().pixels < 32);
        const Zoom last = other.camera().zoom();
        s.trigger("one-view");
        QVERIFY(shownIn(s).size() == 1 && s.canvas.camera().zoom() == last);
    }

    void aClosedViewTakesNoMoreFrames()
    {
        Session s(colorSoup());
        s.trigger("two-views");
        const QPointer closed = s.workspace.canvases.all().last();
        View &view = closed->view();
        closed->fit();
        s.action("one-view").trigger();
        // The view goes before its canvas, and the worker may answer between the two.
        QCoreApplication::sendPostedEvents(&view, QEvent::DeferredDelete);
        QVERIFY(closed && !closed->hasView());
        emit s.document().statusChanged();
        s.document().worker().step(3);
        QVERIFY(s.world() == after(colorSoup(), 3));
        QTRY_VERIFY(!closed);
    }

    void aClickChoosesAnotherTabsViewWithoutDrawing()
    {
        Session s(colorSoup());
        Document &first = s.document();
        s.trigger("new");
        Document &second = s.document();
        s.trigger("two-views");
        QCOMPARE(shownIn(s), (QList{&second, &first}));
        clickIn(s, 1, {25, 0});
        QVERIFY(first.isCurrent() && second.isShown() && !first.isModified());

        // Any other tab is shown alone, and the split comes back with either of its own.
        s.trigger("new");
        QVERIFY(shownIn(s).size() == 1 && !first.isShown() && !second.isShown());
        s.trigger("previous-tab");
        QCOMPARE(shownIn(s), (QList{&second, &first}));
        emit s.canvas.parentWidget()->findChild<QComboBox *>()->activated(2);
        s.settle();
        QCOMPARE(shownIn(s), (QList{s.tabs.all()[2], &first}));
        s.trigger("close-tab");
        QCOMPARE(shownIn(s), QList{&first});
    }

    void linkedViewsShareTheCameraAndTheGeneration()
    {
        Session s(colorSoup());
        compareWith(s, {"Vivid", "Majority"}, "B36/S23");
        const QList<Document *> shown = shownIn(s);
        QCOMPARE(s.tabNames().mid(1),
                 (QStringList{"Life · Average", "Life · Vivid", "Life · Majority", "HighLife · Average"}));
        Generation widest = 0;
        const QObject listener;
        connect(shown[0], &Document::statusChanged, &listener, [&] {
            for (const Document *document : shown)
                widest =
                    std::max(widest, std::abs(document->status().generation - shown[0]->status().generation));
        });
        QTRY_VERIFY_WITH_TIMEOUT(s.document().status().generation >= 20, 60'000);
        QVERIFY(widest <= 1);
        s.trigger("run");
        QTRY_VERIFY(areAllAt(s, s.document().status().generation));
        for (const Document *document : shown)
            QVERIFY(document->moment().world ==
                    after(document->moment().history->start, document->status().generation));

        s.document().worker().seek(500);
        QTRY_VERIFY_WITH_TIMEOUT(areAllAt(s, 500), 60'000);
        clickIn(s, 3, {});
        s.trigger("step-back");
        QTRY_VERIFY(areAllAt(s, 499));
        s.trigger("undo");
        QTRY_VERIFY(areAllAt(s, 500));
        s.trigger("reset");
        QTRY_VERIFY(areAllAt(s, 0));
        s.key(Qt::Key_BracketRight);
        s.key(Qt::Key_Left);
        for (const Canvas *canvas : s.workspace.canvases.all()) {
            const Camera &lead = s.workspace.canvas().camera();
            QVERIFY(canvas->camera().zoom() == lead.zoom() && lead.zoom().pixels > 4);
            QCOMPARE(canvas->camera().cellAt(canvas->camera().middle()), lead.cellAt(lead.middle()));
        }
    }

    void linkedViewsGoFlatOutTogetherAndApartOnceUnlinked()
    {
        Session s(colorSoup());
        compareWith(s, {"Tone"});
        s.document().setSpeed({.stepsPerSecond = 0});
        QTRY_VERIFY_WITH_TIMEOUT(s.document().status().generation >= 1000, 120'000);
        s.trigger("run");
        QTRY_VERIFY_WITH_TIMEOUT(areAllAt(s, s.document().status().generation), 60'000);
        const Generation parted = s.document().status().generation;
        s.trigger("link-views");
        s.trigger("run");
        QTRY_VERIFY(s.document().status().generation > parted + 10);
        QCOMPARE(shownIn(s).last()->status().generation, parted);
    }

    void aComparisonEndsWithoutATraceUnlessItHoldsWork()
    {
        Session s(colorSoup());
        Document &original = s.document();
        compareWith(s, {"Vivid", "Quad"});
        s.trigger("run");
        s.workspace.canvases.all().last()->parentWidget()->findChild<QToolButton *>("closePane")->click();
        s.settle();
        QCOMPARE(s.tabs.all().size(), 3);
        // A drag draws at once, where a click would only choose the view.
        QWidget *other = s.workspace.canvases.all().last()->viewport();
        QTest::mousePress(other, Qt::LeftButton, {}, {10, 10});
        QTest::mouseMove(other, {40, 10});
        QTest::mouseRelease(other, Qt::LeftButton, {}, {40, 10});
        clickIn(s, 0, {});
        QCOMPARE(s.action("one-view").text(), "End Comparison");
        s.trigger("one-view");
        QCOMPARE(s.tabNames(), (QStringList{"Untitled", "• Vivid"}));
        QVERIFY(original.isCurrent() && s.world() == colorSoup());
    }

    void differencesAreMarkedAndCounted()
    {
        Session s(World{recolored(cellsOf("2o$2o!"), red), Rule()});
        s.tabs.open(
            {{overlaid(recolored(cellsOf("2o$2o!", {1, 0}), red), recolored(cellsOf("o!", {1, 0}), blue)),
              Rule()}},
            {.title = "Moved", .cellPixels = 8, .isReproducible = true});
        s.trigger("two-views");
        s.trigger("overlay-views");
        QTRY_COMPARE(s.find<QLabel>("difference").text(), "Only in “Moved”: 2");
        const std::array<Point, 4> places{{{2, 0}, {0, 0}, {1, 0}, {1, 1}}};
        for (std::size_t kind = 0; kind < places.size(); ++kind)
            QCOMPARE(s.colorShownAt(places.at(kind)), DifferenceMarks::colors.at(kind));
        s.click({8, 8});
        QTRY_COMPARE(s.find<QLabel>("difference").text(), "Only in “Moved”: 3");
        s.trigger("step");
        QTRY_COMPARE(s.find<QLabel>("difference").text(), "Only in “Moved”: 2");
        s.trigger("overlay-views");
        QCOMPARE(s.colorShownAt({2, 0}), red);
    }

    void aSplitComesBackAfterAQuit()
    {
        std::unique_ptr<Session> s = launch();
        compareWith(*s, {"Majority"});
        QTRY_VERIFY_WITH_TIMEOUT(s->document().status().generation >= 3, 60'000);
        restart(s, Ending::Quit);
        QCOMPARE(shownIn(*s).size(), 2);
        QVERIFY(s->action("link-views").isChecked());
        const Generation generation = s->world().generation;
        s->trigger("step");
        QTRY_VERIFY(areAllAt(*s, generation + 1));
        s->trigger("one-view");
        QCOMPARE(s->tabs.all().size(), 1);
    }

    void aTabMovesToAnotherWindowWithItsUndo()
    {
        Session s(colorSoup());
        s.trigger("new");
        s.click({1, 1});
        Document &moved = s.document();
        s.trigger("two-views");
        s.trigger("move-tab");
        QCOMPARE(s.application.windows().size(), 2);
        MainWindow &other = *s.application.windows().last();
        QCOMPARE(other.workspace().tabs.all(), QList{&moved});
        QVERIFY(s.tabs.all().size() == 1 && shownIn(s).size() == 1 && moved.isShown() && moved.isModified());
        other.findChild<QAction *>("undo")->trigger();
        s.settle();
        QVERIFY(moved.moment().world.cells.isEmpty());

        // A window that has given its last tab away closes.
        QMenu &targets = *other.features().tabs.moveMenu;
        emit targets.aboutToShow();
        targets.actions().last()->trigger();
        s.settle();
        QVERIFY(s.application.windows().size() == 1 && &s.document() == &moved);
        s.trigger("redo");
        QCOMPARE(count(s.cells()), 1);
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestSplit, QApplication)
#include "tst_split.moc"
