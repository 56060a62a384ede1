#include "core/model/pattern/PatternEdits.h"
#include "tests/cli/CliTest.h"

#include <QImageReader>

using namespace rainbow;
using namespace rainbow::test;

class TestCliFind : public CliTest
{
    Q_OBJECT

    QString answerTo(const QString &arguments)
    {
        const Ending ending = run("find " + arguments + " --json");
        return ending.status == 0 ? ending.json()["answer"].toString() : ending.errors;
    }

private slots:
    void init()
    {
        makeFolder();
        writeWholeFile(path("hive.rle"), "#CXRLE Pos=10,20\nx = 4, y = 3\nb2o$o2bo$b2o!\n");
    }

    void aParentBecomesTheFileInItsPlace()
    {
        QCOMPARE(answerTo("parent hive.rle --back 2 -o parent.rle -o parent.gif"), "found");
        COMPARE_CELLS(after(opened("parent.rle"), 2).cells, opened("hive.rle").cells);
        QVERIFY(QImageReader(path("parent.gif")).imageCount() >= 1);
        VERIFY_SAYS(run("find parent hive.rle").output, "rule = B3/S23");
    }

    void onlyWhatIsFoundIsWritten()
    {
        QCOMPARE(answerTo("ship --period 4 --move 2,0 --box 7x7 -o ship.rle"), "found");
        QCOMPARE(answerTo("oscillator --period 3 --box 4x4 -o none.rle"), "none");
        QCOMPARE(answerTo("oscillator --period 19 --box 16x16 --seconds 1 -o late.rle"), "unknown");
        QCOMPARE(files(), (QStringList{"acorn.rle", "hive.rle", "ship.rle"}));
    }

    void aStillLifeHasTheFewestCells()
    {
        const QJsonObject json = run("find still - --json", "3o!").json();
        QCOMPARE(json["population"], 7);
        QCOMPARE(json["smallest"], true);
    }

    void anAnswerDoesNotReplaceItsQuestion()
    {
        const QByteArray before = contentsOf(path("hive.rle"));
        VERIFY_SAYS(answerTo("parent hive.rle -o hive.rle"), "--force");
        QCOMPARE(contentsOf(path("hive.rle")), before);
    }

    void wrongUsageSaysWhatIsNeeded()
    {
        for (const auto &[arguments, words] :
             {std::pair("find", "parent, still"), std::pair("find ship --period 4 --box 7x7", "--move"),
              std::pair("find collision hive.rle --gliders 4", "from 2 to 3"),
              std::pair("find parent", "give a file")}) {
            QCOMPARE(run(arguments).status, 2);
            VERIFY_SAYS(run(arguments).errors, words);
        }
    }

    void identifyDrawsAPeriodMap()
    {
        QCOMPARE(run("identify - -o map.png", "3o!").errors, "");
        const QImage map(path("map.png"));
        QCOMPARE(map.pixel(140, 140) & white, 0xe8e8eeU);
        QCOMPARE(map.pixel(140, 100) & white, 0xe69f00U);
        VERIFY_SAYS(run("identify - -o ship.png", glider).errors, "only a still life or an oscillator");
    }

    void anAnimationHoldsItsLastFrame()
    {
        const auto millisecondsOf = [this](const QString &options) {
            run("run acorn.rle -g 3 --fps 2 -o acorn.gif" + options);
            QImageReader reader(path("acorn.gif"));
            int total = 0;
            while (!reader.read().isNull())
                total += reader.nextImageDelay();
            return total;
        };
        QCOMPARE(millisecondsOf(" --hold") - millisecondsOf(""), 2000);
    }

    void aScriptFindsAndMeasures()
    {
        writeWholeFile(path("find.lua"), R"(local g, r = golly(), rainbow()
            local found = r.find("parent", {back = 2})
            g.new("") g.putcells(found.cells) g.run(found.generations)
            print(r.identify().apgcode, r.identify().measures.stator)
            g.select({0, 0, 4, 4})
            print(r.find("oscillator", {period = 3}).answer))");
        QCOMPARE(run("script find.lua hive.rle").errors.simplified(), "xs6_696 6 none");
    }
};

RAINBOW_TEST(TestCliFind, QCoreApplication)
#include "tst_cli_find.moc"
