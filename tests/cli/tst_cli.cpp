#include "core/formats/Formats.h"
#include "core/formats/io/Disk.h"
#include "core/model/Soup.h"
#include "tests/cli/CliTest.h"

#include <QColorSpace>
#include <QImage>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

class TestCli : public CliTest
{
    Q_OBJECT

private slots:
    void init() { makeFolder(); }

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

    void backGoesPastGenerationZero()
    {
        QCOMPARE(run("run --soup 20x20 -r Critters:T20,20 --inherit none -o start.rle").status, 0);
        QCOMPARE(run("run start.rle --back 7 -o earlier.rle -o back.gif --json").json()["generation"], "-7");
        QCOMPARE(run("run earlier.rle -g 7 -o again.rle").status, 0);
        QVERIFY(opened("again.rle") == opened("start.rle") &&
                opened("earlier.rle").cells != opened("start.rle").cells);
        VERIFY_SAYS(run("run acorn.rle --back 1").errors, "cannot run backwards under B3/S23");
        QCOMPARE(run("run start.rle --back 1 -g 1").status, 2);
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

    void anAnimationIsMadeToFitAndItsCameraMoves()
    {
        writeWholeFile(path("idle.lua"), "");
        for (const QString start : {"run acorn.rle", "script idle.lua acorn.rle"}) {
            const QString film = start + " -g 20 --glow 60 --size 240x160 --camera 3,1,4:3,1,20 -o a.webp";
            QCOMPARE(run(film).errors, "");
            QCOMPARE(QImageReader(path("a.webp")).imageCount(), 21);
            QCOMPARE(QImageReader(path("a.webp")).size(), QSize(240, 160));
            const qint64 limit = contentsOf(path("a.webp")).size() / 2;
            const Ending fitted = run(film + " --max-size " + QString::number(limit));
            QCOMPARE(fitted.status, 0);
            VERIFY_SAYS(fitted.errors, "gives up");
            QVERIFY(contentsOf(path("a.webp")).size() <= limit);
            QVERIFY(QFile::remove(path("a.webp")));
            QCOMPARE(run(film + " --max-size 100").status, 1);
            QCOMPARE(files(), (QStringList{"acorn.rle", "idle.lua"}));
        }
    }

    void aWrongCameraOrSizeIsWrongUsage()
    {
        for (const QString wrong :
             {"--camera 0,0,4 -o a.gif", "--camera 0,0,4:0,0,8 -o a.png", "--max-size big -o a.gif",
              "--max-size 5MB -o a%d.png", "--loop --camera 0,0,4:0,0,8 -o a.gif"}) {
            const Ending ending = run("run acorn.rle " + wrong);
            QCOMPARE(ending.status, 2);
            VERIFY_SAYS(ending.errors, wrong.section(' ', 0, 0).mid(2));
        }
    }

    void anAnimationFollowsAViewerScriptsTrack()
    {
        const QByteArray tracked = QByteArray("#C [[ TRACK 1/4 1/4 ]]\nx = 3, y = 3\n") + glider;
        QCOMPARE(run("run - -g 80 --scale 4 -o a.gif -o a.png", tracked).errors, "");
        QVERIFY(QImageReader(path("a.gif")).size().width() <= 7 * 4);
        QCOMPARE(QImageReader(path("a.png")).size(), QSize(12, 12));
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
        QJsonObject found = identified(glider);
        QCOMPARE(found.take("measures")["mod"], 2);
        QCOMPARE(found, ship);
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
};

RAINBOW_TEST(TestCli, QCoreApplication)
#include "tst_cli.moc"
