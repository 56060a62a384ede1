#include "core/editing/Edits.h"
#include "core/formats/Formats.h"
#include "core/model/InheritanceKinds.h"
#include "tests/ui/support/Session.h"
#include "ui/search/Finds.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QSpinBox>

using namespace rainbow;
using namespace rainbow::test;

namespace {

constexpr auto diehard = "6bo$2o$bo3b3o!";

void runTo(Session &s, Generation generation)
{
    s.document().worker().step(generation - s.world().generation);
    s.settle();
}

void runLua(Session &s, const QString &line)
{
    ScriptRunner &runner = s.window.features().runner;
    runner.runLine(line);
    QTRY_VERIFY_WITH_TIMEOUT(!runner.isRunning(), 60'000);
    s.settle();
}

void addEndings()
{
    QTest::addColumn<Ending>("ending");
    QTest::newRow("quit") << Ending::Quit;
    QTest::newRow("signal") << Ending::Signal;
    QTest::newRow("kill") << Ending::Kill;
}

} // namespace

/// A document's work is what the user made or chose, and not the generation on the screen.
class TestWork : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.clear(); }

    void closingADeadPatternKeepsItsStart()
    {
        const QString path = m_home.fileWith("diehard.rle", diehard);
        Session s;
        s.open(path);
        s.document().setNotes({.name = {}, .author = {}, .comments = {}, .bookmarks = {{"Here", {}, 0, 0}}});
        runTo(s, 130);
        QVERIFY(s.cells().isEmpty());
        s.trigger("close-tab");
        const QString question = s.question();
        s.acceptDefaults();
        const PatternFile saved = must(readPatternFile(path));
        COMPARE_CELLS(saved.world.cells, cellsOf(diehard));
        QCOMPARE(saved.notes.bookmarks.size(), 1);
        QVERIFY(!contentsOf(path).contains("timeline"));
        VERIFY_SAYS(question, "generation 130");
    }

    void saveAsksOnceWhichGeneration_data()
    {
        QTest::addColumn<QString>("choice");
        QTest::addColumn<int>("generation");
        QTest::newRow("start") << "Save the Start" << 0;
        QTest::newRow("present") << "Save Generation 10" << 20;
    }

    void saveAsksOnceWhichGeneration()
    {
        QFETCH(QString, choice);
        QFETCH(int, generation);
        const QString path = m_home.fileWith("once.rle", acorn);
        auto s = std::make_unique<Session>();
        s->open(path);
        runTo(*s, 10);
        s->trigger("save");
        QCOMPARE(contentsOf(path), acorn);
        s->answer(choice);
        restart(s, Ending::Quit);
        runTo(*s, 20);
        s->trigger("save");
        QVERIFY(!s->isAsking() && !s->document().isModified());
        QVERIFY(must(readPatternFile(path)).world == after({cellsOf(acorn), Rule()}, generation));
    }

    void eitherChoiceKeepsALaterEdit_data()
    {
        QTest::addColumn<bool>("acceptsDefault");
        QTest::newRow("default") << true;
        QTest::newRow("start") << false;
    }

    void eitherChoiceKeepsALaterEdit()
    {
        QFETCH(bool, acceptsDefault);
        const QString path = m_home.fileWith("later.rle", acorn);
        Session s;
        s.open(path);
        runTo(s, 10);
        s.document().edit(edits::paste(cellsOf("2o$2o!"), {30, 30}));
        const World edited = s.world();
        runTo(s, 20);
        s.trigger("close-tab");
        s.answer("Save");
        if (acceptsDefault)
            s.acceptDefaults();
        else
            s.answer("Save the Start");
        s.open(path);
        QCOMPARE(s.world().generation, acceptsDefault ? 20 : 0);
        s.trigger("last-edit");
        QVERIFY(s.world() == edited);
        s.trigger("reset");
        COMPARE_CELLS(s.cells(), cellsOf(acorn));
    }

    void aStartThatTheTabNoLongerReachesIsNotReplacedByDefault()
    {
        const QString path = m_home.fileWith("moved-on.rle", diehard);
        Session s;
        s.open(path);
        runTo(s, 130);
        s.trigger("start-here");
        s.trigger("save");
        s.acceptDefaults();
        QCOMPARE(contentsOf(path), diehard);
        QCOMPARE(s.dialog().windowTitle(), "Save As");
    }

    void aSavedWorldResetsAndExplainsItsColors_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"five-hundred.rle", "five-hundred.mc", "five-hundred.png"})
            QTest::newRow(name) << name;
    }

    void aSavedWorldResetsAndExplainsItsColors()
    {
        QFETCH(QString, name);
        const World drawing{painted(cellsOf(gosperGun), Painting::Gradient, defaultPalette(), 1), Rule()};
        Session s(drawing);
        runTo(s, 500);
        s.trigger(name.endsWith("png") ? "export-picture" : "save");
        if (name.endsWith("png"))
            s.answer();
        emit s.find<QFileDialog>().filesSelected({m_home.path(name)});
        s.dialog().reject();
        s.settle();

        Session next;
        next.open(m_home.path(name));
        QVERIFY(next.world() == after(drawing, 500));
        const Point farthest = next.cells().toCells().back().position;
        next.canvas.navigator().jumpTo({farthest.x, farthest.y, 1, 1}, {8, 0});
        next.key(Qt::Key_W);
        next.click(farthest);
        auto &ancestry = next.find<QSlider>("ancestryGeneration");
        QTRY_VERIFY_WITH_TIMEOUT(ancestry.isVisible(), 60'000);
        ancestry.triggerAction(QSlider::SliderToMinimum);
        VERIFY_SAYS(next.find<QLabel>("ancestors").text(), "Generation 0.");
        next.key(Qt::Key_Escape);
        next.trigger("step-back");
        QVERIFY(next.world() == after(drawing, 499));
        next.trigger("reset");
        QVERIFY(next.world() == drawing && !next.document().isModified());
    }

    void aDrawingThatWasRunComesBack_data() { addEndings(); }
    void aDrawingThatWasRunComesBack()
    {
        QFETCH(Ending, ending);
        auto s = std::make_unique<Session>();
        s->drag({{-4, 0}, {5, 0}});
        const World drawing = s->world();
        runTo(*s, 40);
        s->click({20, 20});
        const World edited = s->world();
        runTo(*s, 90);
        s->canvas.navigator().jumpTo({-70, 33, 1, 1}, {3, 0});
        restart(s, ending);
        QCOMPARE(s->tabNames(), QStringList{"• Untitled"});
        QVERIFY(s->world() == after(edited, 50));
        QCOMPARE(s->canvas.camera().cellAt(s->canvas.camera().middle()), (Point{-70, 33}));
        s->trigger("reset");
        QVERIFY(s->world() == drawing);
        s->trigger("last-edit");
        QVERIFY(s->world() == edited);
    }

    void anEditThatARunLeavesBehindIsStillWork()
    {
        auto s = std::make_unique<Session>(World{cellsOf(glider), Rule()});
        runTo(*s, 8);
        s->click({20, 20});
        const World edited = s->world();
        s->trigger("step-back");
        s->trigger("step");
        QVERIFY(s->world() == after({cellsOf(glider), Rule()}, 8));
        VERIFY_SAYS(s->remark(), "Go to the Last Edit");
        restart(s, Ending::Kill);
        QVERIFY(s->world() == after({cellsOf(glider), Rule()}, 8));
        s->trigger("last-edit");
        QVERIFY(s->world() == edited);
        s->trigger("undo");
        QVERIFY(s->world() == after({cellsOf(glider), Rule()}, 8));
    }

    void aTabThatIsInNoFileIsUnsaved_data()
    {
        QTest::addColumn<QString>("source");
        for (const char *source : {"selection", "clipboard", "find", "script", "deleted", "duplicate"})
            QTest::newRow(source) << source;
    }

    void aTabThatIsInNoFileIsUnsaved()
    {
        QFETCH(QString, source);
        auto s = std::make_unique<Session>(std::nullopt);
        s->open(m_home.fileWith("first.rle", glider));
        s->trigger("select-all");
        QGuiApplication::clipboard()->setText(acorn);
        const QMap<QString, QString> actions{
            {"selection", "open-selection"}, {"clipboard", "open-clipboard"}, {"duplicate", "duplicate-tab"}};
        if (actions.contains(source))
            s->trigger(actions[source]);
        if (source == "find")
            openFoundObject(s->workspace, Rule(), "xp2_7e", "Toad");
        if (source == "script")
            runLua(*s, "g.addlayer() g.open([[" + m_home.fileWith("made.rle", acorn) + "]])");
        if (source == "deleted")
            s->open(m_home.fileWith("deleted.rle", acorn));
        const World world = s->world();
        s->trigger("previous-tab");
        QFile::remove(m_home.path("deleted.rle"));
        s->window.features().soups.startPreset(0);
        s->window.features().tabs.closeDocument(*s->tabs.all().at(1));
        s->settle();
        VERIFY_SAYS(s->question(), "Save");
        s->answer("Cancel");
        restart(s, Ending::Quit);
        QVERIFY(s->world() == world && s->document().isModified());
    }

    void whatTheProgramCanMakeAgainIsNotUnsaved()
    {
        auto s = launch();
        s->trigger("new-soup");
        s->answer();
        s->trigger("big-step");
        s->trigger("new");
        restart(s, Ending::Quit);
        QCOMPARE(s->tabs.all().size(), 3);
        for (int tab = 0; tab < 3; ++tab) {
            s->trigger("close-tab");
            QVERIFY(!s->isAsking());
        }
    }

    void aChangeOfLookIsWorkAndAnUndoStep()
    {
        auto s = std::make_unique<Session>(std::nullopt);
        s->open(m_home.fileWith("looks.rle", glider));
        for (int glow : {10, 20, 30})
            s->find<QSpinBox>("glow").setValue(glow);
        s->choose("cellShape", 2);
        s->trigger("grid");
        const Look chosen = s->document().look();
        QVERIFY(s->document().isModified());
        s->trigger("undo");
        QVERIFY(s->document().look().shape == CellShape::Square && s->document().look().glow == 30);
        s->trigger("undo");
        QCOMPARE(s->find<QSpinBox>("glow").value(), 0);
        QVERIFY(!s->document().isModified() && s->document().look().showsGrid == chosen.showsGrid);
        s->trigger("redo");
        s->trigger("redo");
        restart(s, Ending::Kill);
        QVERIFY(s->document().look() == chosen && s->document().isModified());
    }

    void aFloatingPieceComesBackFloating_data() { addEndings(); }
    void aFloatingPieceComesBackFloating()
    {
        QFETCH(Ending, ending);
        auto s = std::make_unique<Session>(std::nullopt);
        s->open(m_home.fileWith("under.rle", glider));
        const Pattern ship = recolored(cellsOf(acorn), green);
        s->window.features().toolbox.beginPaste(ship, {});
        s->window.features().toolbox.piece().moveTo({12, -7});
        const bool wasUnsaved = s->document().isModified();
        restart(s, ending);
        FloatingPiece &piece = s->window.features().toolbox.piece();
        QVERIFY(piece.isFloating() && wasUnsaved);
        COMPARE_CELLS(s->cells(), cellsOf(glider));
        piece.putDown();
        COMPARE_CELLS(s->cells(), overlaid(cellsOf(glider), translated(ship, {12, -7})));
    }

    void aPasteWaitsWithItsTab()
    {
        Session s(World{cellsOf(glider), Rule()});
        s.window.features().toolbox.beginPaste(cellsOf(acorn), {});
        s.trigger("new");
        QVERIFY(!s.window.features().toolbox.piece().isFloating());
        s.trigger("previous-tab");
        QVERIFY(s.window.features().toolbox.piece().isFloating());
        s.click({20, 0});
        QCOMPARE(count(s.cells()), 12);
    }

    void aLaterEditIsNeverReplacedInSilence()
    {
        Session s(World{cellsOf(glider), Rule()});
        s.trigger("step");
        s.click({9, 9});
        s.trigger("reset");
        s.trigger("save");
        s.answerWithPath(m_home.path("later.rle"));
        s.trigger("close-tab");
        s.open(m_home.path("later.rle"));
        VERIFY_SAYS(s.remark(), "edit at generation 1");

        s.trigger("rule-dock");
        auto &field = s.find<QLineEdit>("ruleText");
        QTest::keyClick(&field, Qt::Key_End);
        QTest::keyClicks(&field, "4");
        QTRY_VERIFY(s.find<QLabel>("ruleWords").text().contains("Enter"));
        QVERIFY(s.world().rule == Rule());
        s.click({5, 5});
        VERIFY_SAYS(s.remark(), "place of your edit at generation 1");
    }

    void aLiftedPieceComesBackAsItWasTurned()
    {
        auto s = std::make_unique<Session>(World{cellsOf(acorn), Rule()});
        s->trigger("select-all");
        const Rect frame = s->document().selection();
        FloatingPiece &lifted = s->window.features().toolbox.piece();
        lifted.liftSelection();
        s->settle();
        lifted.turn(Turn::FlipLeftRight);
        lifted.moveTo({0, 9});
        restart(s, Ending::Kill);
        s->window.features().toolbox.piece().putDown();
        COMPARE_CELLS(s->cells(), translated(turned(cellsOf(acorn), frame, Turn::FlipLeftRight), {0, 9}));
    }

    void aLuaInheritanceComesBackWithItsTab()
    {
        auto s = std::make_unique<Session>(World{recolored(cellsOf("3o!"), red), Rule()});
        runLua(*s, "rainbow().inheritance('ink', function() return 0x123456 end)");
        // Another tab gives the name another meaning, as a new run of the program would give it none.
        s->trigger("new");
        runLua(*s, "rainbow().inheritance('ink', function() return 0x654321 end)");
        s->trigger("next-tab");
        restart(s, Ending::Kill);
        s->trigger("step");
        QCOMPARE(nameOf(s->world().inheritance), "ink");
        QCOMPARE(colorOf(s->cells().at({1, 1})), 0x123456U);
    }

    void theLastTenClosedTabsCanBeReopened()
    {
        auto s = std::make_unique<Session>(std::nullopt);
        QVERIFY(!s->action("reopen-tab").isEnabled());
        std::vector<World> closed;
        for (int tab = 0; tab < 11; ++tab) {
            s->drag({{0, 0}, {tab + 2, 0}});
            s->trigger("step");
            closed.push_back(s->world());
            s->trigger("close-tab");
            s->answer("Discard");
        }
        s->key(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(s->world() == closed[10]);
        restart(s, Ending::Quit);
        for (int tab = 9; tab > 0; --tab) {
            s->trigger("reopen-tab");
            QVERIFY(s->world() == closed[tab] && s->document().isModified());
        }
        QVERIFY(!s->action("reopen-tab").isEnabled());
        s->trigger("reset");
        QCOMPARE(count(s->cells()), 4);
    }

    void aFileWithVeryManyCommentsIsSavedAndReopened()
    {
        const QString path = m_home.fileWith("wordy.rle", QByteArray("#C word\n").repeated(100'000) + glider);
        Session s;
        s.open(path);
        Notes notes = s.document().notes();
        notes.comments << "one more";
        s.document().setNotes(notes);
        s.trigger("save");
        QVERIFY(must(readPatternFile(path)).notes == notes);
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestWork, QApplication)
#include "tst_work.moc"
