#include "tests/cli/CliTest.h"
#include "tests/support/Zips.h"

#include <QImage>
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

/// The command line loses no file and no work, whether it finishes, fails or is stopped.
class TestCliFiles : public CliTest
{
    Q_OBJECT

private slots:
    void init() { makeFolder(); }

    void oneFailingOutputDoesNotStopTheOthers()
    {
        const Ending outcome = run("run - -g 2^40 -o nowhere/a.mc -o a.rle -o a.gif -o a.mc", gosperGun);
        QCOMPARE(outcome.status, 1);
        VERIFY_SAYS(outcome.errors, "nowhere/a.mc: cannot be written");
        VERIFY_SAYS(outcome.errors, "save it as macrocell (.mc)");
        QCOMPARE(files(), (QStringList{"a.mc", "acorn.rle"}));
        QCOMPARE(opened("a.mc").generation, Generation{1} << 40);
    }

    void aStoppedRunKeepsItsLastWorldUnderAnotherName_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("memory") << "rainbowlife-cli run acorn.rle -r B2/S --memory 4 --engine tiles";
        QTest::newRow("Ctrl-C")
            << "timeout --preserve-status -s INT 2 rainbowlife-cli run acorn.rle -r B2/S:T99,99";
    }

    void aStoppedRunKeepsItsLastWorldUnderAnotherName()
    {
        QFETCH(QString, command);
        writeWholeFile(path("out.rle"), "precious");
        const Ending outcome = shell(command + " -g 1e12 -o out.rle");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(contentsOf(path("out.rle")), "precious");
        const QString kept = files().last();
        VERIFY_SAYS(outcome.errors, "kept in " + kept);
        const World world = opened(kept);
        QCOMPARE(kept, QString("out.stopped-at-%1.rle").arg(world.generation));
        QVERIFY(world ==
                after(must(readPatternFile(path("acorn.rle"), {world.rule})).world, world.generation));
    }

    void framesLeaveNeitherAHiddenFolderNorAnOlderRun()
    {
        const Ending stopped = shell("timeout --preserve-status -s INT 2 rainbowlife-cli run acorn.rle -r "
                                     "B3/S23:T40,40 -g 9e4 -o f%02d.png");
        QCOMPARE(stopped.status, 1);
        QCOMPARE(files(), (QStringList{"acorn.rle", "f.stopped-at-90000.rle"}));
        QFile::remove(path(files().last()));
        writeWholeFile(path("f77.png"), "not of that run");
        QCOMPARE(run("run acorn.rle -g 4 -o f%02d.png").status, 0);
        QCOMPARE(run("run acorn.rle -g 1 -o f%02d.png").status, 0);
        QCOMPARE(files(), (QStringList{"acorn.rle", "f00.png", "f01.png", "f77.png"}));
    }

    void anInputThatWouldNotBeHeldWholeNeedsForce_data()
    {
        QTest::addColumn<QString>("preparation");
        QTest::addColumn<QString>("arguments");
        const auto row = [](const char *name, const char *arguments, const char *preparation = "") {
            QTest::newRow(name) << preparation << arguments;
        };
        row("picture", "run photo0.png --from-picture -o other.rle -o photo0.png");
        row("columns", "run list.csv -o list.csv");
        row("spelling", "run list.csv -o sub/../list.csv", "mkdir sub");
        row("symbolic link", "run list.csv -o link.rle", "ln -s list.csv link.rle");
        row("hard link", "run list.csv -o link.csv", "ln list.csv link.csv");
        row("standard input", "run - -o list.csv < list.csv");
        row("lesser format", "run named.cells -o named.cells", "echo 'x=1,y=1,rule=B2/S\no!' > named.cells");
        row("marks", "run marked.rle --engine convolution -o marked.rle",
            "echo 'x=2,y=1,rule=LifeHistory\nAB!' > marked.rle");
        row("animation", "run acorn.gif -o acorn.gif", "cp acorn.rle acorn.gif");
        row("palette", "run acorn.rle --palette mine.csv -o mine.csv", "echo '#123456' > mine.csv");
        row("rule file", "run acorn.rle -r Walker -o link.rle", "ln -s Walker.rule link.rle");
        row("opened rule file", "run Walker.rule -o link.rle", "ln -s Walker.rule link.rle");
        row("bundle", "run all.zip/a.rle -o link.rle", "ln -s all.zip link.rle");
        row("misnamed bundle", "run all.rle -o all.rle", "cp all.zip all.rle");
        row("others' frames", "run acorn.rle -g 1 -o photo%d.png");
        row("our frame", "run f3.png --from-picture -g 1 -o f%d.png",
            "rainbowlife-cli run acorn.rle -g 3 -o f%d.png");
        row("script", "script a.rle -o a.rle", "echo 'x = 1' > a.rle");
        row("script's pattern", "script a.lua list.csv -o list.csv", "echo 'x = 1' > a.lua");
        const auto script = [](const char *name, const QString &text, const QString &options = {}) {
            QTest::newRow(name) << "echo \"local g, r = golly(), rainbow() " + text + "\" > a.lua"
                                << "script a.lua " + options;
        };
        script("g.open", "g.open('list.csv')", "-o list.csv");
        script("g.load", "g.load('acorn.rle')", "-o acorn.rle");
        script("io.open", "io.open('list.csv'):read('a')", "-o list.csv");
        script("io.lines", "io.lines('list.csv')", "-o list.csv");
        script("g.save", "g.open('list.csv') g.save('list.csv', 'rle')");
        script("g.save on the script", "g.save('a.lua', 'rle')");
        script("g.save on a module", "require('m') g.save('m.lua', 'rle')");
        script("r.animation", "g.open('acorn.rle') r.animation('photo%d.png', {generations = 1})");
    }

    void anInputThatWouldNotBeHeldWholeNeedsForce()
    {
        QFETCH(QString, preparation);
        QFETCH(QString, arguments);
        writePhotographs(3);
        writeWholeFile(path("list.csv"), "x,y,note\n0,0,mine\n");
        writeWholeFile(path("Walker.rule"), walkerRule);
        writeWholeFile(path("m.lua"), "");
        writeWholeFile(path("all.zip"), zipOf({{"a.rle", "o!"}, {"notes.txt", "mine"}}));
        QCOMPARE(shell(preparation).status, 0);
        const auto before = contents();
        const Ending refused = shell("rainbowlife-cli " + arguments);
        QCOMPARE(refused.status, 1);
        VERIFY_SAYS(refused.errors, "--force");
        QVERIFY(contents() == before);
        QCOMPARE(shell("rainbowlife-cli " + arguments + " --force").status, 0);
        QVERIFY(contents() != before);
    }

    void aFileThatIsHeldWholeAdvancesInPlace()
    {
        QCOMPARE(run("run acorn.rle -o a.rle.gz -o a.mc -o a.png -o a.csv -o a.cells -o a.lif").status, 0);
        for (const QString name : {"acorn.rle", "a.rle.gz", "a.mc", "a.png", "a.csv", "a.cells", "a.lif"}) {
            QCOMPARE(run(QString("run %1 -r B36/S23:T90,90 -g 1 -o %1").arg(name)).status, 0);
            QCOMPARE(count(opened(name).cells), 8);
        }
        writeWholeFile(path("a.lua"), "local g = golly() g.open('a.mc') g.run(1) g.save('a.mc', 'mc') "
                                      "for i = 1, 2 do g.store({0, 0}, 'part.rle') g.load('part.rle') end");
        QCOMPARE(run("script a.lua acorn.rle -o acorn.rle").status, 0);
        QCOMPARE(opened("a.mc").generation, 2);
    }

    void aPictureIsNotAdvancedInPlaceToAWorldThatItCannotHold()
    {
        // Colours at random, which cannot be compressed into the 7,800,000 characters of a PNG.
        writeWholeFile(path("fill.lua"), "local r = rainbow() for y = 1, 1500 do for x = 1, 1500 do "
                                         "r.setcolor(x, y, math.random(0xffffff)) end end");
        QCOMPARE(run("run acorn.rle -o a.png").status, 0);
        const QByteArray before = contentsOf(path("a.png"));
        const Ending outcome = run("script fill.lua a.png -o a.png");
        QCOMPARE(outcome.status, 1);
        VERIFY_SAYS(outcome.errors, "--force");
        QVERIFY(contentsOf(path("a.png")) == before);
        QVERIFY(files().contains("a.stopped-at-0.rle"));
    }

    void onlyOurFramesAreRemovedEvenByForce()
    {
        writePhotographs(5);
        const QByteArray photograph = contentsOf(path("photo2.png"));
        QCOMPARE(run("run acorn.rle -g 1 -o photo%d.png --force").status, 0);
        QVERIFY(contentsOf(path("photo1.png")) != photograph);
        QCOMPARE(run("run acorn.rle -o photo%d.png").status, 0);
        QCOMPARE(files(), (QStringList{"acorn.rle", "photo0.png", "photo2.png", "photo3.png", "photo4.png"}));
        QCOMPARE(contentsOf(path("photo2.png")), photograph);
    }

    void aKilledFrameExportLeavesNothing()
    {
        // It is killed once it has written some frames' worth of bytes.
        shell(
            "rainbowlife-cli run acorn.rle -r B3/S23:T40,40 -g 9e4 -o f%d.png & "
            "while awk '/^wchar/ { exit $2 > 50000 }' /proc/$!/io; do sleep 0.1; done; kill -KILL $!; wait");
        QCOMPARE(files(), QStringList{"acorn.rle"});
    }

    void aScriptAtTheMemoryLimitKeepsItsLastWorld()
    {
        writeWholeFile(path("a.lua"), "local g = golly() g.setrule('B2/S') g.run(1e6)");
        QFile::copy(path("acorn.rle"), path("in.rle"));
        const Ending outcome = run("script a.lua in.rle --memory 4 -o out.rle");
        QCOMPARE(outcome.status, 1);
        VERIFY_SAYS(outcome.errors, "memory limit");
        VERIFY_SAYS(outcome.errors, "kept in out.stopped-at-");
        const World world = opened(files().last());
        QVERIFY(world.generation > 0);
        QVERIFY(world == after(must(readPatternFile(path("in.rle"), {world.rule})).world, world.generation));
    }

    void aFailedOrKilledSaveLeavesAWholeFile()
    {
        const QString saving = "run --soup 1200x1200 -o world.csv";
        QCOMPARE(run(saving).status, 0);
        const QByteArray old = contentsOf(path("world.csv"));
        QCOMPARE(run(saving + " --seed 2").status, 0);
        const QByteArray fresh = contentsOf(path("world.csv"));
        // As on a full disk, writing fails after this many blocks.
        for (const int blocks : {0, 1, 1000}) {
            writeWholeFile(path("world.csv"), old);
            QVERIFY(
                shell(QString("ulimit -f %1; rainbowlife-cli %2 --seed 2").arg(blocks).arg(saving)).status !=
                0);
            QVERIFY(contentsOf(path("world.csv")) == old);
        }
        for (int milliseconds = 10; milliseconds < 400; milliseconds += milliseconds / 3) {
            writeWholeFile(path("world.csv"), old);
            run(saving + " --seed 2", {}, milliseconds);
            const QByteArray left = contentsOf(path("world.csv"));
            QVERIFY(left == old || left == fresh);
        }
    }

private:
    QMap<QString, QByteArray> contents() const
    {
        QMap<QString, QByteArray> all;
        for (const QString &name : QDir(path(".")).entryList(QDir::Files | QDir::Hidden))
            all[name] = contentsOf(path(name));
        return all;
    }
    void writePhotographs(int count) const
    {
        QImage photograph(8, 8, QImage::Format_RGB32);
        photograph.fill(Qt::darkCyan);
        for (int number = 0; number < count; ++number)
            QVERIFY(photograph.save(path(QString("photo%1.png").arg(number))));
    }
};

RAINBOW_TEST(TestCliFiles, QCoreApplication)
#include "tst_cli_files.moc"
