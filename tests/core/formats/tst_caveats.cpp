#include "core/formats/Caveats.h"
#include "core/formats/Formats.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/support/Worlds.h"

#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

class TestCaveats : public QObject
{
    Q_OBJECT

private slots:
    /// The table is held to what the writers and readers really do.
    void aLossIsNamedExactlyWhenItHappens()
    {
        const Pattern shape = cellsOf(glider);
        const QMap<QString, PatternFile> files{{"colours", {{recolored(shape, red), Rule()}}},
                                               {"rule", {{shape, ruleOf("HighLife")}}},
                                               {"inheritance", {{shape, Rule(), Inheritance::Vivid}}},
                                               {"generation", {{shape, Rule(), Inheritance::Average, 7}}},
                                               {"position", {{translated(shape, {5, -3}), Rule()}}},
                                               {"name", {{shape, Rule()}, {"Glider", {}, {}}}},
                                               {"palette", {{shape, Rule()}, {}, {Palette::classic()}}},
                                               {"", {{shape, Rule()}}}};
        for (const FileType &type : fileTypes(Purpose::Save)) {
            for (const auto &[part, file] : files.asKeyValueRange()) {
                const PatternFile back = must(readPattern(must(writePattern(type.format, file))));
                const bool isWhole = back.world == file.world && back.notes == file.notes &&
                                     back.appearance == file.appearance;
                const QStringList lost = losses(type.format, file);
                QVERIFY2(lost.size() == (isWhole ? 0 : 1), qPrintable(type.name + ' ' + part));
                QVERIFY(lost.value(0, part).contains(part));
                QCOMPARE(back.dropped, QStringList());
            }
        }
    }

    void whatAReaderDropsIsNamed_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("dropped");
        const auto row = [](const char *text, const char *dropped) {
            QTest::newRow(text) << QByteArray(text) << dropped;
        };
        row("x = 3, y = 1, rule = B03/S23History\nABC!", "markings of B03/S23History");
        row("x = 3, y = 1\n3o!\n@RULE Other\n@TABLE\n", "rule files");
        row("x = 3, y = 1\noxo!", "letters");
        row("x = 3, y = 1\nozo!", "letters");
        row("x = 3, y = 1, speed = 4\n3o!", "another program");
        row("#CXRLE Pos=0,0 Zoom=3\nx = 3, y = 1\n3o!", "another program");
        row("#C rainbow:version 1\n#C rainbow:sparkle 5\nx = 3, y = 1\n3o!", "settings");
        row("#C rainbow:inherit vivid\nx = 3, y = 1\n3o!", "settings");
        row("[M2]\n#FRAMES 2 0 1^0\n**$\n#FRAME 0 1\n4 0 0 0 1\n", "timeline");
        row("#MCell 4.20\n#SPEED 20\n#L 3A", "another program");
        row("x,y,note\n1,2,keep me\n", "other columns");
        row("My survey\nx,y\n1,2\n", "title");
        row("x,y\n# keep me\n1,2\n", "comments");
    }

    void whatAReaderDropsIsNamed()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, dropped);
        VERIFY_SAYS(must(readPattern(text)).dropped.join(' '), dropped);
    }

    void aRuleIsRespelledForGollyAndReopensExactly_data()
    {
        QTest::addColumn<QString>("written");
        QTest::newRow("R2,C0,M1,S0..9,B7..8,NM") << "R2,C0,M1,S1..9,B7..8,NM";
        QTest::newRow("R1,C2,S2-30,B3,NW111101111") << "R1,C2,S2-8,B3,NW111101111";
        QTest::newRow("R1,C2,S2-3,B3,NW110101011:K20*,20") << "MAP";
        QTest::newRow("R1,C3,M0,S2..3,B3..3,NM:T20+1,20") << "MAP";
        QTest::newRow("R1,C0,M0,S2..3,B3..3,NM:T0,20") << "MAP";
        QTest::newRow("B2o/S2m34H") << "MAP";
    }

    void aRuleIsRespelledForGollyAndReopensExactly()
    {
        QFETCH(QString, written);
        const World world{Soup{Rect::centered(16, 16), 0.4}.cells(), ruleOf(QTest::currentDataTag())};
        const QByteArray text = must(writePattern(Format::Rle, {world}));
        VERIFY_SAYS(text, "rule = " + written);
        QVERIFY(must(readPattern(text)).world == world);
        QCOMPARE(gollyProblems(Format::Rle, world), QStringList());
        const World asGollySeesIt{world.cells, ruleOf(world.rule.toFileString())};
        COMPARE_CELLS(recolored(after(asGollySeesIt, 9, Engine::Auto).cells, white),
                      recolored(after(world, 9, Engine::Auto).cells, white));
    }

    void whatGollyCannotOpenIsNamed()
    {
        const auto problems = [](Format format, const char *rule, const char *cells = glider) {
            return gollyProblems(format, {cellsOf(cells), ruleOf(rule)}).join(' ');
        };
        VERIFY_SAYS(problems(Format::Macrocell, "Bosco"), "macrocell in this rule");
        VERIFY_SAYS(problems(Format::Macrocell, "B03/S23"), "macrocell in this rule");
        VERIFY_SAYS(problems(Format::Rle, "R5,C0,M1,S34..58,B34..45,NM:T0,40"), "on this grid");
        VERIFY_SAYS(problems(Format::Rle, "B3/S23|B36/S23"), "does not run this kind");
        VERIFY_SAYS(problems(Format::Plaintext, "B3/S23", "o20000bo!"), "20,000");
        QCOMPARE(problems(Format::Macrocell, "B0123478/S01234678") + problems(Format::Rle, "Bosco"), "");
    }

    void extensionsComeFromTheTable()
    {
        QCOMPARE(extensionList(Purpose::Save), ".rle .mc .cells .lif .csv (.gz)");
        QCOMPARE(formatOfPath("a.LIFE.gz"), Format::Life106);
        QVERIFY(!formatOfPath("v1.2") && !formatOfPath("a.gz") &&
                !formatOfPath("a.png.gz", Purpose::Picture));
        QCOMPARE(withoutExtension("v1.2.mc.gz"), "v1.2");
    }
};

RAINBOW_TEST(TestCaveats, QCoreApplication)
#include "tst_caveats.moc"
