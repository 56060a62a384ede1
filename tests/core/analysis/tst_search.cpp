#include "core/analysis/Identify.h"
#include "core/analysis/search/NamedSoup.h"
#include "core/analysis/search/Search.h"
#include "core/analysis/search/SearchFile.h"
#include "core/analysis/search/Searcher.h"
#include "core/model/pattern/PatternBuilder.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/support/Worlds.h"
#include <QTest>
#include <hwy/targets.h>

using namespace rainbow;
using namespace rainbow::test;

namespace {

using namespace rainbow::search;
using Counts = QMap<QString, quint64>;

Recipe recipeOf(const QString &rule, const QString &symmetry = "C1", const QString &root = "rainbow")
{
    return {searchableRule(ruleOf(rule)), SoupSymmetry::named(symmetry).value(), root};
}

Counts countsIn(const Findings &findings)
{
    Counts counts;
    for (const auto &[code, entry] : findings.census)
        counts[code] = entry.count;
    return counts;
}

SearchState searched(SearchState state, quint64 soups, int threads = 2)
{
    Task task;
    must(continueSearch(state, {soups, threads}, task));
    return state;
}

/// Empty if the searcher finds in these soups what identify() does.
QString disagreementOver(const Recipe &recipe, quint64 first, quint64 count)
{
    KnownObjects shared(recipe.rule);
    Searcher searcher(recipe, shared);
    for (quint64 soup = first; soup < first + count; ++soup) {
        Findings found;
        searcher.search(soup, found, 0, nullptr);
        const Identity identity =
            must(identify({patternOf(Soups(recipe).cellsOf(soup)), recipe.rule}, nullptr, {}));
        Counts expected;
        for (const CensusObject &object : identity.census.value_or(Census{}).objects)
            ++expected[object.code()];
        const Generation lifespan = found.longestLived.empty() ? 0 : found.longestLived.front().value;
        if (found.unsettled && identity.kind == Identity::Kind::Unknown)
            continue;
        if (countsIn(found) != expected || found.unsettled || lifespan > identity.generation + 4)
            return recipe.rule.toString() + ' ' + recipe.symmetry.name + ' ' + recipe.nameOfSoup(soup);
    }
    return {};
}

} // namespace

class TestSearch : public QObject
{
    Q_OBJECT

private slots:
    void soupsAreCatagoluesOrTheOldOnes()
    {
        for (const QString file : {"catagolue-soups.tsv", "search-version1/soups.tsv"}) {
            const QStringList rows = QString(contentsOf(dataPath(file))).trimmed().split('\n').mid(1);
            QVERIFY(rows.size() >= 16);
            for (const QString &row : rows) {
                const QStringList fields = row.split('\t');
                Recipe recipe = recipeOf("Life", fields[0], fields[1].chopped(1));
                if (file.contains("version1"))
                    recipe.useOldSoups();
                const std::vector<Point> cells = Soups(recipe).cellsOf(fields[1].right(1).toInt());
                const Pattern expected = movedTo(cellsOf(fields[2].toLatin1().constData()), {});
                QVERIFY2(movedTo(patternOf(cells), {}) == expected, qPrintable(row));
                QCOMPARE(cells.size(), count(expected));
            }
        }
    }

    void aSoupIsFoundByItsNameOrAddress()
    {
        const Pattern expected = patternOf(Soups(recipeOf("Life", "D4_+2", "k_a")).cellsOf(12));
        COMPARE_CELLS(namedSoup(" k_a12\n", recipeOf("Life", "D4_+2")).world.cells, expected);
        const PatternFile linked = namedSoup("hashsoup/H4_%2B2/k_a12/b36s23", recipeOf("Life"));
        COMPARE_CELLS(linked.world.cells, expected);
        QVERIFY(linked.world.rule == ruleOf("HighLife") && linked.notes.name == "k_a12");
        VERIFY_FAILS(attempt([] { return namedSoup("hashsoup/8x32/k_a12/b3s23", recipeOf("Life")); }),
                     "8x32");
    }

    void itFindsWhatIdentifyDoes_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("symmetry");
        for (const char *row :
             {"Life C1", "Life C2_2", "Life D4_x1", "Life D8_4", "HighLife C1", "tlife D2_+1",
              "B3678/S34678 C4_1", "B2/S34H C1", "B36/S125 D2_x", "B017/S01 C1"})
            QTest::newRow(row) << QString(row).section(' ', 0, 0) << QString(row).section(' ', 1);
    }

    void itFindsWhatIdentifyDoes()
    {
        QFETCH(QString, rule);
        QFETCH(QString, symmetry);
        const int soups = std::max(qEnvironmentVariableIntValue("RAINBOW_SEEDS"), isBrief() ? 2 : 12);
        QCOMPARE(disagreementOver(recipeOf(rule, symmetry), 0, soups), QString());
    }

    void everyVectorTargetAgrees()
    {
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        const QByteArray expected = writeSearch(searched({recipeOf("tlife")}, 16));
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            QCOMPARE(writeSearch(searched({recipeOf("tlife")}, 16)), expected);
        }
    }

    void threadsAndPausesChangeNothing()
    {
        const QByteArray whole = writeSearch(searched({recipeOf("Life")}, 200, 1));
        QCOMPARE(writeSearch(searched({recipeOf("Life")}, 200, 5)), whole);
        QCOMPARE(writeSearch(searched(readSearch(writeSearch(searched({recipeOf("Life")}, 77))), 200)),
                 whole);
    }

    void explodingSoupsAreKeptAsUnsettled()
    {
        const Findings found = searched({recipeOf("Seeds")}, 20).findings;
        QCOMPARE(found.unsettled, 20);
        QCOMPARE(found.unsettledSoups.back(), 19);
        QVERIFY(found.census.empty());
        VERIFY_FAILS(attempt([] { return recipeOf("Star Wars"); }), "two states");
        QVERIFY(recipeOf("LifeHistory:T40,40").rule == Rule());
    }

    void aSavedSearchOfVersion1GoesOn()
    {
        const QByteArray sample = contentsOf(dataPath("search-version1/life.rlsearch"));
        QCOMPARE(writeSearch(searched(readSearch(sample), 120)),
                 writeSearch(searched({recipeOf("Life")}, 120)));
        VERIFY_FAILS(attempt([&] { return readSearch(sample.left(900)); }), "cut short");
        VERIFY_FAILS(attempt([&] {
                         return readSearch(QByteArray(sample).replace("\"version\": 1", "\"version\": 3"));
                     }),
                     "later version");
        VERIFY_FAILS(
            attempt([&] { return readSearch(QByteArray(sample).replace("\"period\": 2", "\"period\": 0")); }),
            "damaged");
    }

    void aSavedSearchKeepsItsOwnSoups()
    {
        for (const int version : {1, 2}) {
            const QByteArray sample =
                contentsOf(dataPath(QString("search-version%1/two-mirrors.rlsearch").arg(version)));
            const SearchState opened = readSearch(sample);
            QCOMPARE(opened.recipe.hasOldSoups, version == 1);
            QCOMPARE(writeSearch(opened), sample);
            QCOMPARE(writeSearch(searched({opened.recipe}, opened.findings.soups)), sample);
        }
    }

    void aRootStaysTextInASpreadsheet()
    {
        VERIFY_SAYS(searchAsCsv(searched({recipeOf("Life", "C1", "=\"a,")}, 3)),
                    QString(",%1'=%1%1a,").arg(QChar(0x22)));
    }
};

RAINBOW_TEST(TestSearch, QCoreApplication)
#include "tst_search.moc"
