#include "core/editing/Edits.h"
#include "core/formats/io/Disk.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/ui/support/Session.h"
#include <QDir>
#include <QMenu>
#include <QMimeData>
#include <QProcess>
#include <QPushButton>
#include <QTest>
#include <QTextBrowser>

using namespace rainbow;
using namespace rainbow::test;

namespace {

ScriptRunner &runnerOf(Session &s)
{
    return s.window.features().runner;
}

void awaitEnd(Session &s)
{
    QVERIFY(QTest::qWaitFor([&] { return !runnerOf(s).isRunning(); }, 60'000));
    s.settle();
}

void runLine(Session &s, const QString &line)
{
    runnerOf(s).runLine(line);
    awaitEnd(s);
}

bool startGollys(Session &s, const QString &name)
{
    runnerOf(s).runFile(script::gollyScriptFolder() + '/' + name + ".lua");
    const bool isAsking =
        QTest::qWaitFor([&] { return s.find<QLabel>("scriptMessage").text().startsWith("Click"); }, 20'000);
    QTest::qWait(300); // It listens just after it has said so.
    return isAsking;
}

} // namespace

class TestScripting : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.clear(); }

    void aScriptIsOneUndoStep()
    {
        const World start{cellsOf(glider), Rule()};
        Session s(start);
        writeWholeFile(m_home.path("a.lua"),
                       "local g, r = golly(), rainbow() for i = 1, 9 do g.setcell(9, i, 1) g.run(1) "
                       "g.update() g.sleep(20) end r.setpalette('pastel') g.show('<b>done')");
        s.trigger("run-script");
        s.answerWithPath(m_home.path("a.lua"));
        awaitEnd(s);
        QCOMPARE(s.remark(), "<b>done");
        const World made = s.world();
        QVERIFY(made.generation == 9 && s.document().palette().name == "pastel" && s.document().isModified());
        s.trigger("undo");
        QVERIFY(s.world() == start && !s.document().isModified());
        s.trigger("redo");
        QVERIFY(s.world() == made && s.document().palette().name == "pastel");
    }

    void aTabThatItLeavesAloneKeepsItsLaterEdits()
    {
        Session s({cellsOf(glider), Rule()});
        s.trigger("big-step");
        s.click({-5, -5});
        const World edited = s.world();
        s.trigger("reset");
        runLine(s, "g.select({0, 0, 2, 2})");
        s.trigger("new");
        runLine(s, "g.setcell(0, 0, 1)");
        s.trigger("next-tab");
        s.trigger("last-edit");
        QVERIFY(s.world() == edited);
    }

    void newAndOpenKeepUnsavedWork()
    {
        Session s;
        s.click({1, 1});
        Document &drawn = s.document();
        runLine(
            s,
            "for i = 1, 3 do g.new('Made') g.putcells(g.parse('3o!')) g.update() g.sleep(20) end g.run(3)");
        QCOMPARE(s.tabNames().size(), 2);
        QCOMPARE(s.document().displayName(), "Made");
        s.trigger("reset");
        COMPARE_CELLS(s.cells(), cellsOf("3o!"));
        runLine(s, "g.setlayer(0) g.dellayer()");
        QVERIFY(s.tabs.all().contains(&drawn) && drawn.status().population == 1);
        runLine(s, "g.addlayer() g.setname('Third') g.setcell(0, 0, 1) g.movelayer(g.getlayer(), 0)");
        QCOMPARE(s.tabs.all().first()->displayName(), "Third");
        QCOMPARE(s.tabs.all().first(), &s.document());
    }

    void aScriptDeletesOnlyATabThatTheUserHasLeftAlone_data()
    {
        QTest::addColumn<QString>("change");
        for (const char *change : {"nothing", "cells", "notes", "palette", "look"})
            QTest::newRow(change) << change;
    }

    void aScriptDeletesOnlyATabThatTheUserHasLeftAlone()
    {
        QFETCH(QString, change);
        Session s(World{cellsOf(glider), Rule()});
        const QString goOn = m_home.path("go-on-" + change);
        QString text = contentsOf(dataPath("scripts/dellayer.lua"));
        runnerOf(s).runLine(
            text.replace("g.sleep(8000)", "repeat g.sleep(5) until io.open([[" + goOn + "]])"));
        QTRY_VERIFY(s.tabs.all().size() == 2 && s.document().status().population == 1);
        Document &made = s.document();
        Look look = made.look();
        look.glow = 50;
        if (change == "cells")
            made.edit(edits::paste(cellsOf(glider), {20, 20}));
        else if (change == "notes")
            made.setNotes({"Mine", {}, {}});
        else if (change == "palette")
            made.setPalette(Palette::classic());
        else if (change == "look")
            made.setLook(look);
        writeWholeFile(goOn, {});
        awaitEnd(s);
        QCOMPARE(s.tabs.all().size(), change == "nothing" ? 1 : 2);
    }

    void aFailedInheritanceStopsOnlyThatStep()
    {
        Session s(World{cellsOf("3o!"), Rule()});
        runLine(s, "r.inheritance('picky', function(p) return p[1] ~= 0xffffff and 1 end)");
        s.trigger("step");
        VERIFY_SAYS(s.remark(), "must return a colour");
        QCOMPARE(s.world().generation, 0);
        runLine(s, "for x = 0, 2 do r.setcolor(x, 0, 2) end");
        s.trigger("step");
        QCOMPARE(s.cells().at({1, 1}), makeCell(1));
    }

    void quittingEndsTheProgramThatAScriptWaitsFor()
    {
        const QString mark = m_home.path("mark");
        {
            Session s;
            runnerOf(s).runLine(
                QString("g.setcell(0, 0, 1) os.execute([[: > '%1'; sleep 20; rm '%1']])").arg(mark));
            QTRY_VERIFY(QFile::exists(mark));
        }
        QVERIFY(QFile::exists(mark));
    }

    void quittingDoesNotWaitForAStuckFinaliser()
    {
        const QString pipe = m_home.path("finaliser-pipe");
        QCOMPARE(QProcess::execute("mkfifo", {pipe}), 0);
        QFile writer(pipe);
        QVERIFY(writer.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        const QString mark = m_home.path("finalised");
        {
            Session s;
            // A file that is open already, since a finaliser that has been left behind can open none.
            runLine(s, QString("local pipe, mark = io.open([[%1]]), io.open([[%2]], 'w') "
                               "kept = setmetatable({}, {__gc = function() "
                               "pipe:read(1) mark:write('done'):flush() end})")
                           .arg(pipe, mark));
        }
        QCOMPARE(contentsOf(mark), "");
        writer.write("!");
        QTRY_COMPARE(contentsOf(mark), "done");
    }

    void stopKeepsWhatAStuckScriptHasDrawn()
    {
        Session s;
        const QString pipe = m_home.path("pipe");
        QCOMPARE(QProcess::execute("mkfifo", {pipe}), 0);
        runnerOf(s).runLine("local pipe = io.open([[" + pipe +
                            "]], 'r+') g.setcell(0, 0, 1) "
                            "g.show('reading') pipe:read(1)");
        QTRY_COMPARE(s.find<QLabel>("scriptMessage").text(), "reading");
        runnerOf(s).stop();
        awaitEnd(s);
        const Pattern drawn = s.cells();
        runLine(s, "io.open([[" + pipe + "]], 'w'):write('!'):close()");
        COMPARE_CELLS(drawn, cellsOf("o!"));
    }

    void escapeStopsItAndAnErrorLeavesAWholeWorld()
    {
        Session s;
        runnerOf(s).runLine("g.setcell(0, 0, 1) while true do end");
        QTRY_VERIFY(s.document().status().population == 1);
        QTest::keyClick(&s.canvas, Qt::Key_Escape);
        awaitEnd(s);
        writeWholeFile(m_home.path("bad.lua"), "golly().setcell(5, 5, 1)\nerror('no good')");
        runnerOf(s).runFile(m_home.path("bad.lua"));
        awaitEnd(s);
        VERIFY_SAYS(s.question(), "bad.lua:2: no good");
        QShortcutEvent behindIt(s.action("step").shortcut(), 0);
        QCoreApplication::sendEvent(&s.action("step"), &behindIt);
        s.answer("OK");
        QCOMPARE(count(s.cells()), 2);
        s.trigger("undo");
        COMPARE_CELLS(s.cells(), cellsOf("o!"));
    }

    void anEditMeanwhileIsNotOverwritten()
    {
        Session s;
        runnerOf(s).runLine(
            "for i = 1, 1e9 do g.setcell(0, 0, i % 2) g.setcell(1, 0, 1) g.update() g.sleep(15) end");
        QTRY_VERIFY(s.document().status().population > 0);
        s.document().edit(edits::paste(cellsOf(glider), {20, 20}));
        awaitEnd(s);
        COMPARE_CELLS(cropped(s.cells(), {20, 20, 3, 3}), cellsOf(glider, {20, 20}));
    }

    void closingItsTabStopsIt()
    {
        Session s(World{cellsOf(glider), Rule()});
        runnerOf(s).runLine("g.show('waiting') while true do g.sleep(10) end");
        QTRY_COMPARE(s.find<QLabel>("scriptMessage").text(), "waiting");
        s.tabs.remove(s.document());
        awaitEnd(s);
    }

    void theConsoleKeepsGlobalsAndHistory()
    {
        Session s(World{cellsOf(glider), Rule()});
        s.trigger("console-dock");
        auto &input = s.find<QLineEdit>("consoleInput");
        for (const char *line : {"x = g.getpop()", "x * 2"}) {
            input.setText(line);
            QTest::keyClick(&input, Qt::Key_Return);
            awaitEnd(s);
        }
        QVERIFY(s.find<QPlainTextEdit>("consoleOutput").toPlainText().endsWith("> x * 2\n10"));
        QTest::keyClick(&input, Qt::Key_Up);
        QTest::keyClick(&input, Qt::Key_Up);
        QCOMPARE(input.text(), "x = g.getpop()");
        s.trigger("console-dock");
        QVERIFY(s.window.focusWidget() != &input);
    }

    void questionsAreAskedAndFilesAreNotReplacedUnasked()
    {
        Session s;
        writeWholeFile(m_home.path("mine.rle"), "precious");
        runnerOf(s).runLine("g.save(g.getstring('Where?'), 'rle')");
        QTRY_VERIFY(s.isAsking());
        s.answerWithText(m_home.path("mine.rle"));
        QTRY_VERIFY(s.isAsking());
        VERIFY_SAYS(s.question(), "replace a file");
        s.answer("Cancel");
        awaitEnd(s);
        QCOMPARE(contentsOf(m_home.path("mine.rle")), "precious");
    }

    void aQueryHasTheScriptsButtons()
    {
        Session s;
        runnerOf(s).runLine("g.show(g.query('Which?', 'Choose.', 'Left', 'Right', ''))");
        QTRY_VERIFY(s.isAsking());
        s.answer("Right");
        awaitEnd(s);
        QCOMPARE(s.remark(), "Right");
    }

    void aHelpPageIsShownAsItIsNow()
    {
        Session s;
        for (const QByteArray word : {"First", "Second"}) {
            runLine(s, "g.open([[" + m_home.fileWith("help.html", "<p>" + word + "</p>") + "]])");
            QCOMPARE(s.find<QTextBrowser>("scriptHelp").toPlainText(), word);
        }
    }

    void drawingStateZeroErasesUntilAnotherIsChosen()
    {
        Session s(World{cellsOf("3o!"), Rule()});
        runLine(s, "g.setoption('drawingstate', 0)");
        runLine(s, "g.show(g.getoption('drawingstate'))");
        QCOMPARE(s.remark(), "0");
        s.drag({{-1, 0}, {1, 0}});
        QCOMPARE(count(s.cells()), 1);
        s.trigger("next-state");
        s.click({1, 1});
        QCOMPARE(count(s.cells()), 2);
    }

    void theMenuMarksAScriptThatNeedsTheOverlay()
    {
        Session s;
        QDir().mkpath(script::userScriptFolder());
        writeWholeFile(script::userScriptFolder() + "/a.lua", "golly().overlay('create 9 9')");
        writeWholeFile(script::userScriptFolder() + "/b.lua", "golly().show('plain')");
        QMenu &menu = *s.window.features().scripts.own->menu();
        emit menu.aboutToShow();
        QCOMPARE(menu.actions()[0]->text(), "a\tneeds Golly's overlay");
        QCOMPARE(menu.actions()[1]->text(), "b");
    }

    void openingOrDroppingAScriptDoesNotRunIt()
    {
        Session s;
        const QByteArray text = "io.open([[" + m_home.path("ran").toUtf8() + "]], 'w')";
        writeWholeFile(m_home.path("sly.lua"), text);
        s.open(m_home.path("sly.lua"));
        s.answer("OK");
        QMimeData data;
        data.setText(text);
        s.drop(data, {});
        QVERIFY(!runnerOf(s).isRunning() && !QFile::exists(m_home.path("ran")));
    }

    void gollysMouseScriptsWork()
    {
        if (script::gollyScriptFolder().isEmpty())
            QSKIP("Golly is not installed");
        Session s(World{cellsOf("5o$o3bo$o3bo$5o!"), Rule()});
        QVERIFY(startGollys(s, "flood-fill"));
        s.click({2, 1});
        awaitEnd(s);
        QCOMPARE(count(s.cells()), 20);

        QVERIFY(startGollys(s, "move-object"));
        s.mouse(QEvent::MouseButtonPress, {2, 1});
        QTest::qWait(300);
        s.mouse(QEvent::MouseMove, {3, 2}, Qt::NoButton);
        QTRY_VERIFY(s.document().status().bounds == (Rect{1, 1, 5, 4}));
        s.mouse(QEvent::MouseButtonRelease, {3, 2});
        awaitEnd(s);
        QVERIFY(s.cells().bounds() == (Rect{1, 1, 5, 4}));

        QVERIFY(startGollys(s, "draw-lines"));
        s.click({0, 0});
        QTest::qWait(300);
        s.mouse(QEvent::MouseMove, {4, 0}, Qt::NoButton);
        QTest::qWait(300);
        s.click({4, 0});
        QTest::qWait(300);
        QTest::keyClick(&s.canvas, Qt::Key_Escape);
        awaitEnd(s);
        QCOMPARE(count(cropped(s.cells(), {0, 0, 4, 1})), 4);
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestScripting, QApplication)
#include "tst_scripting.moc"
