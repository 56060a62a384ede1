#include "core/formats/Formats.h"
#include "tests/support/Worlds.h"
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

PatternFile underRule(const QString &rule, const QByteArray &cells = "o!")
{
    return must(readPattern("x = 0, y = 0, rule = " + rule.toUtf8() + '\n' + cells));
}

/// All that the command line prints.
QString printedBy(const QStringList &arguments)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(RAINBOW_BIN_DIR "/rainbowlife-cli", arguments);
    process.waitForFinished();
    return QString::fromUtf8(process.readAll());
}

} // namespace

class TestRuleNames : public QObject
{
    Q_OBJECT

private slots:
    void aNameMeansWhatLifeViewerMeans_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("rule");
        const auto row = [](const char *name, const char *rule) { QTest::newRow(name) << name << rule; };
        row("Majority", "B45678/S5678");
        row("bugs", "B3567/S15678");
        row("HexLife", "B3o/S234-o6H");
        row("Hex Life", "B2o3m56/S2-p4oH");
        row("MajorityHistory:T9,9", "B45678/S5678History:T9,9");
        row("Life|Bugs", "B3/S23|B3567/S15678");
    }

    void aNameMeansWhatLifeViewerMeans()
    {
        QFETCH(QString, name);
        QFETCH(QString, rule);
        const PatternFile file = underRule(name);
        QCOMPARE(file.world.rule.toString(), ruleOf(rule).toString());
        VERIFY_SAYS(file.warnings.join(' '), "programs disagree");
    }

    void majorityKillsWhatVoteKeeps()
    {
        const PatternFile file = underRule("Majority", "b4o$6o$3ob2o$6o$b4o!");
        QCOMPARE(count(after(file.world, 8).cells), 0);
        VERIFY_SAYS(file.warnings.join(' '), "B45678/S5678");
        QCOMPARE(underRule("Vote").warnings, QStringList());
    }

    void aSmallBIsTheCheckerboard()
    {
        const PatternFile file = underRule("R2,C2,S3-6,B4-5,Nb");
        QCOMPARE(file.world.rule.toString(), "R2,C2,S3-6,B4-5,NB");
        VERIFY_SAYS(file.warnings.join(' '), "CAViewer means ND");
        QCOMPARE(underRule("R2,C2,S3-6,B4-5,NB").warnings, QStringList());
    }

    void droppedMarksAreTold()
    {
        VERIFY_SAYS(underRule("B03/S23History", "ACD!").warnings.join(' '), "marks were dropped");
    }

    void theCommandLineNamesTheOtherRuleOfThatName()
    {
        const QTemporaryDir folder;
        const QString pattern = folder.filePath("a.rle");
        const QString rule = folder.filePath("Walker.rule");
        writeWholeFile(pattern, QByteArray("x = 1, y = 1, rule = Walker:T9,9\nA!\n") + walkerRule);
        writeWholeFile(rule, QByteArray(walkerRule).replace("It walks", "# A comment\nIt goes"));
        QVERIFY(!printedBy({"run", pattern}).contains("warning"));

        writeWholeFile(rule, QByteArray(walkerRule).replace("1,a,b,2", "1,a,b,0"));
        const QString carried = printedBy({"run", pattern, "-g", "3", "-o", "-"});
        VERIFY_SAYS(carried, rule);
        VERIFY_SAYS(carried, "--rule Walker:T9,9");
        VERIFY_SAYS(carried, "\n3BA!");
        const QString taken = printedBy({"run", pattern, "-g", "3", "-o", "-", "--rule", "Walker:T9,9"});
        QVERIFY2(taken.contains("\nA!") && !taken.contains("--rule"), qPrintable(taken));

        writeWholeFile(rule, QByteArray(walkerRule).replace("1,a,b,2", "1,a,b,7"));
        VERIFY_SAYS(printedBy({"run", pattern}), "Walker.rule: line 10");
        writeWholeFile(pattern, "x = 1, y = 1, rule = WireWorld\nA!\n" +
                                    QByteArray(walkerRule).replace("Walker", "WireWorld"));
        VERIFY_SAYS(printedBy({"run", pattern}), "--rule WireWorld");
    }
};

RAINBOW_TEST(TestRuleNames, QCoreApplication)
#include "tst_rule_names.moc"
