#include "core/base/UserData.h"
#include "core/formats/Formats.h"
#include "tests/ui/support/Session.h"
#include "ui/autosave/OldDataFolder.h"

#include <QDir>
#include <QLockFile>
#include <QSettings>
#include <QSignalSpy>

using namespace rainbow;
using namespace rainbow::test;

namespace {

QString oldPath(const QString &name)
{
    return userDataFolder("rainbowlife/" + name);
}

void put(const QString &path, const QByteArray &text)
{
    QDir().mkpath(QFileInfo(path).path());
    writeWholeFile(path, text);
}

} // namespace

class TestOldData : public QObject
{
    Q_OBJECT

    std::optional<Home> m_home;

private slots:
    void init()
    {
        m_home.emplace();
        m_home->clear();
    }

    void everythingMovesAndNothingIsReplaced()
    {
        const QStringList names{"palettes/sea.json", "library/deep/é \"x\".rle", "library/.hidden",
                                "searches/a.rlsearch", "notes.txt"};
        for (const QString &name : names)
            put(oldPath(name), name.toUtf8());
        put(oldPath("library/gun.rle.gz"), "old");
        put(userDataFolder("library/gun.rle.gz"), "new");
        put(m_home->path("elsewhere/kept.rle"), "linked");
        QVERIFY(QFile::link("../../elsewhere", oldPath("linked")));
        QSettings().setValue("recentFiles",
                             QStringList{oldPath("library/gun.rle.gz"), oldPath("library2/other.rle")});
        moveOldData();
        for (const QString &name : names)
            QCOMPARE(contentsOf(userDataFolder(name)), name.toUtf8());
        QCOMPARE(contentsOf(userDataFolder("library/gun.rle.gz")), "new");
        QCOMPARE(contentsOf(userDataFolder("library/gun 2.rle.gz")), "old");
        QCOMPARE(contentsOf(userDataFolder("linked/kept.rle")), "linked");
        QCOMPARE(QSettings().value("recentFiles").toStringList(),
                 (QStringList{userDataFolder("library/gun 2.rle.gz"), oldPath("library2/other.rle")}));
        QVERIFY(!QFileInfo::exists(oldPath("")));
    }

    void aTabKeepsItsWorkAndItsFileInTheLibrary()
    {
        put(oldPath("library/mine.rle"), "x = 3, y = 1\n3o!\n");
        auto session = std::make_unique<Session>(std::nullopt);
        // The new session has moved it, and it goes back for the tab to be made as version 1 made it.
        QDir().mkpath(oldPath(""));
        QVERIFY(QDir().rename(userDataFolder("library"), oldPath("library")));
        session->application.start({oldPath("library/mine.rle")});
        session->settle();
        session->click({1, 3});
        const Pattern work = session->cells();
        QSignalSpy finished(&session->application, &Application::finished);
        session->application.quit();
        QTRY_COMPARE(finished.count(), 1);
        session.reset();
        QVERIFY(QDir().rename(userDataFolder("tabs"), oldPath("tabs")));

        session = launch();
        COMPARE_CELLS(session->cells(), work);
        QCOMPARE(session->document().origin().path, userDataFolder("library/mine.rle"));
        session->trigger("save");
        QVERIFY(!session->isAsking());
        COMPARE_CELLS(must(readPatternFile(userDataFolder("library/mine.rle"))).world.cells, work);
    }

    void theTabsOfARunningProgramWait()
    {
        put(oldPath("tabs/list.json"), "{}");
        QLockFile lock(oldPath("tabs/list.json.lock"));
        QVERIFY(lock.tryLock());
        moveOldData();
        QVERIFY(QFile::exists(oldPath("tabs/list.json")));
        lock.unlock();
        moveOldData();
        QVERIFY(QFile::exists(userDataFolder("tabs/list.json")));
    }
};

RAINBOW_TEST(TestOldData, QApplication)
#include "tst_old_data.moc"
