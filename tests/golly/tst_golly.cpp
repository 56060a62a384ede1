#include "core/formats/Bundle.h"
#include "core/formats/Formats.h"
#include "core/formats/io/Disk.h"
#include "core/model/Painting.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/model/rule/FadingLaw.h"
#include "core/model/rule/TableLaw.h"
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
        for (const QString &path : paths) {
            const QStringList inside = choicesInBundle(path);
            for (const QString &name : inside.isEmpty() ? QStringList{""} : inside) {
                const QString whole = name.isEmpty() ? path : path + '/' + name;
                QTest::newRow(qPrintable(whole.section("Patterns/", 1))) << whole;
            }
        }
    }

    void collection()
    {
        QFETCH(QString, path);
        if (path.endsWith("unit-fraction-orthogonal-spaceships.zip")) {
            VERIFY_FAILS(readPatternFile(path), "holds a script and no pattern");
            return;
        }
        const World world = must(readPatternFile(path)).world;
        // bgolly opens no zip.
        if (const auto [archive, name] = splitBundlePath(path); archive.endsWith(".zip")) {
            const Bundle bundle(contentsOf(archive));
            const QString inner = name.isEmpty() ? bundle.choices().first() : name;
            path = m_folder.filePath("unzipped." + extensionOf(inner));
            writeWholeFile(path, bundle.read(inner));
        }
        COMPARE_CELLS(movedTo(after(world, 64, Engine::Auto).cells, {}),
                      movedTo(runInGolly(path, world, 64), {}));
        ++m_matched;
    }

    void everyRuleFileOpensAndIsCarried()
    {
        const QStringList names =
            QDir(m_golly + "Rules").entryList({"*.rule"}).filter(QRegularExpression("(?<!-shared)\\.rule$"));
        QVERIFY(names.size() > 40);
        for (const QString &name : names) {
            const PatternFile file = must(readPatternFile(m_golly + "Rules/" + name));
            // Life.rule and a few more are named as rules of ours are, which come first.
            const Law &law = file.world.rule.law();
            QVERIFY2(law.source().contains("@TABLE") || law.source().contains("@TREE") ||
                         Rule::parse(name.chopped(5)) == file.world.rule,
                     qPrintable(name));
            for (const Format format : {Format::Rle, Format::Macrocell})
                QVERIFY2(must(readPattern(must(writePattern(format, file)))).world == file.world,
                         qPrintable(name));
        }
    }

    /// Ours are written from the definitions, and Golly's are its own.
    void builtInTablesMatchOnSoups()
    {
        for (const char *name :
             {"WireWorld", "Langtons-Ant", "JvN29", "Nobili32", "Hutton32", "LifeHistory"}) {
            const Rule rule = ruleOf(name);
            Dice dice(1);
            const Pattern cells = Soup{Rect::centered(150, 150), 0.6}.cells().repainted(
                [&](Point, Cell) { return makeCell(white, dice.between(1, rule.states() - 1)); });
            const QString path = m_folder.filePath("ours.rle");
            must(writePatternFile(path, {{cells, rule}}));
            COMPARE_CELLS(movedTo(after({cells, rule}, 6).cells, {}),
                          movedTo(runInGolly(path, {cells, rule}, 6), {}));
        }
    }

    void randomRules_data()
    {
        QTest::addColumn<int>("family");
        for (int family = 0; family < static_cast<int>(Dice::Family::Weighted); ++family)
            QTest::addRow("family %d", family) << family;
        QTest::addRow("tables") << static_cast<int>(Dice::Family::Table);
    }

    /// Golly opens our coloured files, and runs them as we do.
    void randomRules()
    {
        QFETCH(int, family);
        const int seeds = family == static_cast<int>(Dice::Family::Table) ? 150 : 50;
        for (int seed = 0; seed < std::max(seeds, qEnvironmentVariableIntValue("RAINBOW_SEEDS")); ++seed) {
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
        for (const char *rule : {"B3/S23", "345/2/4", "Dice-3"}) {
            const World world{Soup{{-1000, 77, 90, 70}}.cells(), ruleOf(rule), Inheritance::Average, 5};
            must(writePatternFile(m_folder.filePath("ours.mc"), {world}));
            COMPARE_CELLS(runInGolly(m_folder.filePath("ours.mc"), world, 32),
                          recolored(after(world, 32).cells, white));
        }
    }

    /// Golly is given the generation to stop at, so it must also have read the one to start from.
    void aWorldWithATimelineOpensAtItsPresent()
    {
        const World start{painted(cellsOf(gosperGun), Painting::Gradient, *Palette::named("spectrum"), 1),
                          Rule()};
        const World present = after(start, 500);
        for (const char *name : {"timeline.rle", "timeline.mc"}) {
            const QString path = m_folder.filePath(name);
            must(writePatternFile(
                path, {present, {}, {}, std::make_shared<EditHistory>(EditHistory::startingAt(start))}));
            VERIFY_SAYS(contentsOf(path), "rainbow:timeline");
            COMPARE_CELLS(movedTo(runInGolly(path, present, 32), {}),
                          movedTo(recolored(after(start, 532).cells, white), {}));
        }
    }

    void cleanupTestCase() const { qInfo("%d patterns of the collection matched", m_matched); }

private:
    /// Golly's Larger than Life widens a side shorter than twice the range. So do we, except at range 1,
    /// where a kernel has every grid that Life has.
    static bool isEnlargedByGolly(const Rule &rule)
    {
        const Rect area = rule.grid().rect();
        return rule.law().as<KernelLaw>() && rule.range() == 1 && std::min(area.width, area.height) == 1;
    }

    Pattern runInGolly(const QString &path, const World &world, Generation steps) const
    {
        const bool isMacrocell = path.endsWith(".mc") || path.endsWith(".mc.gz");
        QStringList algorithms{isMacrocell ? "HashLife" : "QuickLife", "RuleLoader"};
        const Law &law = world.rule.law();
        QString rules = m_golly + "Rules/";
        if (law.as<KernelLaw>())
            algorithms = QStringList{"Larger than Life"};
        else if (!law.fades())
            algorithms = QStringList{"RuleLoader", "JvN"};
        else if (law.states > 2)
            algorithms = QStringList{"Generations"};
        if (!law.source().isEmpty() && !QFile::exists(rules + law.text + ".rule")) {
            rules = m_folder.path() + '/';
            writeWholeFile(rules + law.text + ".rule", law.source().toUtf8());
        }
        const QString output = m_folder.filePath(isMacrocell ? "golly.mc" : "golly.rle");
        QString said;
        for (const QString &algorithm : algorithms) {
            QFile::remove(output);
            QProcess golly;
            golly.setProcessChannelMode(QProcess::MergedChannels);
            golly.start("bgolly",
                        {"-q", "-q", "-a", algorithm, "-s", rules, "-m",
                         QString::number(world.generation + steps), "-i",
                         QString::number(isMacrocell || !(law.fades() || law.marking()) ? steps : 1), "-o",
                         output, path});
            if (golly.waitForFinished(-1) && golly.exitCode() == 0)
                return must(readPatternFile(output, {.rules = {.known = {world.rule.sharedLaw()}}}))
                    .world.cells;
            said += golly.readAll().right(200);
        }
        return must(Result<Pattern>(failure("bgolly failed on " + world.rule.toFileString() + ": " + said)));
    }

    QString m_golly = "/usr/share/golly/";
    QTemporaryDir m_folder;
    int m_matched = 0;
};

RAINBOW_TEST(TestGolly, QCoreApplication)
#include "tst_golly.moc"
