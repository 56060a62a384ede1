#include "core/formats/Formats.h"
#include "tests/ui/support/Session.h"
#include "ui/population/PopulationDock.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QSpinBox>

using namespace rainbow;
using namespace rainbow::test;

namespace {

QTabBar &barOf(Session &s)
{
    return s.find<QTabBar>("documents");
}

void browse(Session &s, int row)
{
    auto &library = s.find<QAbstractItemView>("library");
    emit library.activated(library.model()->index(row, 0, library.model()->index(0, 0)));
    s.settle();
}

} // namespace

class TestTabs : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.clear(); }

    void eachTabKeepsItsOwnAndANewOneHasNoneOfIt()
    {
        const World first{cellsOf(rPentomino), ruleOf("B36/S23"), Inheritance::Vivid};
        Session s(first);
        QVERIFY(!barOf(s).isVisible());
        s.trigger("identify");
        s.choose("palettes", 2);
        s.find<QSpinBox>("afterImages").setValue(30);
        s.trigger("step");
        s.trigger("faster");
        s.trigger("follow");
        s.document().setSelection({0, 0, 2, 2});
        const auto seen = [&] {
            return QStringList{s.find<QLineEdit>("ruleText").text(),
                               s.find<QComboBox>("inheritance").currentText(),
                               s.find<QComboBox>("palettes").currentText(),
                               s.find<QSpinBox>("afterImages").text(),
                               s.find<QComboBox>("rate").currentText(),
                               s.find<QLabel>("heading").text(),
                               s.action("undo").text(),
                               s.find<QLabel>("generation").text(),
                               s.window.features().population.readout(),
                               QString::number(s.find<QSlider>("timeline").maximum()),
                               QString::number(s.action("follow").isChecked()),
                               QString::number(s.action("cut").isEnabled())};
        };
        const QStringList own = seen();
        const Zoom zoom = s.canvas.camera().zoom();

        s.key(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(seen(), (QStringList{"B3/S23", "Average", "Prism", "12", "30 a second", "", "&Undo",
                                      "Generation 0", "Peak: 0", "0", "0", "0"}));
        for (int index = 0; index < own.size(); ++index)
            QVERIFY2(own[index] != seen()[index], qPrintable(own[index]));
        s.trigger("zoom-out");
        s.click({1, 1});

        s.key(Qt::Key_Tab, Qt::ControlModifier);
        QCOMPARE(seen(), own);
        QCOMPARE(s.canvas.camera().zoom(), zoom);
        s.trigger("undo");
        COMPARE_CELLS(recolored(s.cells(), white), first.cells);
        s.key(Qt::Key_Tab, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(count(s.cells()), 1);
    }

    void severalFilesOpenInOrderAndOnlyOnce()
    {
        Session s(std::nullopt);
        s.application.start({m_home.fileWith("a.rle", glider), m_home.fileWith("b & c.rle", acorn)});
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(m_home.fileWith("d.rle", "3o!")),
                      QUrl::fromLocalFile(m_home.path("a.rle"))});
        s.drop(data, {});
        QCOMPARE(s.tabNames(), (QStringList{"a.rle", "b && c.rle", "d.rle"}));
        QCOMPARE(s.document().displayName(), "a.rle");
    }

    void tabsAreDraggedClickedAndClosed()
    {
        Session s(std::nullopt);
        s.application.start({m_home.fileWith("a.rle", glider), m_home.fileWith("b.rle", acorn),
                             m_home.fileWith("c.rle", "3o!")});
        s.settle();
        QTabBar &bar = barOf(s);
        const QPoint from = bar.tabRect(0).topLeft() + QPoint(8, 8);
        const QPoint to = from + QPoint(bar.tabRect(1).width(), 0);
        QTest::mousePress(&bar, Qt::LeftButton, {}, from);
        for (const QPoint at : {(from + to) / 2, to})
            QTest::mouseMove(&bar, at);
        QTest::mouseRelease(&bar, Qt::LeftButton, {}, to);
        QCOMPARE(s.tabNames(), (QStringList{"b.rle", "a.rle", "c.rle"}));
        COMPARE_CELLS(s.cells(), cellsOf(glider));

        QTest::mouseClick(&bar, Qt::MiddleButton, {}, bar.tabRect(2).center());
        s.click({7, 7});
        QCOMPARE(s.tabNames(), (QStringList{"b.rle", "• a.rle"}));
        s.key(Qt::Key_W, Qt::ControlModifier);
        s.answer("Discard");
        COMPARE_CELLS(s.cells(), cellsOf(acorn));
        s.trigger("close-tab");
        QVERIFY(s.window.isVisible() && s.cells().isEmpty());
    }

    void browsingReusesOneTabUntilItIsEdited()
    {
        Session s(std::nullopt);
        s.application.start({});
        browse(s, 0);
        s.trigger("step");
        s.window.features().soups.startPreset(2);
        browse(s, 1);
        QCOMPARE(s.tabs.all().size(), 1);

        // The edit has not yet reached the worker when the preset comes.
        s.mouse(QEvent::MouseButtonPress, {9, 9});
        s.window.features().soups.startPreset(2);
        browse(s, 2);
        QCOMPARE(s.tabs.all().size(), 2);
        QVERIFY(s.tabs.all().first()->isModified());
    }

    void aDuplicateHasThePastButNotTheFile()
    {
        Session s(std::nullopt);
        s.open(m_home.fileWith("original.rle", acorn));
        s.trigger("big-step");
        const World original = s.world();
        s.trigger("duplicate-tab");
        QCOMPARE(s.tabNames(), (QStringList{"original.rle", "• original copy"}));
        QVERIFY(s.world() == original && s.document().origin().path.isEmpty());
        s.trigger("reset");
        COMPARE_CELLS(s.cells(), cellsOf(acorn));
        s.trigger("next-tab");
        QVERIFY(s.world() == original);
    }

    void aHiddenTabWaitsAndThenGoesOn()
    {
        const World start{Soup{Rect::centered(60, 60)}.cells(), ruleOf("B2/S:T60,60")};
        Session s(start);
        Document &hidden = s.document();
        s.trigger("run");
        QTRY_VERIFY(hidden.status().generation > 2);
        s.trigger("new");
        const Generation stopped = hidden.status().generation;
        QTest::qWait(300);
        World kept;
        hidden.worker().requestScene(this, [&](const Scene &scene) { kept = scene.world; });
        s.settle();
        QVERIFY(kept == after(start, stopped) && hidden.status().engineName.isEmpty());
        s.trigger("next-tab");
        QTRY_VERIFY(hidden.status().generation > stopped + 2);
    }

    void aLateResultReachesOnlyItsOwnTab()
    {
        Session s({cellsOf(acorn), Rule()});
        s.action("identify").trigger();
        s.trigger("new");
        QCOMPARE(s.find<QLabel>("heading").text(), "");
        s.trigger("next-tab");
        VERIFY_SAYS(s.find<QLabel>("heading").text(), "settles");
    }

    void aHalfTypedRuleStaysWithItsTab()
    {
        Session s;
        s.find<QDockWidget>("rule-dock").raise();
        auto &field = s.find<QLineEdit>("ruleText");
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, "B36/S23");
        s.trigger("new");
        QTest::qWait(600);
        QCOMPARE(s.world().rule.toString(), "B3/S23");
        s.trigger("next-tab");
        QCOMPARE(s.world().rule.toString(), "B36/S23");
    }

    void tabsAndWindowsShareOneMemoryLimit()
    {
        constexpr std::size_t limit = 64 << 20;
        const World large{Soup{Rect::centered(2000, 2000), 0.5}.cells(), Rule()};
        Session s(large, {2, limit});
        QCOMPARE(s.document().resources().memoryBytes, limit);
        s.trigger("new");
        const std::size_t left = s.document().resources().memoryBytes;
        QVERIFY(left < limit && left + large.cells.bytesBeyond({}) < limit + limit / 32);
        s.trigger("new-window");
        QCOMPARE(s.application.windows().size(), 2);
        for (const MainWindow *window : s.application.windows())
            QCOMPARE(window->workspace().current->resources().memoryBytes, left / 2);
    }

    void closingAWindowAsksAboutEveryTab()
    {
        Session s;
        MainWindow &second = s.application.addWindow();
        Tabs &tabs = second.workspace().tabs;
        tabs.open({{cellsOf(glider), Rule()}}, {.title = "First"});
        tabs.open({{cellsOf(acorn), Rule()}}, {.title = "Second"});
        second.close();
        s.answer("Discard");
        VERIFY_SAYS(s.question(), "Second");
        s.answer("Cancel");
        QVERIFY(s.application.windows().size() == 2 && tabs.all().size() == 2);
        second.close();
        VERIFY_SAYS(s.question(), "Also unsaved: Second");
        s.answer("Discard All");
        QCOMPARE(s.application.windows().size(), 1);
        s.trigger("reopen-tab");
        COMPARE_CELLS(s.cells(), cellsOf(acorn));
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestTabs, QApplication)
#include "tst_tabs.moc"
