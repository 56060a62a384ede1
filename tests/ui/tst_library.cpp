#include "core/formats/io/Disk.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/render/Shot.h"
#include "tests/support/Pixels.h"
#include "tests/ui/support/Session.h"
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QDir>
#include <QMimeData>
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

/// The titles that a search gives, once the index is whole and `wanted` is among them.
QStringList found(Session &s, const QString &query, const QString &wanted)
{
    s.find<QLineEdit>("search").setText(query);
    const QAbstractItemModel &model = *s.find<QTreeView>("library").model();
    QStringList titles;
    const auto isDone = [&] {
        titles.clear();
        for (int row = 0; row < model.rowCount(); ++row)
            titles << model.index(row, 0).data().toString();
        return titles.contains(wanted);
    };
    must(QTest::qWaitFor(isDone, 120'000) ? Result<>() : failure(query + " did not find " + wanted));
    return titles;
}

void choose(Session &s, const QString &query, const QString &title)
{
    const auto row = static_cast<int>(found(s, query, title).indexOf(title));
    auto &view = s.find<QTreeView>("library");
    view.setCurrentIndex(view.model()->index(row, 0));
}

} // namespace

class TestLibrary : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.clear(); }

    void aFolderIsATreeThatIsSearchedAndWalked()
    {
        QDir().mkpath(m_home.path("mine/deeper"));
        writeWholeFile(m_home.path("mine/ship 9.rle"),
                       QByteArray("#O Zoë Quux\n#C  two  columns\nx = 3, y = 3, rule = B36/S23\n") + glider);
        writeWholeFile(m_home.path("mine/ship 10.rle"), "3o!");
        writeWholeFile(m_home.path("mine/deeper/broken.rle"), "x = 1, y = 1\n?");
        Session s;
        auto &view = s.find<QTreeView>("library");
        s.trigger("add-folder");
        s.answerWithPath(m_home.path("mine"));
        QTRY_COMPARE(view.currentIndex().data(), "mine");
        const QModelIndex mine = view.currentIndex();
        QVERIFY(view.isExpanded(mine) && view.model()->rowCount(view.model()->index(0, 0, mine)) == 1);

        s.find<QLineEdit>("search").setFocus();
        s.key(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(s.tabNames().last(), "ship 9");
        QTRY_COMPARE(s.find<QTextBrowser>("description").toPlainText(), "Zoë Quux\n two  columns");
        s.key(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(s.tabNames().mid(1), QStringList{"ship 10"});
        QVERIFY(s.find<QLineEdit>("search").hasFocus());

        for (const char *query : {"ZOË quux", "columns two", "b36/s23 xq4_153", "highlife ship"})
            QVERIFY(!found(s, query, "ship 9.rle").contains("ship 10.rle"));
        new QAbstractItemModelTester(view.model(), &view);
        QCOMPARE(found(s, "broken", "broken.rle").first(), "broken.rle");
    }

    void theKeysGoThroughAnOpenFilesFolder()
    {
        QDir().mkpath(m_home.path("walk"));
        for (const char *name : {"a", "b", "c"})
            writeWholeFile(m_home.path("walk/%1.rle").arg(name),
                           QByteArray("#C about ") + name + "\nx = 1, y = 1\no!");
        Session s(std::nullopt);
        s.open(m_home.path("walk/c.rle"));
        s.trigger("next-pattern");
        s.trigger("next-pattern");
        QCOMPARE(s.tabNames(), (QStringList{"c.rle", "b.rle"}));
        s.key(Qt::Key_I);
        QVERIFY(s.find<QPlainTextEdit>("comments").isVisible());
        QCOMPARE(s.find<QPlainTextEdit>("comments").toPlainText(), "about b");
    }

    void aDropLandsInTheColorsOfItsThumbnail()
    {
        Session s;
        choose(s, "corderman", "Acorn");
        const auto &view = s.find<QTreeView>("library");
        const auto thumbnail = [&] { return view.currentIndex().data(Qt::DecorationRole).value<QImage>(); };
        QTRY_VERIFY(!thumbnail().isNull());
        s.dropFromLibrary("Acorn", {0, 10});
        COMPARE_CELLS(recolored(s.cells(), white), cellsOf(acorn, {-3, 9}));
        QVERIFY(!s.document().piece() && !s.cells().uniformColor());
        QCOMPARE(rainbow::thumbnail(s.world(), thumbnail().size(), {}), thumbnail());
        s.trigger("undo");
        QVERIFY(s.cells().isEmpty());
    }

    void aDropWithShiftFloatsOn()
    {
        Session s;
        s.modifiers = Qt::ShiftModifier;
        s.dropFromLibrary("Acorn", {0, 10});
        QVERIFY(s.cells().isEmpty());
        s.key(Qt::Key_Right);
        s.key(Qt::Key_V);
        COMPARE_CELLS(recolored(s.cells(), white), cellsOf(acorn, {-2, 9}));
    }

    void aPatternForAnotherRuleSaysSo()
    {
        Session s({{}, ruleOf("B36/S23:T100,100")});
        s.dropFromLibrary("Gosper glider gun", {});
        VERIFY_SAYS(s.remark(), "made for the rule B3/S23");
        QVERIFY(s.find<QLabel>("toast").isVisible());
        s.document().edit(edits::setRule(ruleOf("LifeHistory")));
        s.settle();
        s.dropFromLibrary("Gosper glider gun", {0, 20});
        QVERIFY(s.find<QLabel>("toast").isHidden());
    }

    void aLongThinPatternShowsItsBeginning()
    {
        const QImage picture =
            thumbnail({cellsOf(QByteArray("2ob").repeated(400).append('!')), Rule()}, {84, 48}, {});
        int stripes = 0;
        for (int x = 1; x < 56; ++x)
            stripes += colorAt(picture, {x, 24}) == white && colorAt(picture, {x - 1, 24}) == black ? 1 : 0;
        QVERIFY(stripes >= 5);
        QCOMPARE(colorAt(picture, {6, 23}) | colorAt(picture, {6, 24}), white);
    }

    void aLexiconEntryIsReadInFullAndLeadsOn()
    {
        if (!QDir("/usr/share/golly/Help/Lexicon").exists())
            QSKIP("Golly is not installed");
        Session s;
        choose(s, "buckaroo", "buckaroo");
        auto &text = s.find<QTextBrowser>("description");
        QVERIFY(text.height() > s.find<QTreeView>("library").height());
        VERIFY_SAYS(text.toPlainText(), "OO...");
        VERIFY_SAYS(text.toHtml(), "lex_q.htm#queenbeeshuttle");
        emit text.anchorClicked(QUrl("lex_q.htm#queenbeeshuttle"));
        QVERIFY(text.toPlainText().startsWith("queen bee shuttle"));
    }

    void aSelectionJoinsTheLibrary()
    {
        Session s({recolored(cellsOf(acorn), red), Rule()});
        s.trigger("select-all");
        for (const bool isTaken : {false, true}) {
            s.trigger("add-to-library");
            s.answerWithText("My ../seed");
            QCOMPARE(s.isAsking(), isTaken);
        }
        s.answer("Cancel");
        s.find<QLineEdit>("search").setText("my ../seed");
        auto &view = s.find<QTreeView>("library");
        QTRY_VERIFY_WITH_TIMEOUT(view.model()->rowCount() == 1, 120'000);
        emit view.activated(view.model()->index(0, 0));
        COMPARE_CELLS(s.cells(), recolored(cellsOf(acorn), red));
        QCOMPARE(s.document().displayName(), "My ../seed");
    }

    void gollysCollectionAndTheLexiconAreSearched()
    {
        if (!QDir("/usr/share/golly/Help/Lexicon").exists())
            QSKIP("Golly is not installed");
        Session s;
        found(s, "rendell", "Turing-Machine-3-state.rle");
        choose(s, "buckaroo", "buckaroo");
        VERIFY_SAYS(s.find<QTextBrowser>("description").toPlainText(), "CC BY-SA");
        s.trigger("stamp");
        s.click({0, 0});
        QCOMPARE(count(s.cells()), 28);
        const auto &view = s.find<QTreeView>("library");
        emit s.find<QTreeView>("library").activated(view.currentIndex());
        s.settle();
        VERIFY_SAYS(s.document().notes().comments.last(), "Life Lexicon");
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestLibrary, QApplication)
#include "tst_library.moc"
