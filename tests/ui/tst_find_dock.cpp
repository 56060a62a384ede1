#include "core/analysis/Identify.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/ui/support/Session.h"
#include "ui/finding/FindForm.h"

#include <QClipboard>
#include <QDockWidget>
#include <QPlainTextEdit>

using namespace rainbow;
using namespace rainbow::test;

namespace {

constexpr auto hive = "b2o$o2bo$b2o!";
enum KindRow { ParentRow, OscillatorRow, ShipRow, StillRow, CollisionRow };

QString statusOf(Session &s)
{
    return s.find<QLabel>("findStatus").text();
}

void press(Session &s, const char *button)
{
    s.find<QAbstractButton>(button).click();
    s.settle();
}

bool findsUntil(Session &s, const QString &words)
{
    press(s, "startFinding");
    return QTest::qWaitFor([&] { return statusOf(s).contains(words); }, 120'000);
}

} // namespace

class TestFindDock : public QObject
{
    Q_OBJECT

    Home m_home;

private slots:
    void init() { m_home.clear(); }

    void aParentIsPutDownAndBecomesTheSelection()
    {
        Session s({cellsOf(hive), Rule()});
        s.document().setSelection({-1, -1, 6, 5});
        s.trigger("find-pattern");
        QVERIFY(findsUntil(s, "No smaller one fits"));
        QCOMPARE(s.find<QListView>("finds").model()->index(0, 0).data(), "Population 6");
        press(s, "placeFind");
        s.click({20, 0});
        s.trigger("step");
        COMPARE_CELLS(movedTo(erased(s.cells(), {-1, -1, 6, 5}), {}), cellsOf(hive));
    }

    void anOscillatorIsFoundAroundPinsAndMapped()
    {
        Session s;
        s.trigger("find-pattern");
        s.choose("findKind", OscillatorRow);
        s.find<QSpinBox>("findPeriod").setValue(2);
        s.document().setSelection({0, 0, 3, 3});
        press(s, "pinCells");
        s.click({0, 1});
        QVERIFY(s.cells().isEmpty());
        QVERIFY(findsUntil(s, "Found an oscillator"));
        press(s, "findNext");
        QTRY_VERIFY(statusOf(s).contains("no others"));
        press(s, "placeFind");
        s.click({1, 1});
        COMPARE_CELLS(recolored(s.cells(), white), cellsOf("3o!", {0, 1}));

        s.trigger("identify");
        press(s, "periodMap");
        s.document().setSelection({});
        QCOMPARE(s.colorShownAt({1, 0}), 0xe69f00U);
        s.click({9, 9});
        QVERIFY(s.colorShownAt({1, 0}) != 0xe69f00U);
        QVERIFY(s.find<QDockWidget>("census-dock").findChild<QLabel *>("problem")->isVisible());
    }

    void aStoppedSearchClaimsNothingAndGoesOn()
    {
        Session s;
        s.trigger("find-pattern");
        s.choose("findKind", OscillatorRow);
        s.find<QSpinBox>("findPeriod").setValue(19);
        QVERIFY(findsUntil(s, "Looking"));
        QCOMPARE(s.document().selection().width, 13);
        s.trigger("new");
        press(s, "startFinding");
        VERIFY_SAYS(statusOf(s), "Not found in time");
        press(s, "findNext");
        VERIFY_SAYS(statusOf(s), "Looking");
    }

