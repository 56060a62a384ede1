#include "core/formats/Formats.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/ui/support/Session.h"
#include "ui/document/Autosave.h"
#include "ui/palettes/PaletteStore.h"

#include <QApplication>
#include <QProcess>
#include <QSettings>
#include <QSpinBox>
#include <csignal>

using namespace rainbow;
using namespace rainbow::test;

namespace {

qsizetype copiesLeft()
{
    return QDir(RecoveryFile::folder()).entryList({"*.world"}).size();
}

void terminate(Session &s)
{
    bool isFinished = false;
    QObject::connect(&s.application, &Application::finished, &s.application, [&] { isFinished = true; });
    s.application.terminate();
    QTRY_VERIFY(isFinished);
}

} // namespace

/// What one run of the program leaves for the next.
class TestRestart : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.clear(); }

    void theFilesThatWereOpenComeBackWithTheirViews()
    {
        constexpr Point far{-1'000'000'000'000'001, 77};
        {
            Session s;
            s.application.start({fileWith("a.rle", glider), fileWith("b.rle", acorn),
                                 fileWith("gone.rle", "o!"), fileWith("c.rle", "3o!")});
            s.settle();
            s.tabs.setCurrent(*s.tabs.all().at(2));
            s.canvas.navigator().jumpTo({far.x, far.y, 1, 1}, {3, 0});
            s.trigger("quit");
        }
        QFile::remove(m_home.path("gone.rle"));
        Session s(std::nullopt);
        s.application.start({});
        s.settle();
        QCOMPARE(s.tabNames(), (QStringList{"a.rle", "b.rle", "c.rle"}));
        QCOMPARE(s.document().displayName(), "b.rle");
        QCOMPARE(s.canvas.camera().cellAt(s.canvas.camera().middle()), far);
        QCOMPARE(s.canvas.camera().zoom().pixels, 3);
    }

    void everyTabIsRecoveredWithItsFile()
    {
        const QString path = fileWith("mine.rle", glider);
        std::vector<World> work;
        {
            Session s;
            s.click({0, 0});
            work.push_back(s.world());
            s.trigger("new");
            s.open(path);
            s.click({7, 7});
            work.push_back(s.world());
            terminate(s);
        }
        QCOMPARE(copiesLeft(), 2);
        {
            Session s(std::nullopt);
            s.application.start({});
            VERIFY_SAYS(s.question(), "mine.rle");
            s.answer("Recover");
            QCOMPARE(s.tabNames(), (QStringList{"• mine.rle", "• Untitled"}));
            s.tabs.setCurrent(*s.tabs.all().last());
            QVERIFY(s.world() == work[0]);
            s.trigger("next-tab");
            s.trigger("save");
            QVERIFY(!s.isAsking() && must(readPatternFile(path)).world == work[1]);
            QCOMPARE(copiesLeft(), 1);
        }
        QCOMPARE(QDir(RecoveryFile::folder()).entryList(QDir::Files), QStringList());
    }

    void recoveredWorkGoesToTheWindowOfItsFile()
    {
        {
            Session s;
            s.open(fileWith("first.rle", glider));
            const Workspace &second = s.application.addWindow().workspace();
            second.opener.openPath(fileWith("second.rle", acorn));
            s.settle();
            second.current->setNotes({"Edited", {}, {}});
            terminate(s);
        }
        Session s(std::nullopt);
        s.application.start({});
        s.answer("Recover");
        QCOMPARE(s.tabNames(), QStringList{"first.rle"});
        QCOMPARE(s.application.windows().at(1)->workspace().current->notes().name, "Edited");
    }

    void recoveredWorkDoesNotOverwriteWhatCameSince()
    {
        const QString path = fileWith("since.rle", glider);
        {
            Session s;
            s.open(path);
            s.click({7, 7});
            terminate(s);
        }
        writeWholeFile(path, acorn);
        Session s(std::nullopt);
        s.application.start({});
        s.answer("Recover");
        s.trigger("save");
        VERIFY_SAYS(s.question(), "Another program");
    }

    void aLiveWindowsWorkIsNotOffered()
    {
        Session first;
        first.click({0, 0});
        Autosave::of(first.document()).saveNow();
        QTRY_COMPARE(copiesLeft(), 1);
        Session second;
        second.application.start({});
        QVERIFY(!second.isAsking());
        first.trigger("undo");
        QTRY_COMPARE(copiesLeft(), 0);
    }

    /// The real program has no hands here, so its unsaved work is a file that is deleted under it.
    void sigtermLeavesACopyOfUnsavedWork()
    {
        const QString path = fileWith("deleted.rle", acorn);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", m_home.path("config"));
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(RAINBOW_BIN_DIR "/rainbowlife", {path});
        QFile settings(m_home.path("config/rainbowlife/rainbowlife.conf"));
        QTRY_VERIFY_WITH_TIMEOUT(settings.exists() && contentsOf(settings.fileName()).contains("session"),
                                 60'000);
        QFile::remove(path);
        QTest::qWait(3000);
        QCOMPARE(copiesLeft(), 0);
        program.terminate();
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 128 + SIGTERM);
        const auto copies = RecoveryFile::abandoned();
        QCOMPARE(copies.size(), 1);
        QCOMPARE(copies[0]->label().origin.path, path);
        COMPARE_CELLS(copies[0]->read(nullptr).world.cells, cellsOf(acorn));
    }

    void preferencesApplyAndLast()
    {
        {
            Session s;
            s.key(Qt::Key_Comma, Qt::ControlModifier);
            s.choose("theme", 1);
            s.choose("start", 2);
            s.choose("language", 2);
            s.find<QSpinBox>("memory").setValue(256);
            s.find<QSpinBox>("threads").setValue(1);
            s.answer();
            QVERIFY(QApplication::palette().window().color().lightness() > 200);
            QVERIFY(s.document().resources().memoryBytes == 256 << 20 &&
                    s.document().resources().threads == 1);
        }
        const Preferences kept = Preferences::load();
        QVERIFY(kept.language == "de" && kept.theme == Theme::Light && kept.megabytes == 256 &&
                kept.threads == 1);
        Session s(std::nullopt);
        s.application.start({});
        QVERIFY(s.cells().isEmpty());
    }

    void whatVersion1StoredOpensWhole()
    {
        QDir().mkpath(paletteStore::folder());
        writeWholeFile(paletteStore::folder() + "/sample.json",
                       contentsOf(dataPath("version1/palette.json")));
        writeWholeFile(paletteStore::folder() + "/damaged.json",
                       contentsOf(dataPath("version1/palette.json")).left(30));
        QVERIFY(paletteStore::load() == (std::vector<Palette>{{"Dawn", {{0xff8000, 3}, {0x2040ff, 1}}}}));
        useSettings("version1/settings.conf");
        QDir().mkpath(RecoveryFile::folder());
        QVERIFY(QFile::copy(dataPath("version1/recovery.world"), RecoveryFile::folder() + "/old.world"));

        Session s(std::nullopt);
        s.application.start({});
        s.answer("Recover");
        QVERIFY(!s.document().look().showsGrid && s.find<QDockWidget>("population-dock").isHidden());
        const PatternFile saved = must(readPatternFile(dataPath("version1/world.rle")));
        QVERIFY(s.document().isModified() && s.document().notes() == saved.notes &&
                s.document().palette() == saved.appearance.palette);
        // It is that world with one cell drawn.
        const Pattern drawn = without(s.cells(), saved.world.cells);
        QVERIFY(count(drawn) == 1 && drawn.uniformColor() == Color{0x00ffff});
        QVERIFY(s.world() == (World{overlaid(saved.world.cells, drawn), saved.world.rule,
                                    saved.world.inheritance, saved.world.generation}));
    }

    void theFirstLabelAndSessionFormatsOpen()
    {
        QVERIFY(QDir::setCurrent(dataPath("version1")));
        useSettings("version1/session.conf");
        QDir().mkpath(RecoveryFile::folder());
        QVERIFY(QFile::copy("recovery.world", RecoveryFile::folder() + "/old.world") &&
                QFile::copy("recovery.world.json", RecoveryFile::folder() + "/old.world.json"));
        QVERIFY(RecoveryFile::abandoned().at(0)->label().origin ==
                (Origin{"/patterns/dawn.rle", fingerprintOf("3o!"), {"the markings of LifeHistory"}}));
        Session s(std::nullopt);
        s.application.start({});
        s.answer("Not Now");
        QCOMPARE(s.tabNames(), (QStringList{"world.rle", "world.mc"}));
        QCOMPARE(s.canvas.camera().cellAt(s.canvas.camera().middle()), (Point{-40, 12}));
        QCOMPARE(copiesLeft(), 1);
    }

    void damagedStoresNeverStopTheStart()
    {
        for (const char *key :
             {"geometry", "layout", "showsGrid", "version", "session", "theme", "start", "memory", "threads"})
            QSettings().setValue(key, QByteArray("\xff\x01 nonsense"));
        QDir().mkpath(RecoveryFile::folder());
        writeWholeFile(RecoveryFile::folder() + "/damaged.world", "x = 1, y = 1\n2");
        writeWholeFile(RecoveryFile::folder() + "/damaged.world.json", "{");
        Session s(std::nullopt, Preferences::load().resources());
        s.application.start({});
        s.answer("Recover");
        VERIFY_SAYS(s.question(), "could not be recovered");
        QVERIFY(s.document().status().isRunning && copiesLeft() == 1);
    }

private:
    QString fileWith(const QString &name, const QByteArray &text) const
    {
        writeWholeFile(m_home.path(name), text);
        return m_home.path(name);
    }

    static void useSettings(const QString &name)
    {
        const QSettings sample(dataPath(name), QSettings::IniFormat);
        for (const QString &key : sample.allKeys())
            QSettings().setValue(key, sample.value(key));
    }

    Home m_home;
};

QTEST_MAIN(TestRestart)
#include "tst_restart.moc"
