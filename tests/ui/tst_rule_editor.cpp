#include "core/formats/Formats.h"
#include "tests/ui/support/Session.h"
#include "ui/autosave/RuleDrafts.h"
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QListWidget>
#include <QPushButton>
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

RuleTextEdit &ruleEditorOf(Session &s)
{
    return s.find<RuleTextEdit>("ruleFileText");
}

void typeOverInRule(Session &s, const QString &old, const QString &text)
{
    RuleTextEdit &editor = ruleEditorOf(s);
    editor.moveCursor(QTextCursor::Start);
    must(editor.find(old) ? Result<>() : failure("the rule has no " + old));
    QTest::keyClicks(&editor, text);
}

QString runningRuleText(const Session &s)
{
    return s.document().status().rule.law().source();
}

} // namespace

class TestRuleEditor : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_home.clear();
        QDir(ruleDrafts::folder()).removeRecursively();
        QDir(userRuleFolder()).removeRecursively();
        m_home.fileWith("Walker.rule", walkerRule);
        m_pattern = m_home.fileWith("a.rle", "x = 1, y = 1, rule = Walker:T9,9\nA!");
    }

    void theWorldTakesWhatIsTypedAsOneUndoStep()
    {
        Session s;
        s.open(m_pattern);
        const World before = s.world();
        s.trigger("edit-rule-file");
        typeOverInRule(s, "1,a,b,2", "1,a,b,1");
        QTRY_VERIFY(runningRuleText(s).contains("1,a,b,1"));
        typeOverInRule(s, "1,a,b,1", "1,a,b,0");
        QTRY_VERIFY(runningRuleText(s).contains("1,a,b,0"));
        QCOMPARE(s.world().rule.toString(), "Walker:T9,9");
        QCOMPARE(count(after(s.world(), 3).cells), 1);
        QCOMPARE(ruleDrafts::names(), QStringList());
        s.trigger("undo");
        QVERIFY(s.world() == before);
        QCOMPARE(ruleEditorOf(s).text(), walkerRule);
    }

    void aMistakeIsShownAtItsLine()
    {
        Session s;
        s.open(m_pattern);
        s.trigger("edit-rule-file");
        typeOverInRule(s, "1,a,b,2", "1,a,b,7");
        const auto &problems = s.find<QListWidget>("ruleFileProblems");
        QTRY_COMPARE(problems.count(), 1);
        VERIFY_SAYS(problems.item(0)->text(), "Line 10: “7” is neither");
        QCOMPARE(ruleEditorOf(s).extraSelections().at(0).cursor.blockNumber(), 9);
        QCOMPARE(runningRuleText(s), walkerRule);
        s.find<QPushButton>("revertRuleFile").click();
        QCOMPARE(ruleEditorOf(s).text(), walkerRule);
        QCOMPARE(ruleDrafts::names(), QStringList());
    }

    void fewerStatesWaitToBeAskedFor()
    {
        Session s;
        s.open(m_home.fileWith("b.rle", "x = 1, y = 1, rule = Walker\nC!\n" +
                                            QByteArray(walkerRule).replace("states:3", "states:4")));
        s.trigger("edit-rule-file");
        typeOverInRule(s, "states:4", "states:3");
        QTRY_VERIFY(s.find<QLabel>("ruleFileState").text().contains("would cost"));
        QCOMPARE(s.world().rule.states(), 4);
        QTest::keyClick(&ruleEditorOf(s), Qt::Key_Return, Qt::ControlModifier);
        QTRY_COMPARE(s.document().status().rule.states(), 3);
    }

    void aDraftOutlastsItsTabAndTheProgram()
    {
        std::unique_ptr<Session> s = launch();
        s->open(m_pattern);
        s->trigger("edit-rule-file");
        typeOverInRule(*s, "1,a,b,2", "half typed");
        Document &walker = s->document();
        s->tabs.open(blankFile(), {});
        QCOMPARE(ruleEditorOf(*s).text(), "");
        s->tabs.setCurrent(walker);
        VERIFY_SAYS(ruleEditorOf(*s).text(), "half typed");
        typeOverInRule(*s, "half", "more");
        s->tabs.close(walker);
        s->open(m_pattern);
        typeOverInRule(*s, "more", "last");
        restart(s, Ending::Quit);
        s->trigger("edit-rule-file");
        QTRY_VERIFY(ruleEditorOf(*s).text().contains("last typed"));
    }

    void aNewRuleIsSavedWhereItIsFoundAndWatched()
    {
        Session s;
        s.trigger("new-rule-file");
        typeOverInRule(s, "MyRule", "Mine");
        QTRY_COMPARE(s.document().status().rule.toString(), "Mine");
        QTest::keyClick(&ruleEditorOf(s), Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!s.isAsking());
        QVERIFY(RuleSearch().parse("Mine") == s.world().rule);
        writeWholeFile(userRuleFolder() + "/Mine.rule", "@RULE Mine\n@TABLE\nbroken");
        QTRY_VERIFY(s.find<QLabel>("otherRule").text().contains("line 3"));
    }

    void savingAsksBeforeItReplacesAFile()
    {
        Session s;
        s.open(m_pattern);
        s.trigger("edit-rule-file");
        typeOverInRule(s, "1,a,b,2", "1,a,b,0");
        s.trigger("save-rule-file");
        QCOMPARE(contentsOf(m_home.path("Walker.rule")), walkerRule);
        s.answer("Replace");
        VERIFY_SAYS(contentsOf(m_home.path("Walker.rule")), "1,a,b,0");
    }

    void aPostOfASelectionKeepsItsLabel()
    {
        Session s;
        s.open(m_home.fileWith("c.rle", "#C [[ X 4 Y 0 LABEL 9 0 8 \"b\" ]]\nx = 10, y = 1\n2o6b2o!"));
        s.document().setSelection({7, 0, 3, 1});
        s.trigger("copy-post");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "#C [[ X 1 Y 0 LABEL 2 0 8 \"b\" ]]\nx = 3, y = 1, rule = B3/S23\nb2o!\n");
    }

private:
    Home m_home;
    QString m_pattern;
};

RAINBOW_TEST(TestRuleEditor, QApplication)
#include "tst_rule_editor.moc"
