#include "core/choice/AutoAutomaton.h"
#include "core/formats/Formats.h"
#include "tests/ui/support/Session.h"
#include "ui/document/Saver.h"

#include <QFileDialog>
#include <QFrame>
#include <QLineEdit>
#include <QPushButton>
#include <QSemaphore>
#include <QSpinBox>

using namespace rainbow;
using namespace rainbow::test;

namespace {

World largeWorld()
{
    return {Soup{Rect::centered(1200, 1200)}.cells(), Rule()};
}

/// Has no memory left for a snapshot, once it is told so.
class ExhaustedAutomaton : public AutoAutomaton
{
public:
    using AutoAutomaton::AutoAutomaton;
    static inline std::atomic<bool> isExhausted = false;

    Pattern snapshot() const override
    {
        if (isExhausted)
            throw std::bad_alloc();
        return AutoAutomaton::snapshot();
    }
};

Result<std::unique_ptr<Automaton>> makeExhausted(Engine, const World &world, Resources resources)
{
    auto automaton = std::make_unique<ExhaustedAutomaton>(world.rule, world.inheritance, resources);
    must(automaton->load(world.cells));
    return automaton;
}

void beginSaving(Session &s)
{
    s.action("save").trigger();
    while (!s.document().jobs().isWriting())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

} // namespace

/// The ways in which a file could be lost.
class TestSaving : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.clear(); }

    void aSaveUnderWayStaysWithItsOwnWorld_data()
    {
        QTest::addColumn<bool>("fromLibrary");
        QTest::newRow("new") << false;
        QTest::newRow("library") << true;
    }

    void aSaveUnderWayStaysWithItsOwnWorld()
    {
        QFETCH(bool, fromLibrary);
        const QString path = m_home.path("large.rle");
        must(writePatternFile(path, {largeWorld()}));
        Session s;
        s.open(path);
        s.document().setNotes({"Large", {}, {}});
        beginSaving(s);
        auto &library = s.find<QAbstractItemView>("library");
        if (fromLibrary)
            emit library.activated(library.model()->index(0, 0, library.model()->index(0, 0)));
        else
            s.action("new").trigger();
        s.settle();
        s.trigger("save");
        QCOMPARE(s.dialog().windowTitle(), "Save As");
        const PatternFile saved = must(readPatternFile(path));
        QVERIFY(saved.world == largeWorld() && saved.notes.name == "Large");
    }

    void aNewSoupHasNoFile()
    {
        Session s({cellsOf(glider), Rule()});
        s.trigger("save");
        s.answerWithPath(m_home.path("ship.rle"));
        s.trigger("new-soup");
        s.answer();
        s.trigger("save");
        QCOMPARE(s.dialog().windowTitle(), "Save As");
        COMPARE_CELLS(must(readPatternFile(m_home.path("ship.rle"))).world.cells, cellsOf(glider));
    }

    void saveAsksWhenReadingDroppedSomething()
    {
        const QByteArray marked = "x = 4, y = 1, rule = B03/S23History\nABCD!\n";
        const QString path = m_home.fileWith("marked.rle", marked);
        Session s;
        s.open(path);
        VERIFY_SAYS(s.remark(), "marks were dropped");
        s.key(Qt::Key_S, Qt::ControlModifier);
        VERIFY_SAYS(s.question(), "would destroy the markings of B03/S23History");
        s.answer("Cancel");
        QCOMPARE(contentsOf(path), marked);

        s.trigger("save");
        s.answer("Save Anyway");
        VERIFY_SAYS(contentsOf(path), "obo!");
        s.trigger("save");
        QVERIFY(!s.isAsking());
    }

    void saveAsksWhenTheFormatHoldsTooLittle()
    {
        const QString path = m_home.fileWith("row.cells", "OOO\n");
        Session s;
        s.open(path);
        s.trigger("save");
        QVERIFY(!s.isAsking());
        s.trigger("step");
        s.trigger("save");
        VERIFY_SAYS(s.question(), "hold the generation");
        VERIFY_SAYS(s.question(), "hold the position");
        s.answer("Save As…");
        QCOMPARE(s.find<QFileDialog>().selectedFiles(), QStringList{m_home.path("row.rle")});
        QCOMPARE(contentsOf(path), "OOO\n");
    }

    void aFileThatASecondWindowSavedIsNotOverwritten()
    {
        const QString path = m_home.fileWith("shared.rle", glider);
        Session s;
        s.open(path);
        {
            Session other;
            other.open(path);
            other.click({5, 5});
            other.trigger("save");
        }
        const QByteArray theirs = contentsOf(path);
        s.click({-5, -5});
        s.trigger("save");
        VERIFY_SAYS(s.question(), "Another program or window has written");
        s.answer("Cancel");
        QCOMPARE(contentsOf(path), theirs);
        s.trigger("save");
        s.answer("Save Anyway");
        QVERIFY(must(readPatternFile(path)).world == s.world());
    }

    void aChangeThatKeepsSizeAndTimeIsStillSeen()
    {
        const QString path = m_home.fileWith("sly.rle", "3o$o!");
        const QDateTime time = QFileInfo(path).lastModified();
        Session s;
        s.open(path);
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write("4o$o!") &&
                file.setFileTime(time, QFile::FileModificationTime));
        s.trigger("save");
        VERIFY_SAYS(s.question(), "Another program");
    }

    void aChangeOnDiskIsNoticedAndReloaded()
    {
        const QString path = m_home.fileWith("watched.rle", glider);
        Session s;
        s.open(path);
        s.trigger("save");
        s.key(Qt::Key_Left);
        const Camera view = s.canvas.camera();
        QTest::qWait(700);
        QVERIFY(!s.find<QFrame>("banner").isVisible());

        writeWholeFile(path, acorn);
        QTRY_VERIFY(s.find<QFrame>("banner").isVisible());
        s.click({9, 9});
        s.find<QPushButton>("reload").click();
        s.settle();
        s.answer("Discard");
        COMPARE_CELLS(s.cells(), cellsOf(acorn));
        QVERIFY(!s.find<QFrame>("banner").isVisible() && !s.document().isModified());
        QCOMPARE(s.canvas.camera().cellAt(s.canvas.camera().middle()), view.cellAt(view.middle()));

        QFile::remove(path);
        QTRY_VERIFY(s.document().isModified());
        s.trigger("save");
        COMPARE_CELLS(must(readPatternFile(path)).world.cells, cellsOf(acorn));
    }

    void theNameThatIsReallyWrittenIsAskedAbout()
    {
        const QString path = m_home.fileWith("glider.rle", glider);
        Session s({cellsOf(acorn), Rule()});
        s.trigger("save");
        // A system's dialog must neither ask nor complete the name.
        QVERIFY(s.find<QFileDialog>().testOption(QFileDialog::DontConfirmOverwrite) &&
                s.find<QFileDialog>().defaultSuffix().isEmpty());
        s.answerWithPath(m_home.path("glider"));
        VERIFY_SAYS(s.question(), "“glider.rle” already exists");
        s.answer("Choose Another…");
        s.find<QFileDialog>().selectNameFilter(fileType(Format::Macrocell).filter());
        s.answerWithPath(m_home.path("v1.2"));
        QCOMPARE(contentsOf(path), glider);
        QVERIFY(contentsOf(m_home.path("v1.2.mc")).startsWith("[M2]"));

        m_home.fileWith("shot.png", "mine");
        s.trigger("export-picture");
        s.answer();
        s.answerWithPath(m_home.path("shot"));
        s.answer("Cancel");
        QCOMPARE(contentsOf(m_home.path("shot.png")), "mine");
    }

    void framesAskAndLeaveNoneOfAnOlderRun()
    {
        Session s({cellsOf(glider), Rule()});
        const auto exportFrames = [&](int generations) {
            s.trigger("export-animation");
            s.find<QSpinBox>("generations").setValue(generations);
            s.answer();
            s.answerWithPath(m_home.path("film.png"));
        };
        const auto frames = [this] { return QDir(m_home.path({})).entryList({"film*"}).size(); };
        exportFrames(5);
        exportFrames(2);
        VERIFY_SAYS(s.question(), "“film-0000.png” to “film-0005.png”");
        QCOMPARE(frames(), 6);
        s.answer("Replace");
        QCOMPARE(frames(), 3);
    }

    void goingBackToBeforeWhatWasSavedIsNoWork()
    {
        const QString path = m_home.fileWith("start.rle", acorn);
        Session s;
        s.open(path);
        s.trigger("step");
        s.trigger("save");
        s.answer("Save Generation 1");
        s.trigger("reset");
        s.trigger("close-tab");
        QVERIFY(!s.isAsking());
        s.open(path);
        s.trigger("reset");
        COMPARE_CELLS(s.cells(), cellsOf(acorn));
    }

    void closingBetweenTwoEditsStillAsks()
    {
        Session s;
        const Edit draw{"Draw", [](World &world) {
                            world.cells = cellsOf(glider);
                            return QString();
                        }};
        s.document().edit(draw);
        s.action("close-tab").trigger();
        s.document().edit(draw);
        QTRY_VERIFY(s.isAsking());
    }

    void aHalfTypedRuleIsSaved()
    {
        const QString path = m_home.fileWith("typed.rle", glider);
        Session s;
        s.open(path);
        s.find<QDockWidget>("rule-dock").raise();
        auto &field = s.find<QLineEdit>("ruleText");
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, "B38/S23");
        s.key(Qt::Key_S, Qt::ControlModifier);
        VERIFY_SAYS(contentsOf(path), "rule = B38/S23");
    }

    void theChosenTypeWinsOverTheSuggestedExtension()
    {
        Session s({cellsOf(glider), Rule()});
        s.trigger("save");
        s.find<QFileDialog>().selectNameFilter(fileType(Format::Macrocell).filter());
        s.answerWithPath(m_home.path("other.rle"));
        QCOMPARE(QDir(m_home.path({})).entryList({"other*"}), QStringList{"other.mc"});
    }

    void aFileThatGollyCannotOpenIsWarnedOf()
    {
        Session s({cellsOf(glider), ruleOf("Bosco")});
        s.trigger("save");
        s.answerWithPath(m_home.path("bug.mc"));
        VERIFY_SAYS(s.question(), "Golly cannot open macrocell");
    }

    void quittingDuringASaveWaitsAndAsksNothing()
    {
        const QString path = m_home.fileWith("quitting.rle", glider);
        Session s;
        s.open(path);
        s.document().edit({"Fill", [](World &world) {
                               world = largeWorld();
                               return QString();
                           }});
        beginSaving(s);
        s.action("quit").trigger();
        QCOMPARE(s.application.windows().size(), 1);
        QTRY_VERIFY_WITH_TIMEOUT(s.application.windows().isEmpty(), 60'000);
        QVERIFY(must(readPatternFile(path)).world == largeWorld());
    }

    void aFailedSaveKeepsTheTabOpen()
    {
        Session s;
        s.click({0, 0});
        s.trigger("close-tab");
        s.answer("Save");
        emit s.find<QFileDialog>().filesSelected({m_home.path("nowhere/lost.rle")});
        s.find<QFileDialog>().reject();
        s.settle();
        VERIFY_SAYS(s.question(), "could not be saved");
        QVERIFY(count(s.cells()) == 1 && s.document().isModified());
    }

    void closingAsksAboutAnExportUnderWay()
    {
        Session s({Soup{Rect::centered(99, 99)}.cells(), ruleOf("B2/S:T99,99")});
        s.trigger("export-animation");
        s.find<QSpinBox>("generations").setValue(90'000);
        s.answer();
        emit s.find<QFileDialog>().filesSelected({m_home.path("long.gif")});
        s.find<QFileDialog>().reject();
        QTRY_VERIFY(s.find<QToolButton>("cancelWork").isVisible());
        s.action("close-tab").trigger();
        VERIFY_SAYS(s.question(), "still being written");
        s.answer("Stop and Close");
        Jobs::waitForAll();
        QVERIFY(s.cells().isEmpty() && QDir(m_home.path({})).entryList({"long*"}).isEmpty());
    }

    void closingGoesOnOnceAnExportHasSucceeded()
    {
        for (const bool succeeds : {true, false}) {
            Session s({cellsOf(glider), Rule()});
            const auto mayEnd = std::make_shared<QSemaphore>();
            const auto work = [mayEnd, succeeds](Task *) {
                mayEnd->acquire();
                if (!succeeds)
                    throw Failure("the disk is full");
                return true;
            };
            s.document().jobs().write("Exporting", work, [](const Result<bool> &) {});
            s.action("close-tab").trigger();
            mayEnd->release();
            VERIFY_SAYS(s.question(), "still being written");
            s.settle();
            QVERIFY(!s.isAsking());
            QCOMPARE(s.cells().isEmpty(), succeeds);
        }
    }

    void aFailedSnapshotDoesNotStopQuittingOrCostTheWork()
    {
        auto s = std::make_unique<Session>(std::nullopt);
        s->tabs.open({}, {.cellPixels = 8, .makeEngine = makeExhausted});
        s->click({0, 0});
        ExhaustedAutomaton::isExhausted = true;
        s->trigger("save");
        s->answerWithPath(m_home.path("never.rle"));
        VERIFY_SAYS(s->question(), "not enough memory");
        s->answer();
        restart(s, Ending::Quit);
        QCOMPARE(count(s->cells()), 1);
    }

    void noExceptionLeavesAJob()
    {
        Jobs jobs;
        QString error;
        jobs.run(
            {}, [](Task *) { return std::vector<int>().at(1); },
            [&](const Result<int> &outcome) { error = outcome.error().message; });
        QTRY_VERIFY(error.contains("internal error"));
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestSaving, QApplication)
#include "tst_saving.moc"
