#include "core/formats/Formats.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/support/Worlds.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

/// Compares with Golly's command-line program, on its own collection and on files that we write.
class TestGolly : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const bool isInstalled =
            !QStandardPaths::findExecutable("bgolly").isEmpty() && QDir(m_golly).exists();
        if (!isInstalled && !qEnvironmentVariableIsSet("CI"))
            QSKIP("Golly is not installed");
        QVERIFY2(isInstalled, "CI must compare with Golly");
    }

    void collection_data()
    {
        QTest::addColumn<QString>("path");
        QStringList paths;
        for (QDirIterator files(m_golly + "Patterns", {"*.rle", "*.lif", "*.mcl", "*.mc", "*.gz", "*.zip"},
                                QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            paths << files.next();
        paths.sort();
        for (const QString &path : paths)
            QTest::newRow(qPrintable(path.section("Patterns/", 1))) << path;
    }

    void collection()
    {
        QFETCH(QString, path);
        const Result<PatternFile> file = readPatternFile(path);
        if (!file) {
            static const QRegularExpression byName("unknown rule “|does not run|zip archive");
            static const QRegularExpression familiesThatWeRun(
                "/(Life|Life-Like|HashLife|Generations|Larger-than-Life|Non-Totalistic)/");
            VERIFY_SAYS(file.error(), byName);
            QVERIFY2(!path.contains(familiesThatWeRun) || path.endsWith(".zip"), qPrintable(file.error()));
            ++m_refused;
            return;
        }
        if (file->warnings.join(' ').contains("boundary cells"))
            QSKIP("It has LifeHistory boundary cells, of which opening it warns");
        const Generation steps = path.contains(".mc") && !path.endsWith(".mcl") ? 64 : 100;

        const Pattern ours = after(file->world, steps, Engine::Auto).cells;
        COMPARE_CELLS(movedTo(ours, {}), movedTo(runInGolly(path, file->world, steps), {}));
        ++m_matched;
    }

    void randomRules_data()
    {
        QTest::addColumn<int>("family");
        for (int family = 0; family < static_cast<int>(Dice::Family::Weighted); ++family)
            QTest::addRow("family %d", family) << family;
    }

    /// Golly opens our coloured files, and runs them as we do.
    void randomRules()
    {
        QFETCH(int, family);
        for (int seed = 0; seed < std::max(50, qEnvironmentVariableIntValue("RAINBOW_SEEDS")); ++seed) {
            Dice dice(family * 1000 + seed);
            PatternFile file{
                {{}, ruleOf(dice.rule(static_cast<Dice::Family>(family))), Inheritance::Average, seed},
                {"A name", "", {QString(30'000, 'o')}}};
            if (isEnlargedByGolly(file.world.rule))
                continue;
            file.world.cells = dice.soup(file.world.rule);
            const QString path = m_folder.filePath("ours.rle");
            must(writePatternFile(path, file));
            const Pattern ours = recolored(after(file.world, 13, Engine::Auto).cells, white);
            const QString found =
                difference(movedTo(ours, {}), movedTo(runInGolly(path, file.world, 13), {}));
            QVERIFY2(found.isEmpty(), qPrintable(file.world.rule.toString() + ": " + found));
        }
    }

    void macrocellKeepsPositionBothWays()
    {
        for (const char *rule : {"B3/S23", "345/2/4"}) {
            const World world{Soup{{-1000, 77, 90, 70}}.cells(), ruleOf(rule), Inheritance::Average, 5};
            must(writePatternFile(m_folder.filePath("ours.mc"), {world}));
            COMPARE_CELLS(runInGolly(m_folder.filePath("ours.mc"), world, 32),
                          recolored(after(world, 32).cells, white));
        }
    }

    void cleanupTestCase() const
    {
        qInfo("%d files of the collection matched, and %d were refused by name", m_matched, m_refused);
    }

private:
    /// Golly's Larger than Life widens a side shorter than twice the range. So do we, except at range 1,
    /// where a kernel has every grid that Life has.
    static bool isEnlargedByGolly(const Rule &rule)
    {
        const Rect area = rule.grid().rect();
        return rule.law().kernel && rule.range() == 1 && std::min(area.width, area.height) == 1;
    }

    Pattern runInGolly(const QString &path, const World &world, Generation steps) const
    {
        const bool isMacrocell = path.endsWith(".mc") || path.endsWith(".mc.gz");
        QStringList algorithms{isMacrocell ? "HashLife" : "QuickLife", "RuleLoader"};
        if (world.rule.law().kernel || world.rule.states() > 2)
            algorithms = QStringList{world.rule.law().kernel ? "Larger than Life" : "Generations"};
        const QString output = m_folder.filePath(isMacrocell ? "golly.mc" : "golly.rle");
        QString said;
        for (const QString &algorithm : algorithms) {
            QFile::remove(output);
            QProcess golly;
            golly.setProcessChannelMode(QProcess::MergedChannels);
            golly.start("bgolly", {"-q", "-q", "-a", algorithm, "-s", m_golly + "Rules/", "-m",
                                   QString::number(world.generation + steps), "-i",
                                   QString::number(isMacrocell ? steps : 1), "-o", output, path});
            if (golly.waitForFinished(-1) && golly.exitCode() == 0)
                return must(readPatternFile(output)).world.cells;
            said += golly.readAll().right(200);
        }
        return must(Result<Pattern>(failure("bgolly failed on " + world.rule.toFileString() + ": " + said)));
    }

    QString m_golly = "/usr/share/golly/";
    QTemporaryDir m_folder;
    int m_matched = 0;
    int m_refused = 0;
};

QTEST_GUILESS_MAIN(TestGolly)
#include "tst_golly.moc"
