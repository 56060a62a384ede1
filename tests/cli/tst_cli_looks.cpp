#include "core/model/pattern/PatternEdits.h"
#include "tests/cli/CliTest.h"
#include "tests/support/Pixels.h"

#include <QImageReader>

using namespace rainbow;
using namespace rainbow::test;

class TestCliLooks : public CliTest
{
    Q_OBJECT

private slots:
    void init() { makeFolder(); }

    void anExposureIsTheSameOnEveryEngineAndInEveryOutput()
    {
        const QString start = "run acorn.rle --paint scatter -g 60 --size 200x160 --scale 4 -r B3/S23";
        QCOMPARE(run(start + ":T50,40 -o none.png").errors, "");
        QCOMPARE(run(start + ":T50,40 --exposure --step 25 -o f%d.png -o last.png").errors, "");
        QCOMPARE(distance(QImage(path("f3.png")), QImage(path("last.png"))), 0);
        QVERIFY(distance(QImage(path("none.png")), QImage(path("last.png"))) > 40);

        QCOMPARE(run(start + " --exposure -o auto.png").errors, "");
        for (const QString engine : {"cells", "convolution", "tiles", "hashlife"}) {
            QCOMPARE(run(start + " --exposure -o other.png --engine " + engine).errors, "");
            QCOMPARE(distance(QImage(path("other.png")), QImage(path("auto.png"))), 0);
        }
    }

    void tooVastAnExposureIsRefused()
    {
        const Ending outcome = run("run - -g 2^40 --exposure -o gun.png", gosperGun);
        QCOMPARE(outcome.status, 1);
        VERIFY_SAYS(outcome.errors, "too vast for a long exposure");
        QVERIFY(!files().contains("gun.png"));
    }

    void aLoopsExposureHasNoSeam()
    {
        QCOMPARE(run("run - --loop --exposure --scale 8 -o f%d.png", "3o!").errors, "");
        const QImage upright = QImage(path("f0.png")).transformed(QTransform().rotate(90));
        QCOMPARE(distance(upright, QImage(path("f1.png"))), 0);
        QVERIFY(colorAt(upright, {12, 4}) != black && colorAt(upright, {4, 12}) != black);
    }

    void otherOptionsOverrideALooksParts()
    {
        QCOMPARE(run("run acorn.rle --look Ink --glow 0 -o ink.png").errors, "");
        const Appearance look = must(readPatternFile(path("ink.png"))).appearance;
        QVERIFY(look.finish == Finish::Ink && look.glow == 0);
        QCOMPARE(colorAt(QImage(path("ink.png")), {0, 0}), *look.background);
        const Ending unknown = run("run acorn.rle --look sepia");
        QCOMPARE(unknown.status, 2);
        VERIFY_SAYS(unknown.errors, "neon");
    }

    void letteringIsAStart()
    {
        QCOMPARE(run("run --text Ada --text-height 21 -o name.rle").errors, "");
        QCOMPARE(opened("name.rle").cells.bounds().height, 21);
        QVERIFY(!opened("name.rle").cells.uniformColor());
        QCOMPARE(run("run acorn.rle --text Ada").status, 2);
        QCOMPARE(run("run acorn.rle --text-height 9").status, 2);
    }

    void aScriptHasTheSame()
    {
        writeWholeFile(
            path("name.lua"),
            "local g, r = golly(), rainbow()\nr.setpalette('classic')\ng.putcells(r.text('Ada', 21))\n"
            "g.run(10) g.setcell(0, 0, g.getcell(0, 0)) g.run(20)\n"
            "r.picture('own.png', {look = 'neon', exposure = true, scale = 2, afterimages = 0})");
        const QString look = " --look neon --exposure --scale 2 --after-images 0";
        QCOMPARE(run("script name.lua -o after.png" + look).errors, "");
        QCOMPARE(run("run --text Ada --text-height 21 -g 30 -o run.png" + look).errors, "");
        for (const char *name : {"own.png", "after.png"})
            QCOMPARE(distance(QImage(path(name)), QImage(path("run.png"))), 0);
    }
};

RAINBOW_TEST(TestCliLooks, QCoreApplication)
#include "tst_cli_looks.moc"
