#include "core/editing/Edits.h"
#include "core/formats/Formats.h"
#include "core/model/InheritanceKinds.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/ui/support/Session.h"
#include "ui/palettes/PaletteStore.h"

#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QSettings>
#include <QSpinBox>
#include <csignal>

using namespace rainbow;
using namespace rainbow::test;

namespace {

QStringList storedFiles(const QString &pattern = "*.world")
{
    return QDir(autosaveFolder()).entryList({pattern}, QDir::Files);
}

QStringList recoveryFiles()
{
    return QDir(OldTabStores::recoveryFolder()).entryList(QDir::Files);
}

void waitForAutosave(Session &s)
{
    s.settle();
    QTRY_VERIFY_WITH_TIMEOUT(s.application.autosave().isIdle(), 60'000);
}

void copyFolder(const QString &from, const QString &to)
{
    QVERIFY(QDir().mkpath(to));
    for (const QFileInfo &file : QDir(from).entryInfoList(QDir::Files))
        QVERIFY(QFile::copy(file.filePath(), to + '/' + file.fileName()));
}

void startWith(Preferences::Start start)
{
    Preferences preferences = Preferences::load();
    preferences.start = start;
    preferences.save();
}

} // namespace

/// What one run of the program leaves for the next.
class TestRestart : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.clear(); }

    void theTabsComeBackInOrderWithTheirViews()
    {
        constexpr Point far{-1'000'000'000'000'001, 77};
        auto s = std::make_unique<Session>(std::nullopt);
        s->application.start({m_home.fileWith("a.rle", glider), m_home.fileWith("b.rle", acorn),
                              m_home.fileWith("gone.rle", "o!"), m_home.fileWith("c.rle", "3o!")});
        s->settle();
        s->tabs.setCurrent(*s->tabs.all().at(1));
        s->canvas.navigator().jumpTo({far.x, far.y, 1, 1}, {3, 0});
        QFile::remove(m_home.path("gone.rle"));
        restart(s, Ending::Quit);
        QCOMPARE(s->tabNames(), (QStringList{"a.rle", "b.rle", "• gone.rle", "c.rle"}));
        QCOMPARE(s->document().displayName(), "b.rle");
        QCOMPARE(s->canvas.camera().cellAt(s->canvas.camera().middle()), far);
        QCOMPARE(s->canvas.camera().zoom().pixels, 3);
    }

    void everyTabComesBackWithItsFile()
    {
        const QString path = m_home.fileWith("mine.rle", glider);
        auto s = std::make_unique<Session>();
        s->click({0, 0});
        const World drawn = s->world();
        s->open(path);
        s->click({7, 7});
        const World edited = s->world();
        restart(s, Ending::Signal);
        QCOMPARE(s->tabNames(), (QStringList{"• Untitled", "• mine.rle"}));
        s->trigger("save");
        QVERIFY(!s->isAsking() && must(readPatternFile(path)).world == edited);
        s->trigger("next-tab");
        QVERIFY(s->world() == drawn);
    }

    void eachWindowComesBackWithItsOwnTabs()
    {
        auto s = std::make_unique<Session>(std::nullopt);
        s->open(m_home.fileWith("first.rle", glider));
        const Workspace &second = s->application.addWindow().workspace();
        second.opener.openPath(m_home.fileWith("second.rle", acorn));
        s->settle();
        second.current->setNotes({"Edited", {}, {}});
        restart(s, Ending::Quit);
        QCOMPARE(s->tabNames(), QStringList{"first.rle"});
        QCOMPARE(s->application.windows().at(1)->workspace().current->notes().name, "Edited");
    }

    void aFileToOpenJoinsTheTabsFromLastTime()
    {
        {
            Session s;
            s.click({0, 0});
            waitForAutosave(s);
        }
        Session s(std::nullopt);
        s.application.start({m_home.fileWith("new.rle", glider)});
        s.settle();
        QCOMPARE(s.tabNames(), (QStringList{"• Untitled", "new.rle"}));
        COMPARE_CELLS(s.cells(), cellsOf(glider));
    }

    void workThatCameBackDoesNotOverwriteWhatCameSince()
    {
        const QString path = m_home.fileWith("since.rle", glider);
        auto s = std::make_unique<Session>();
        s->open(path);
        s->click({7, 7});
        waitForAutosave(*s);
        s.reset();
        writeWholeFile(path, acorn);
        s = launch();
        s->trigger("save");
        VERIFY_SAYS(s->question(), "Another program");
    }

    void aRunningProgramKeepsItsTabsToItself()
    {
        auto first = std::make_unique<Session>();
        first->click({0, 0});
        waitForAutosave(*first);
        auto second = launch();
        QVERIFY(second->tabs.all().size() == 1 && !second->document().isModified());
        second->trigger("new");
        second->drag({{0, 0}, {4, 0}});
        waitForAutosave(*second);
        first.reset();
        restart(second, Ending::Quit);
        QCOMPARE(second->application.windows().size(), 2);
        QCOMPARE(count(second->cells()), 1);
        QCOMPARE(count(second->application.windows().last()->workspace().current->moment().world.cells), 5);
    }

    void onlyWhatChangedIsWrittenAndOnlyWhatIsShownIsRead()
    {
        auto s = std::make_unique<Session>(World{cellsOf(acorn), Rule()});
        s->trigger("new");
        s->click({0, 0});
        waitForAutosave(*s);
        const QStringList before = storedFiles();
        restart(s, Ending::Quit);
        Document &hidden = *s->tabs.all().first();
        waitForAutosave(*s);
        QVERIFY(!hidden.isLoaded());
        QCOMPARE(storedFiles(), before);

        s->click({5, 5});
        waitForAutosave(*s);
        const QStringList now = storedFiles();
        QCOMPARE(now.size(), before.size());
        QCOMPARE(std::ranges::count_if(now, [&](const QString &name) { return !before.contains(name); }), 1);
        QCOMPARE(storedFiles("*.json").size(), 1);
        s->trigger("next-tab");
        COMPARE_CELLS(s->cells(), cellsOf(acorn));
    }

    void quittingAsksIfTheTabsCannotBeWritten()
    {
        QDir().mkpath(QFileInfo(autosaveFolder()).path());
        writeWholeFile(autosaveFolder(), "in the way");
        const auto tidy = qScopeGuard([] { QFile::remove(autosaveFolder()); });
        Session s;
        s.click({0, 0});
        QTRY_VERIFY(s.remark().contains("Autosave failed"));
        s.trigger("quit");
        QTRY_VERIFY(s.isAsking());
        VERIFY_SAYS(s.question(), "could not be kept");
        s.answer("Review Unsaved Work…");
        VERIFY_SAYS(s.question(), "Save your changes");
        s.answer("Discard");
        QVERIFY(s.application.windows().isEmpty());
    }

    void quittingAsksIfTheTabsWillNotBeBroughtBack()
    {
        startWith(Preferences::Start::Empty);
        auto s = std::make_unique<Session>(std::nullopt);
        s->open(m_home.fileWith("safe.rle", glider));
        s->trigger("new");
        s->click({0, 0});
        restart(s, Ending::Kill);
        QCOMPARE(s->tabNames(), QStringList{"• Untitled"});
        s->trigger("quit");
        s->answer("Discard");
        QTRY_VERIFY(s->application.windows().isEmpty());
        s.reset();
        s = launch();
        QVERIFY(s->cells().isEmpty());
        s->trigger("reopen-tab");
        QCOMPARE(count(s->cells()), 1);
    }

    void theRealProgramLeavesItsTabs_data()
    {
        QTest::addColumn<bool>("isKilled");
        QTest::newRow("SIGTERM") << false;
        QTest::newRow("SIGKILL") << true;
    }

    /// The real program has no hands here, so its work is a file that is then deleted.
    void theRealProgramLeavesItsTabs()
    {
        QFETCH(bool, isKilled);
        const QString path = m_home.fileWith("deleted.rle", acorn);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", m_home.path("config"));
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(RAINBOW_BIN_DIR "/rainbowlife", {path});
        const auto isListed = [] {
            const QStringList lists = storedFiles("*.json");
            return !lists.isEmpty() && contentsOf(autosaveFolder() + '/' + lists[0]).contains("deleted.rle");
        };
        QTRY_VERIFY_WITH_TIMEOUT(isListed(), 60'000);
        QFile::remove(path);
        if (isKilled)
            program.kill();
        else
            program.terminate();
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), isKilled ? SIGKILL : 128 + SIGTERM);
        const auto s = launch();
        QCOMPARE(s->tabNames(), QStringList{"• deleted.rle"});
        COMPARE_CELLS(s->cells(), cellsOf(acorn));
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
        QDir().mkpath(OldTabStores::recoveryFolder());
        QVERIFY(
            QFile::copy(dataPath("version1/recovery.world"), OldTabStores::recoveryFolder() + "/old.world"));

        Session s(std::nullopt);
        s.application.start({});
        s.settle();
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
        QDir().mkpath(OldTabStores::recoveryFolder());
        QVERIFY(QFile::copy("recovery.world", OldTabStores::recoveryFolder() + "/old.world") &&
                QFile::copy("recovery.world.json", OldTabStores::recoveryFolder() + "/old.world.json"));
        auto s = launch();
        // The second time, they come from where they are kept now.
        for (int start = 0; start < 2; ++start) {
            QCOMPARE(s->tabNames(), (QStringList{"world.rle", "world.mc", "• dawn.rle"}));
            QCOMPARE(s->canvas.camera().cellAt(s->canvas.camera().middle()), (Point{-40, 12}));
            QVERIFY(s->world() == must(readPatternFile("world.rle")).world);
            QVERIFY(s->tabs.all().last()->origin() ==
                    (Origin{"/patterns/dawn.rle", fingerprintOf("3o!"), {"the markings of LifeHistory"}}));
            restart(s, Ending::Quit);
            QVERIFY(recoveryFiles().isEmpty() && !QSettings().contains("session"));
        }
        s->trigger("previous-tab");
        QVERIFY(s->world() == must(readPatternFile("recovery.world")).world);
    }

    void theFirstFormatOfStoredTabsOpens()
    {
        copyFolder(dataPath("tabs-version1"), autosaveFolder());
        const auto s = launch();
        QCOMPARE(s->tabNames(), QStringList{"• Sample"});
        QCOMPARE(s->canvas.camera().cellAt(s->canvas.camera().middle()), (Point{-7, 3}));
        QCOMPARE(s->document().look().glow, 30);
        FloatingPiece &piece = s->window.features().toolbox.piece();
        QVERIFY(piece.isFloating());
        COMPARE_CELLS(s->document().piece()->cells, recolored(cellsOf(glider), green));
        const World start{recolored(cellsOf(acorn), red), Rule(), inheritanceNamed("ink").value()};
        World edited = after(start, 10, Engine::Auto);
        edited.cells = overlaid(edited.cells, recolored(cellsOf("2o$2o!", {30, 30}), blue));
        QVERIFY(s->world() == after(edited, 15, Engine::Auto));
        QVERIFY(s->document().moment().history->start == start);
        s->trigger("reopen-tab");
        COMPARE_CELLS(s->cells(), cellsOf(rPentomino));
    }

    void damagedStoresNeverStopTheStartAndAreLeftAlone()
    {
        for (const char *key :
             {"geometry", "layout", "showsGrid", "version", "session", "theme", "start", "memory", "threads"})
            QSettings().setValue(key, QByteArray("\xff\x01 nonsense"));
        QDir().mkpath(OldTabStores::recoveryFolder());
        writeWholeFile(OldTabStores::recoveryFolder() + "/damaged.world", "x = 1, y = 1\n2");
        writeWholeFile(OldTabStores::recoveryFolder() + "/damaged.world.json", "{");
        QDir().mkpath(autosaveFolder());
        writeWholeFile(autosaveFolder() + "/damaged.json", "{");
        writeWholeFile(autosaveFolder() + "/later.json", R"({"version": 2})");
        Session s(std::nullopt, Preferences::load().resources());
        s.application.start({});
        QTRY_VERIFY(s.document().status().isRunning);
        QTRY_COMPARE(storedFiles("*.json").size(), 3);
        QCOMPARE(recoveryFiles().size(), 2);
    }

    void aTabWhoseCellsAreDamagedSaysSoAndSparesTheOthers()
    {
        auto s = std::make_unique<Session>(World{cellsOf(acorn), Rule()});
        s->tabs.open({{cellsOf(glider), Rule()}}, {});
        waitForAutosave(*s);
        s.reset();
        const QJsonObject list =
            QJsonDocument::fromJson(contentsOf(autosaveFolder() + '/' + storedFiles("*.json").at(0)))
                .object();
        const QString damaged = autosaveFolder() + '/' + list["windows"][0][1]["edits"].toString();
        writeWholeFile(damaged, "x = 1, y = 1\n2");
        s = launch();
        VERIFY_SAYS(s->remark(), "could not be brought back");
        s->trigger("next-tab");
        COMPARE_CELLS(s->cells(), cellsOf(acorn));
        restart(s, Ending::Quit);
        QVERIFY(QFile::exists(damaged));
    }

private:
    static void useSettings(const QString &name)
    {
        const QSettings sample(dataPath(name), QSettings::IniFormat);
        for (const QString &key : sample.allKeys())
            QSettings().setValue(key, sample.value(key));
    }

    Home m_home;
};

RAINBOW_TEST(TestRestart, QApplication)
#include "tst_restart.moc"
