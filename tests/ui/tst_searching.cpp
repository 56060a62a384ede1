#include "core/analysis/search/SearchFile.h"
#include "core/model/pattern/PatternBuilder.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/ui/support/Session.h"
#include "ui/census/CensusModel.h"
#include <QAbstractItemModelTester>
#include <QListView>
#include <QMenu>
#include <QScrollBar>
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

quint64 soupsIn(Session &s)
{
    const search::SearchState *state = s.window.features().search.runner().state();
    return state ? state->findings.soups : 0;
}

void clickCell(QTreeView &view, int row, int column)
{
    const QModelIndex index = view.model()->index(row, column);
    view.scrollTo(index);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(index).center());
}

} // namespace

class TestSearching : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.clear(); }

    void aWholeSearch()
    {
        Session s;
        s.trigger("search-dock");
        auto &table = s.find<QTreeView>("foundObjects");
        const QAbstractItemModelTester tester(table.model());
        auto &toggle = s.find<QPushButton>("toggleSearch");
        s.find<QLineEdit>("searchRoot").setText("rainbow");
        toggle.click();
        QTRY_VERIFY_WITH_TIMEOUT(soupsIn(s) >= 100, 120'000);
        toggle.click();
        const quint64 paused = soupsIn(s);
        QCOMPARE(toggle.text(), "Resume");
        const auto &objects = *static_cast<ObjectsModel *>(table.model());
        QVERIFY(objects.row(0).count < objects.row(objects.rowCount() - 1).count);

        table.sortByColumn(ObjectsModel::Count, Qt::DescendingOrder);
        const int row = objects.row(0).code == "xs4_33" ? 0 : 1;
        clickCell(table, row, ObjectsModel::Name);
        s.settle();
        QCOMPARE(s.document().displayName(), "Block");
        QCOMPARE(count(s.cells()), 4);
        clickCell(table, row, ObjectsModel::Soup);
        s.settle();
        QVERIFY(s.document().displayName().startsWith("rainbow") && s.world().generation > 0);
        QCOMPARE(count(cropped(s.cells(), s.document().selection())), 4);
        s.trigger("ancestors");
        QVERIFY(s.find<QLabel>("ancestors").isVisible());

        s.window.findChild<QAction *>("save-search")->trigger();
        s.answerWithPath(m_home.path("mine"));
        s.window.findChild<QAction *>("export-search")->trigger();
        s.answerWithPath(m_home.path("mine"));
        VERIFY_SAYS(contentsOf(m_home.path("mine.csv")), "xs4_33,\"Block\",1,");
        s.find<QPushButton>("newSearch").click();
        s.window.features().search.open(m_home.path("mine.rlsearch"));
        QTRY_VERIFY(soupsIn(s) == paused && toggle.text() == "Resume");
        toggle.click();
        QTRY_VERIFY_WITH_TIMEOUT(soupsIn(s) > paused, 60'000);
    }

    void anOldSearchSaysSoAndANameOpensCatagoluesSoup()
    {
        Session s;
        s.trigger("search-dock");
        s.window.features().search.open(dataPath("search-version1/two-mirrors.rlsearch"));
        QTRY_VERIFY(soupsIn(s) == 12);
        VERIFY_SAYS(s.find<QLabel>("searchSummary").text(), "not Catagolue's");
        s.trigger("open-soup");
        s.answerWithText("k_mine7");
        s.settle();
        QCOMPARE(s.document().displayName(), "k_mine7");
        search::Soups soups({Rule(), SoupSymmetry::named("D4_+2").value(), "k_mine"});
        COMPARE_CELLS(recolored(s.cells(), white), patternOf(soups.cellsOf(7)));
    }

    void aSearchOutlivesItsWindow()
    {
        quint64 reached = 0;
        {
            Session s(World{{}, ruleOf("HighLife")});
            s.find<QPushButton>("toggleSearch").click();
            QTRY_VERIFY_WITH_TIMEOUT(soupsIn(s) > 0, 60'000);
            reached = soupsIn(s);
        }
        const search::SearchState kept =
            search::readSearch(contentsOf(SearchRunner::keptSearches().first().filePath()));
        QVERIFY(kept.findings.soups >= reached && kept.recipe.rule == ruleOf("HighLife"));
    }

    void theExplorerAsksWhatLivesUnderANeighbor()
    {
        Session s;
        s.trigger("explorer");
        auto &rules = s.find<QListView>("explorer");
        QTRY_VERIFY(rules.model()->rowCount() > 0);
        rules.setCurrentIndex(rules.model()->index(rules.model()->rowCount() - 1, 0));
        s.window.findChild<QAction *>("what-lives-here")->trigger();
        QVERIFY(s.window.features().search.isVisible());
        QVERIFY(s.window.features().search.runner().state()->recipe.rule != Rule() &&
                s.world().rule == Rule());
    }

    void aRuleThatCannotBeSearchedSaysSo()
    {
        Session s(World{{}, ruleOf("Star Wars")});
        s.find<QPushButton>("toggleSearch").click();
        VERIFY_SAYS(s.remark(), "two states");
    }

    void largeObjectsHaveRowsOfTheirOwn()
    {
        const Census census{
            {{{{0, 0}, {1, 0}}, {0, 0, 2, 1}, {}, {}}, {{{0, 5}, {0, 6}, {0, 7}}, {0, 5, 1, 3}, {}, {}}}};
        const std::vector<CensusModel::Kind> kinds = CensusModel::kindsOf(census, Rule(), black);
        QCOMPARE(kinds.size(), 2);
        VERIFY_SAYS(kinds[0].name, "Large object");
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestSearching, QApplication)
#include "tst_searching.moc"