    void theKeysAloneFindAGlider()
    {
        Session s;
        s.trigger("find-pattern");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(s.window.focusWidget(), key);
        QTRY_VERIFY_WITH_TIMEOUT(statusOf(s).contains("Found a spaceship"), 120'000);
        QVERIFY(!s.document().status().isRunning);
    }

    void everyFieldHasRoomWhateverWasAskedBefore()
    {
        Session s;
        s.trigger("find-pattern");
        const auto &form = *s.window.findChild<FindForm *>();
        for (int change = 0; change < 50; ++change) {
            s.choose("findKind", change % 2 ? change / 10 : change / 2 % 5);
            QTest::qWait(1);
            for (const QWidget *field : form.findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
                const bool hasRoom = field->height() >= 10 && form.rect().contains(field->geometry());
                QVERIFY2(field->isHidden() || hasRoom, qPrintable(field->objectName()));
            }
        }
    }

    void aSearchCanAlwaysBeStoppedAndARefusalKeepsTheAnswers()
    {
        Session s;
        s.trigger("find-pattern");
        s.choose("findKind", OscillatorRow);
        s.find<QSpinBox>("findPeriod").setValue(2);
        s.document().setSelection({0, 0, 3, 3});
        QVERIFY(findsUntil(s, "Found an oscillator"));
        s.choose("findKind", ShipRow);
        s.find<QSpinBox>("findRight").setValue(0);
        s.find<QSpinBox>("findDown").setValue(0);
        QVERIFY(findsUntil(s, "must move"));
        QCOMPARE(s.find<QListView>("finds").model()->rowCount(), 1);

        s.choose("findKind", OscillatorRow);
        s.find<QSpinBox>("findPeriod").setValue(19);
        s.document().setSelection({0, 0, 13, 13});
        QVERIFY(findsUntil(s, "Looking"));
        s.choose("findKind", ShipRow);
        QCOMPARE(s.find<QAbstractButton>("startFinding").text(), "Stop");
        QTest::keyClick(&s.find<QAbstractButton>("startFinding"), Qt::Key_Escape);
        QCOMPARE(s.find<QAbstractButton>("startFinding").text(), "Find");
    }

    void aWordArrivesCleanAndStopsAfterAQuit()
    {
        std::unique_ptr<Session> s = launch();
        s->trigger("chaos");
        s->find<QPlainTextEdit>("words").setPlainText(".");
        s->find<QSpinBox>("textHeight").setValue(s->find<QSpinBox>("textHeight").minimum());
        s->dialog().accept();
        QTRY_VERIFY_WITH_TIMEOUT(s->document().speed().stopAt, 120'000);
        const Generation arrival = s->document().speed().stopAt.value_or(0);
        QCOMPARE(s->document().look().afterImages, 0);
        restart(s, Ending::Quit);
        QCOMPARE(s->document().speed().stopAt.value_or(0), arrival);

        s->document().worker().seek(arrival);
        s->settle();
        s->trigger("export-animation");
        QTRY_VERIFY(s->isAsking());
        QCOMPARE(s->world().generation, 0);
    }

    void aGalleryOutlivesTheTabsThatItOpens()
    {
        Session s;
        s.trigger("find-pattern");
        s.choose("findKind", CollisionRow);
        QVERIFY(findsUntil(s, "Those are all"));
        auto &list = s.find<QListView>("finds");
        list.setCurrentIndex(
            list.model()
                ->match(list.model()->index(0, 0), Qt::DisplayRole, "Pond", 1, Qt::MatchExactly)
                .first());
        press(s, "openFind");
        QCOMPARE(count(after(s.world(), 200).cells), 8U);
        QVERIFY(s.document().isModified() && list.model()->rowCount() > 20);
    }

    void anAnswerIsNotPlacedUnderAnotherRule()
    {
        Session s({cellsOf("3o!"), Rule()});
        s.trigger("find-pattern");
        s.choose("findKind", StillRow);
        QVERIFY(findsUntil(s, "No smaller one fits"));
        s.document().edit(edits::setRule(ruleOf("B2/S")));
        s.settle();
        press(s, "placeFind");
        QVERIFY(s.tabs.all().size() == 2 && s.world().rule == Rule());
    }

    void theVerdictIsCopiedAndItsRulesAdopted()
    {
        Session s({cellsOf(glider), ruleOf("B3/S23:T30,30")});
        s.trigger("identify");
        s.trigger("copy-findings");
        for (const char *words :
             {"c/4 diagonal", "xq4_153 (Glider)", "Heat: 4.0", "Greatest rule: B3678/S0235678", "3o!"})
            VERIFY_SAYS(QGuiApplication::clipboard()->text(), words);
        emit s.find<QTextBrowser>("measures").anchorClicked(QUrl("rule:B3678/S0235678"));
        s.settle();
        QCOMPARE(s.world().rule.toString(), "B3678/S0235678:T30,30");
        s.trigger("undo");
        QCOMPARE(s.world().rule.toString(), "B3/S23:T30,30");
    }

    void aGunListsWhatItEmits()
    {
        Session s({cellsOf(gosperGun), Rule()});
        s.trigger("identify");
        const QAbstractItemModel &model = *s.find<QListView>("census").model();
        QTRY_COMPARE_WITH_TIMEOUT(model.rowCount(), 1, 120'000);
        QCOMPARE(model.index(0, 0).data(), "1 × Glider");
    }
};

RAINBOW_TEST(TestFindDock, QApplication)
#include "tst_find_dock.moc"
