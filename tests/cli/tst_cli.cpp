#include "core/formats/Formats.h"
#include "core/formats/io/Disk.h"
#include "core/model/Soup.h"
#include "tests/support/Worlds.h"
#include "tests/support/Zips.h"

#include <QColorSpace>
#include <QImage>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

/// Runs the real program, with no display, in a fresh folder that holds acorn.rle.
class TestCli : public QObject
{
    Q_OBJECT

    struct Ending {
        int status = -1;
        QString output;
        QString errors;

        QJsonObject json() const { return QJsonDocument::fromJson(output.toUtf8()).object(); }
    };

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        writeWholeFile(path("acorn.rle"), QByteArray("x = 7, y = 3\n") + acorn);
    }

    void jsonDescribesTheResult()
    {
        const Ending outcome = run("run - -g 4 -r 23/36 --engine cells --json", glider);
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.errors, "");
        const QJsonObject bounds{{"x", "1"}, {"y", "1"}, {"width", "3"}, {"height", "3"}};
        const QJsonObject expected{{"generation", "4"},
                                   {"population", "5"},
                                   {"rule", "B36/S23"},
                                   {"engine", "cells"},
                                   {"bounds", bounds}};
        QCOMPARE(outcome.json(), expected);
        QVERIFY(run("run - -g 1 --json", "2o!").json()["bounds"].isNull());
    }

    void rulesAreFoundAndMarksCanBeDropped()
    {
        QDir().mkpath(path("mine"));
        writeWholeFile(path("mine/Walker.rule"), walkerRule);
        const QByteArray walker = "x = 1, y = 1, rule = Walker\nA!";
        VERIFY_SAYS(run("run -", walker).errors, "there is no Walker.rule in");
        QCOMPARE(run("run - --rules mine -g 9 --json", walker).json()["population"], "10");
        QCOMPARE(run("run - --rules mine -r Walker:P4,4 -g 9 --json", "o!").json()["population"], "2");
        QCOMPARE(run("run - --rules none", walker).status, 2);

        const QByteArray marked = "x = 4, y = 1, rule = LifeHistory\nBCAA!";
        QCOMPARE(run("run - --json", marked).json()["rule"], "LifeHistory");
        VERIFY_SAYS(run("run - -r B3/S23 -o -", marked).output, "\n3o!");
        QCOMPARE(run("run - --engine convolution -g 1 --json", marked).json()["population"], "3");
        QCOMPARE(run("identify - --json", marked).json()["apgcode"], "xp2_7");
        VERIFY_SAYS(run("run - -r Bugs", "o!").errors, "programs disagree");
    }

    void labelsNeedNoDisplay()
    {
        QCOMPARE(run("run - --scale 40 -o plain.png", "o8bo!").status, 0);
        QCOMPARE(run("run - --scale 40 -o named.png", "#C [[ LABEL 4 0 32 \"Hello\" ]]\no8bo!").errors, "");
        QVERIFY(QImage(path("plain.png")) != QImage(path("named.png")));
    }

    void theSummaryIsReadable()
    {
        VERIFY_SAYS(run("run acorn.rle -g 5206").output, "Generation: 5206\nPopulation: 633\n");
    }

    void generationsCountFromTheFilesOwn()
    {
        QCOMPARE(run("run acorn.rle -g 1e3 -o later.rle.gz").status, 0);
        QCOMPARE(run("run later.rle.gz -g 2^4 --json").json()["generation"], "1016");
        QCOMPARE(run("run - -g 2^40 --json", glider).json()["bounds"].toObject()["x"], "274877906944");
    }

    void aWallpaperIsOneCommand()
    {
        QCOMPARE(run("run acorn.rle -g 90 --inherit drift:9 --size 640x401 --background #fbf7ee --cells dot "
                     "--glow 30 -o a.png")
                     .status,
                 0);
        const QImage picture(path("a.png"));
        QCOMPARE(picture.size(), QSize(640, 401));
        QCOMPARE(picture.pixel(0, 0) & white, 0xfbf7ee);
        QCOMPARE(run("run a.png -o a.rle").status, 0);
        for (const char *line : {"inherit drift:9", "cells dot", "glow 30", "background fbf7ee"})
            VERIFY_SAYS(contentsOf(path("a.rle")), line);
        for (const QString wrong :
             {"--size 640", "--size 0x5", "--background nope", "--cells star", "--glow 101",
              "--inherit drift:0", "--inherit drift:256", "--inherit tone:3", "--loop"}) {
            const Ending ending = run("run acorn.rle -o b.png " + wrong);
            QCOMPARE(ending.status, 2);
            VERIFY_SAYS(ending.errors, wrong.section(' ', 0, 0));
        }
    }

    void aLoopIsOnePeriodOrSaysThatItFades()
    {
        QCOMPARE(run("run - --loop --after-images 6 --size 90x60 -o a.gif", glider).errors, "");
        QCOMPARE(QImageReader(path("a.gif")).imageCount(), 4);
        VERIFY_SAYS(run("run acorn.rle --loop -g 12 --size 90x60 -o b.gif").errors, "fade");
        QCOMPARE(QImageReader(path("b.gif")).imageCount(), 12);
    }

    void everyEngineMixesRedBlueAndWhite()
    {
        for (const QString engine : {"auto", "cells", "convolution", "tiles", "hashlife"}) {
            const QByteArray row = "x,y,color\n-1,0,#ff0000\n0,0,#0000ff\n1,0,#ffffff\n";
            QCOMPARE(run("run - -g 1 -o out.csv --engine " + engine, row).status, 0);
            QCOMPARE(contentsOf(path("out.csv")), "x,y,color\n0,-1,#aa55aa\n0,0,#0000ff\n0,1,#aa55aa\n");
        }
    }

    void soupsFollowTheirOptions()
    {
        run("run --soup 30x30 --density 0.4 --seed 7 --symmetry four-fold --paint patches --palette spectrum "
            "--inherit vivid -o soup.rle");
        const Soup soup{{-15, -15, 30, 30}, 0.4, 7, Painting::Patches, *Palette::named("spectrum"),
                        Symmetry::FourFold};
        COMPARE_CELLS(opened("soup.rle").cells, soup.cells());
        QCOMPARE(opened("soup.rle").inheritance, Inheritance::Vivid);
    }

    void aPaletteFileRepaints()
    {
        writeWholeFile(path("mine.hex"), "#123456\n");
        run("run acorn.rle --paint scatter --palette mine.hex -o out.mc");
        QCOMPARE(opened("out.mc").cells.uniformColor(), Color{0x123456});
    }

    void oneRunWritesEveryOutput()
    {
        const Ending outcome =
            run("run acorn.rle --paint scatter -g 20 --step 5 --scale 3 -o a.rle -o a.mc -o a.csv "
                "-o a.png -o a.gif");
        QCOMPARE(outcome.status, 0);
        const World world = opened("a.rle");
        QCOMPARE(world.generation, 20);
        for (const char *name : {"a.mc", "a.csv", "a.png"})
            COMPARE_CELLS(opened(name).cells, world.cells);
        QCOMPARE(QImage(path("a.png")).width(), 3 * world.cells.bounds().width);
        QCOMPARE(QImageReader(path("a.gif")).imageCount(), 5);
    }

    void stillsShowAfterImages()
    {
        run("run - -r B3/S23:T5,5 -g 1 --scale 1 --after-images 4 -o a.png", "x = 3, y = 1\n3o!");
        const QImage picture(path("a.png"));
        QCOMPARE(picture.size(), QSize(5, 5));
        QVERIFY(qRed(picture.pixel(1, 2)) > 0);
        QVERIFY(qRed(picture.pixel(1, 2)) < qRed(picture.pixel(2, 1)) / 2);
    }

    void picturesBecomeCells()
    {
        QImage picture(4, 2, QImage::Format_RGB32);
        picture.fill(Qt::black);
        picture.setPixel(0, 0, qRgb(255, 0, 0));
        picture.setPixel(3, 1, qRgb(0, 128, 255));
        QVERIFY(picture.save(path("photo.png")));
        QCOMPARE(run("run photo.png --from-picture -o out.csv").status, 0);
        QCOMPARE(contentsOf(path("out.csv")), "x,y,color\n-2,-1,#ff0000\n1,0,#0080ff\n");
        VERIFY_SAYS(run("run photo.png").errors, "holds no saved world");
    }

    void warningsGoToStandardError()
    {
        const Ending outcome = run("run - --paint scatter -o a.cells --json", "x = 3, y = 1\n3o");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.json()["population"], "3");
        VERIFY_SAYS(outcome.errors, "cut short");
        VERIFY_SAYS(outcome.errors, "warning: a.cells: this format cannot hold the colours");
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *arguments, int status, const char *cause) {
            QTest::newRow(arguments) << arguments << status << cause;
        };
        row("dance", 2, "unknown command");
        row("run", 2, "give either a file");
        row("identify", 2, "give a file");
        row("run acorn.rle --soup 4x4", 2, "give either a file");
        row("run acorn.rle --speed 3", 2, "speed");
        row("run acorn.rle -g -1", 2, "--generations");
        row("run acorn.rle -r B9/S23", 2, "at most 8 neighbours");
        row("run acorn.rle --inherit blend", 2, "vivid");
        row("run acorn.rle --after-images 256", 2, "0 to 255");
        row("run acorn.rle -o a.bmp", 2, "a.bmp: unknown extension");
        row("run --soup 4x4 --density 25", 2, "0 to 1");
        row("run missing.rle", 1, "missing.rle");
        row("run -", 1, "line 2: unknown symbol");
        row("run acorn.rle --from-picture", 1, "acorn.rle");
        row("run acorn.rle -o nowhere/a.rle", 1, "nowhere/a.rle");
        row("run acorn.rle -r B3/S23:T4,4", 1, "fit");
        row("run --soup 9x9 -r B3/S23:T4,4", 1, "grid");
        row("run --soup 1000000x1000000", 1, "too large");
        row("run acorn.rle -r Bosco --engine tiles", 1, "the tiles engine cannot run");
        row("run acorn.rle -r B3/S23:T1000,1000 --scale 1000 -o a.png", 1,
            "1000000×1000000 pixels is too large");
        row("run acorn.rle -g 1e9 -o a.gif", 1, "at most 100,000 frames");
        row("search -r 345/2/4", 2, "two states");
    }

    void refusals()
    {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, cause);
        const Ending outcome = run(arguments, "x = 1, y = 1\no?!");
        VERIFY_SAYS(outcome.errors, cause);
        QCOMPARE(outcome.status, status);
        QCOMPARE(outcome.output, "");
        QCOMPARE(files(), QStringList{"acorn.rle"});
    }

    void identifyNamesEachKind()
    {
        const auto identified = [this](const char *text) { return run("identify - --json", text).json(); };
        QCOMPARE(identified("2o$2o!")["kind"], "still life");
        QCOMPARE(identified("3o!")["kind"], "oscillator");
        QCOMPARE(identified("2o!"), (QJsonObject{{"kind", "dies"}, {"generation", "1"}}));
        const QJsonObject ship{{"kind", "spaceship"},
                               {"period", 4},
                               {"dx", 1},
                               {"dy", 1},
                               {"apgcode", "xq4_153"},
                               {"census", QJsonObject{{"xq4_153", 1}}}};
        QCOMPARE(identified(glider), ship);
        const QJsonObject ash = identified(rPentomino);
        QCOMPARE(ash["kind"], "settles");
        QCOMPARE(ash["generation"], "1103");
        QCOMPARE(ash["census"].toObject()["xs4_33"], 8);
        VERIFY_SAYS(run("identify -", rPentomino).output, "6  xq4_153 (Glider)");
    }

    void theMemoryLimitEndsARunWithAMessage()
    {
        for (const QString engine : {"auto", "cells", "convolution", "tiles", "hashlife"}) {
            const Ending outcome = run("run --soup 64x64 -r B2/S -g 1e6 --memory 4 --engine " + engine);
            VERIFY_SAYS(outcome.errors, "memory limit of 4 MB");
            QCOMPARE(outcome.status, 1);
        }
    }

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

    void anInheritanceThatFailsInTheLastGenerationIsAnError()
    {
        writeWholeFile(path("a.lua"),
                       "local g, r = golly(), rainbow() r.inheritance('broken', function(parents) "
                       "if parents[1] == 0x123456 then error('no good') end return parents[1] end) "
                       "r.setpen(0x123456) g.putcells(g.parse('3o!')) g.run(1)");
        const Ending outcome = run("script a.lua -o out.rle");
        QCOMPARE(outcome.status, 1);
        VERIFY_SAYS(outcome.errors, "no good");
        QVERIFY(!files().contains("out.rle"));
    }

    void aStuckScriptObeysSignals_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("signal");
        // `ready` is a pipe, on which the test waits before it sends the signal.
        const QByteArray ready = "io.popen(': > ready'):close() ";
        for (const char *signal : {"TERM", "INT"}) {
            const auto row = [signal](const char *name, const QByteArray &text) {
                QTest::addRow("%s, %s", name, signal) << text << signal;
            };
            row("os.execute", "os.execute(': > ready; sleep 100; : > survived')");
            row("io.popen", "io.popen(': > ready; sleep 100; : > survived'):read('a')");
            row("pattern", ready + "string.find(string.rep('a', 99), string.rep('a-', 40) .. 'b')");
            row("finaliser",
                "setmetatable({}, {__gc = function() " + ready + "while true do end end}) collectgarbage()");
            row("last finaliser",
                "kept = setmetatable({}, {__gc = function() " + ready + "while true do end end})");
        }
    }

    void aStuckScriptObeysSignals()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, signal);
        writeWholeFile(path("a.lua"), "golly().run(7) " + text);
        // The pipe to `cat` stays open for as long as any program that the script started.
        const Ending outcome = shell(
            "mkfifo ready; { timeout --foreground --preserve-status -k 20 50 rainbowlife-cli script a.lua "
            "acorn.rle -o out.rle & cat ready; kill -" +
            signal + " $!; wait $!; echo $?; } | cat");
        QCOMPARE(outcome.output, "1\n");
        VERIFY_SAYS(outcome.errors, "interrupted");
        QCOMPARE(files(), (QStringList{"a.lua", "acorn.rle", "out.stopped-at-7.rle"}));
    }

    void aDashWritesToStandardOutput()
    {
        const Ending outcome = run("run - -g 4 -o - --json", glider);
        QCOMPARE(outcome.output, "#CXRLE Pos=1,1 Gen=4\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
        QCOMPARE(QJsonDocument::fromJson(outcome.errors.toUtf8())["population"], "5");
        QCOMPARE(files(), QStringList{"acorn.rle"});
    }

    void progressShowsOnlyOnATerminal()
    {
        if (QStandardPaths::findExecutable("script").isEmpty())
            QSKIP("It takes util-linux's script to make a terminal.");
        const QString command =
            "timeout --foreground -s INT 2 rainbowlife-cli run acorn.rle -r B2/S:T99,99 -g 1e12";
        VERIFY_SAYS(shell("script -qc '" + command + "' /dev/null").output, "Running: 0.0% after");
        QVERIFY(!shell(command).errors.contains("Running"));
    }

    void largeWebPAndProfiledPicturesAreRead()
    {
        QImage large(8000, 5000, QImage::Format_RGB32);
        large.fill(Qt::white);
        QVERIFY(large.save(path("large.jpg")));
        QCOMPARE(run("run large.jpg --from-picture --json").json()["population"], "655360");

        QImage grey(1, 1, QImage::Format_RGB32);
        grey.fill(0x808080);
        QVERIFY(grey.save(path("grey.webp"), nullptr, 100));
        grey.setColorSpace(QColorSpace::SRgbLinear);
        QVERIFY(grey.save(path("linear.png")));
        run("run grey.webp --from-picture -o webp.rle");
        run("run linear.png --from-picture -o linear.rle");
        QCOMPARE(opened("webp.rle").cells.uniformColor(), Color{0x808080});
        QCOMPARE(opened("linear.rle").cells.uniformColor(), Color{0xbcbcbc});
    }

    void convolutionHoldsItsStatedArea()
    {
        const Ending outcome = run("run acorn.rle -r Bosco:T16384,16384 --memory 4096 --json");
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.json()["engine"], "convolution");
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

    void searchesAndScriptsPrintOneJsonObject()
    {
        const QJsonObject search =
            QJsonDocument::fromJson(run("search --soups 3 --json").output.toUtf8()).object();
        QCOMPARE(search["soups"].toInt(), 3);
        QCOMPARE(search["samples"]["xs4_33"][0].toString(), "rainbow0");

        writeWholeFile(path("ask.lua"),
                       "local g = golly() print('hello') g.putcells(g.parse(g.getstring('?', 'o!'))) "
                       "g.run(tonumber(g.getstring('?', '4')))");
        const QJsonObject ran =
            QJsonDocument::fromJson(run("script ask.lua --answer 3o --json -o asked.rle").output.toUtf8())
                .object();
        QCOMPARE(ran["population"].toString() + ' ' + ran["generation"].toString(), "3 4");
        const Ending failed = run("script ask.lua --answer 3o --answer never -o asked.rle");
        QCOMPARE(failed.status, 1);
        VERIFY_SAYS(failed.errors, "ask.lua:1: g.run:");
        QCOMPARE(must(readPatternFile(path("asked.rle"))).world.generation, 4);
    }

    void documentedCommandsWork()
    {
        QImage photo(64, 48, QImage::Format_RGB32);
        photo.fill(Qt::darkCyan);
        QVERIFY(photo.save(path("photo.jpg")));
        QString text = run("--help").output + run("run --help").output + run("identify --help").output;
        const QDir docs(RAINBOW_SOURCE_DIR "/docs");
        const QStringList otherPages{"../README.md", "../resources/desktop/rainbowlife-cli.1"};
        for (const QString &page : docs.entryList({"*.md"}) + otherPages)
            text +=
                QString::fromUtf8(contentsOf(docs.filePath(page))).replace("\\\n", "").replace("\\-", "-");
        // A synopsis has brackets.
        const QStringList commands = text.split('\n').filter(
            QRegularExpression(R"(^ *(echo .*\| )?rainbowlife-cli (run|identify|search) [^[]*$)"));
        QVERIFY(commands.size() >= 10);
        for (const QString &command : commands) {
            const Ending outcome = shell(command);
            QVERIFY2(outcome.status == 0, qPrintable(command + '\n' + outcome.errors));
        }
    }

    /// commands.json holds what the first release printed and wrote. Of a picture it holds only the name.
    void releasedCommandLinesGiveTheSameResults_data()
    {
        QTest::addColumn<QJsonObject>("record");
        for (const auto record :
             QJsonDocument::fromJson(contentsOf(dataPath("version1/commands.json"))).array())
            QTest::newRow(qPrintable(record.toObject()["command"].toString())) << record.toObject();
    }

    void releasedCommandLinesGiveTheSameResults()
    {
        QFETCH(const QJsonObject, record);
        for (const QString name : {"world.rle", "world.mc", "world.png"})
            QVERIFY(QFile::copy(dataPath("version1/" + name), path(name)));
        const Ending outcome = run(record["command"].toString());
        QCOMPARE(outcome.status, record["status"].toInt());
        // Which engine `auto` picks is free to change.
        static const QRegularExpression engine(R"(\x22engine\x22:\x22\w+\x22)");
        const auto settled = [&](QString output) {
            return record["command"].toString().contains("--engine") ? output : output.remove(engine);
        };
        QCOMPARE(settled(outcome.output), settled(record["output"].toString()));
        const QJsonObject written = record["files"].toObject();
        for (const QString &name : written.keys()) {
            QVERIFY(files().contains(name));
            if (written[name].isString())
                QCOMPARE(QString::fromUtf8(contentsOf(path(name))), written[name].toString());
        }
    }

    void helpNeedsNoFile()
    {
        for (const char *arguments : {"--help", "run --help", "identify -h"}) {
            const Ending outcome = run(arguments);
            QCOMPARE(outcome.status, 0);
            VERIFY_SAYS(outcome.output, "Examples:");
        }
        QCOMPARE(run("--version").output, "rainbowlife-cli " RAINBOW_VERSION "\n");
    }

private:
    QString path(const QString &name) const { return m_folder->filePath(name); }
    QStringList files() const
    {
        return QDir(m_folder->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
    QMap<QString, QByteArray> contents() const
    {
        QMap<QString, QByteArray> all;
        for (const QString &name : QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden))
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
    World opened(const QString &name) const { return must(readPatternFile(path(name))).world; }

    Ending run(const QString &arguments, const QByteArray &input = {}, int patienceMs = 300'000) const
    {
        return start(RAINBOW_BIN_DIR "/rainbowlife-cli", arguments.split(' '), input, patienceMs);
    }
    Ending shell(const QString &command) const { return start("sh", {"-c", command}, {}, 300'000); }

    /// Kills the program when its patience runs out.
    Ending start(const QString &program, const QStringList &arguments, const QByteArray &input,
                 int patienceMs) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        environment.insert("LC_ALL", "C.UTF-8");
        environment.insert("PATH", RAINBOW_BIN_DIR ":" + environment.value("PATH"));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder->path());
        process.start(program, arguments);
        process.write(input);
        process.closeWriteChannel();
        if (!process.waitForFinished(patienceMs)) {
            process.kill();
            process.waitForFinished();
        }
        if (process.exitStatus() != QProcess::NormalExit)
            return {-1, {}, process.errorString()};
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }

    std::unique_ptr<QTemporaryDir> m_folder;
};

RAINBOW_TEST(TestCli, QCoreApplication)
#include "tst_cli.moc"
