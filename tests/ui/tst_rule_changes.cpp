#include "core/formats/Formats.h"
#include "tests/ui/support/Session.h"
#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

/// Types over the rule, and then lets the pause after typing run out.
QLineEdit &typeAndPause(Session &s, const QString &text)
{
    s.find<QDockWidget>("rule-dock").raise();
    auto &field = s.find<QLineEdit>("ruleText");
    field.setFocus();
    field.selectAll();
    QTest::keyClicks(&field, text);
    QTest::qWait(700);
    return field;
}

bool offersOtherRule(Session &s)
{
    const auto *button = s.window.findChild<QPushButton *>("takeOtherRule");
    return button && button->isVisible();
}

} // namespace

class TestRuleChanges : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.clear(); }

    void halfATypedRuleCostsNothing_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("half");
        QTest::addColumn<QString>("rest");
        const auto row = [](const char *rule, const char *half, const char *rest) {
            QTest::newRow(half) << rule << half << rest;
        };
        row("LifeHistory", "B36/S23", "History");
        row("B2/S345/C8", "B2/S34/C2", "5");
        row("WireWorld", "B2/S", "/C4");
        row("LifeHistory:T30,30", "LifeHistory:T2", "0");
    }

    void halfATypedRuleCostsNothing()
    {
        QFETCH(QString, rule);
        QFETCH(QString, half);
        QFETCH(QString, rest);
        const World world{cellsOf("ABC!"), ruleOf(rule)};
        Session s(world);
        QLineEdit &field = typeAndPause(s, half);
        QVERIFY(s.world() == world);
        VERIFY_SAYS(s.find<QLabel>("ruleWords").text(), "Enter");
        s.canvas.setFocus();
        QVERIFY(s.world() == world);

        field.setFocus();
        field.end(false);
        QTest::keyClicks(&field, rest);
        QTest::keyClick(&field, Qt::Key_Return);
        QVERIFY((s.world() == World{world.cells, ruleOf(half + rest)}));
    }

    void aRunningWorldWaitsForEnter()
    {
        Session s({cellsOf("2o$2o!"), Rule()});
        s.action("run").trigger();
        QTRY_VERIFY(s.document().status().isRunning);
        QLineEdit &field = typeAndPause(s, "B36/S2");
        QTest::keyClicks(&field, "3");
        QTest::keyClick(&field, Qt::Key_Return);
        s.trigger("run");
        COMPARE_CELLS(s.cells(), cellsOf("2o$2o!"));
        QCOMPARE(s.world().rule.toString(), "B36/S23");
    }

    void aHarmlessRuleAppliesAtAPauseAndAnyAtEnter()
    {
        Session s({cellsOf("ABC!"), ruleOf("LifeHistory")});
        typeAndPause(s, "B36/S23History");
        QTRY_COMPARE(s.world().rule.toString(), "B36/S23History");
        s.type("ruleText", "B36/S23");
        COMPARE_CELLS(s.cells(), cellsOf("obo!"));
    }

    void aPasteSaysThatItDropsStates_data()
    {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("text");
        QTest::newRow("marks") << "paste"
                               << "x = 3, y = 1, rule = LifeHistory\nCBE!";
        QTest::newRow("only marks") << "paste"
                                    << "x = 2, y = 1, rule = LifeHistory\n2D!";
        QTest::newRow("dying cells") << "paste"
                                     << "x = 2, y = 1, rule = B2/S/C3\nAB!";
        QTest::newRow("tile") << "tile"
                              << "x = 3, y = 1, rule = LifeHistory\nCBE!";
    }

    void aPasteSaysThatItDropsStates()
    {
        QFETCH(QString, action);
        QFETCH(QString, text);
        Session s;
        s.document().setSelection({0, 0, 6, 2});
        QGuiApplication::clipboard()->setText(text);
        s.trigger(action);
        VERIFY_SAYS(s.remark(), "states");
    }

    void aPastePassesOnItsWarnings()
    {
        Session s;
        QGuiApplication::clipboard()->setText("#C [[ PASTE 3o! PASTET 4 PASTE o! ]]\nx = 1, y = 1\nb!");
        s.trigger("paste");
        VERIFY_SAYS(s.remark(), "later generation");
        s.click({1, 0});
        COMPARE_CELLS(s.cells(), cellsOf("3o!"));
    }

    void aLibraryPatternSaysThatItDropsStates()
    {
        const QString path = m_home.path("marked.rle");
        writeWholeFile(path, "x = 3, y = 1, rule = LifeHistory\nCBE!");
        for (const bool isDragged : {false, true}) {
            Session s;
            Stamper &stamper = s.window.features().library.stamper;
            if (isDragged) {
                stamper.dragTo({.path = path}, {});
                stamper.drop(true);
            } else {
                stamper.stamp({.path = path});
            }
            s.settle();
            VERIFY_SAYS(s.remark(), "states");
        }
    }

    void aRuleFileThatWasEditedReloads()
    {
        const QString rule = m_home.path("Walker.rule");
        writeWholeFile(rule, walkerRule);
        writeWholeFile(m_home.path("a.rle"), "x = 1, y = 1, rule = Walker:T9,9\nA!");
        Session s;
        s.open(m_home.path("a.rle"));
        const World before = s.world();
        Jobs::waitForAll();
        s.settle();
        QVERIFY(!offersOtherRule(s));

        writeWholeFile(rule, QByteArray(walkerRule).replace("1,a,b,2", "1,a,b,0"));
        QTRY_VERIFY(s.world() != before);
        VERIFY_SAYS(s.remark(), "Walker.rule has changed");
        QCOMPARE(s.world().rule.toString(), "Walker:T9,9");
        QCOMPARE(count(after(s.world(), 3).cells), 1);
        QVERIFY(!offersOtherRule(s));
        s.trigger("undo");
        QTRY_VERIFY(offersOtherRule(s));
        QVERIFY(s.world() == before);
        VERIFY_SAYS(s.find<QLabel>("otherRule").text(), rule);
        s.find<QPushButton>("takeOtherRule").click();
        QCOMPARE(count(after(s.world(), 3).cells), 1);

        writeWholeFile(rule, QByteArray(walkerRule).replace("1,a,b,2", "1,a,b,7"));
        QTRY_VERIFY(s.find<QLabel>("otherRule").text().contains("line 10"));
        QVERIFY(!offersOtherRule(s));
    }

    void aCarriedRuleRunsAndTheOtherIsOffered()
    {
        writeWholeFile(m_home.path("Walker.rule"), QByteArray(walkerRule).replace("1,a,b,2", "1,a,b,0"));
        writeWholeFile(m_home.path("b.rle"), QByteArray("x = 1, y = 1, rule = Walker\nA!\n") + walkerRule);
        Session s;
        s.open(m_home.path("b.rle"));
        QCOMPARE(count(after(s.world(), 3).cells), 4);
        QTRY_VERIFY(offersOtherRule(s));
        s.trigger("new");
        QVERIFY(!offersOtherRule(s));
    }

    void theUndoKeysReachTheWorldFromAFieldWhoseTextIsTaken()
    {
        Session s(World{{}, ruleOf("B3/S23:T30,30")});
        typeAndPause(s, "B3/S12345:T30,30");
        s.key(Qt::Key_Return);
        QCOMPARE(s.world().rule.toString(), "B3/S12345:T30,30");
        s.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(s.world().rule.toString(), "B3/S23:T30,30");
        s.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(s.world().rule.toString(), "B3/S12345:T30,30");

        auto &width = s.find<QSpinBox>("gridWidth");
        width.setFocus();
        width.selectAll();
        QTest::keyClicks(&width, "40");
        s.key(Qt::Key_Return);
        QCOMPARE(s.world().rule.grid().width, 40);
        s.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(s.world().rule.grid().width, 30);
    }

    void undoingWhatWasTypedNeverRunsOnIntoTheWorld()
    {
        Session s;
        s.click({0, 0});
        const QLineEdit &field = typeAndPause(s, "nonsense");
        for (int press = 0; press < 5; ++press)
            s.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(field.text(), "B3/S23");
        QCOMPARE(count(s.cells()), 1U);
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestRuleChanges, QApplication)
#include "tst_rule_changes.moc"
