#include "core/formats/io/Disk.h"
#include "tests/ui/support/Session.h"
#include "ui/help/Manual.h"

#include <QAbstractSpinBox>
#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QDir>
#include <QMenuBar>
#include <QScrollBar>
#include <QTest>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextFormat>
#include <QTreeWidget>

using namespace rainbow;
using namespace rainbow::test;

namespace {

/// Opens the palette, and types.
QAbstractItemModel &seek(Session &s, const QString &text)
{
    s.key(Qt::Key_K, Qt::ControlModifier);
    s.find<QLineEdit>("commandSearch").setText(text);
    return *s.find<QListView>("foundCommands").model();
}

void runByName(Session &s, const QString &text, Qt::KeyboardModifiers held = {})
{
    seek(s, text);
    s.key(Qt::Key_Return, held);
}

/// In the list of keys, which must be open.
void pressKeyFor(Session &s, const QString &command, Qt::Key key, Qt::KeyboardModifiers held = {})
{
    s.find<QLineEdit>("keySearch").setText(command);
    QTest::keyClick(&s.find<QLineEdit>("keySearch"), Qt::Key_Return);
    s.settle();
    QTest::keyClick(&s.dialog(), key, held);
    s.settle();
}

QString keysOf(const Session &s, const char *id)
{
    return QKeySequence::listToString(s.action(id).shortcuts());
}

} // namespace

class TestCommands : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.clear(); }

    void thePaletteFindsEveryKindOfThing()
    {
        Session s({cellsOf(glider), ruleOf("B3/S23:T90,90")});
        QCOMPARE(seek(s, "big st").index(0, 0).data(Qt::UserRole + 1), "Ctrl+Space");
        s.key(Qt::Key_Return);
        QCOMPARE(s.world().generation, 64);
        QVERIFY(s.canvas.hasFocus());
        runByName(s, "highlife");
        QCOMPARE(s.world().rule.toString(), "B36/S23:T90,90");
        runByName(s, "b38/s23");
        QCOMPARE(s.world().rule.toString(), "B38/S23:T90,90");
        runByName(s, "gosper", Qt::ShiftModifier);
        s.click({0, -20});
        QCOMPARE(count(s.cells()), 5 + 36);
        runByName(s, "gosper");
        QCOMPARE(s.document().displayName(), "Gosper glider gun");
        runByName(s, "one birth");
        QCOMPARE(count(s.cells()), 3);
        QCOMPARE(seek(s, "ring-of-guns").index(0, 0).data(), "ring-of-guns.lua");
        QCOMPARE(seek(s, "after-images").index(0, 0).data(), "Colour");
        QCOMPARE(seek(s, "color").index(0, 0).data(), "Colour");
        s.key(Qt::Key_Return);
        QVERIFY(s.find<QDockWidget>("palette-dock").isVisible() &&
                s.find<QDockWidget>("palette-dock").x() > 0);
        runByName(s, "placing a piece");
        QVERIFY(s.find<QDialog>().findChild<QTextBrowser *>()->verticalScrollBar()->value() > 0);
    }

    void thePaletteDoesNothingThatCannotBeDone()
    {
        Session s({cellsOf(glider), Rule()});
        runByName(s, "clear outside");
        QVERIFY(s.find<QLineEdit>("commandSearch").hasFocus() && count(s.cells()) == 5);
        s.key(Qt::Key_Escape);
        QVERIFY(s.canvas.hasFocus() && !s.window.findChild<QLineEdit *>("commandSearch"));
    }

    void everyActionIsInThePaletteAndTheListOfKeys()
    {
        Session s;
        const QAbstractItemModel &palette = seek(s, {});
        QStringList found;
        for (int row = 0; row < palette.rowCount(); ++row)
            found << palette.index(row, 0).data().toString().remove(" ✓");
        s.key(Qt::Key_Escape);
        QList<QAction *> actions;
        for (const QWidget *widget : s.window.findChildren<QWidget *>()) {
            if (!qobject_cast<const QLineEdit *>(widget) && !qobject_cast<const QAbstractSpinBox *>(widget))
                actions += widget->actions();
        }
        actions.removeIf([](const QAction *action) { return action->text().isEmpty() || action->menu(); });
        QVERIFY(actions.size() > 130);

        s.key(Qt::Key_F1);
        const auto &list = s.find<QTreeWidget>("keys");
        const std::vector<Actions::Command> &commands = s.workspace.actions.commands();
        for (QAction *action : actions) {
            const auto command = std::ranges::find(commands, action, &Actions::Command::action);
            QVERIFY2(command != commands.end() && found.contains(command->title), qPrintable(action->text()));
            QVERIFY2(!list.findItems(command->title, Qt::MatchEndsWith | Qt::MatchRecursive).isEmpty(),
                     qPrintable(action->text()));
        }
    }

    void noKeyHasTwoMeanings()
    {
        const Session s;
        for (const KeyMap::Scheme scheme : {KeyMap::Scheme::Usual, KeyMap::Scheme::Golly}) {
            s.workspace.actions.setKeyMap({scheme, {}});
            QMap<QString, QString> meanings;
            for (const QAction *menu : s.window.menuBar()->actions())
                meanings[QKeySequence::mnemonic(menu->text()).toString()] = menu->text();
            for (const QAction *action : s.workspace.actions.all()) {
                for (const QKeySequence &key : action->shortcuts())
                    QCOMPARE(std::exchange(meanings[key.toString()], action->objectName()), QString());
            }
            QVERIFY(meanings.size() > 90);
        }
    }

    void aKeyIsChangedAndAConflictIsNamed()
    {
        std::unique_ptr<Session> s = launch();
        const MainWindow &other = s->application.addWindow();
        s->window.activateWindow();
        s->trigger("shortcuts");
        pressKeyFor(*s, "Import Picture", Qt::Key_S, Qt::ControlModifier);
        VERIFY_SAYS(s->question(), "Ctrl+S is the key for “Save”");
        s->answer("Cancel");
        QCOMPARE(keysOf(*s, "save"), "Ctrl+S");
        pressKeyFor(*s, "Big Step", Qt::Key_E);
        s->answer("Use It");
        QVERIFY(keysOf(*s, "big-step") == "E" && keysOf(*s, "eraser").isEmpty());
        QCOMPARE(other.findChild<QAction *>("big-step")->shortcut(), QKeySequence("E"));
        s->answer("Close");
        restart(s, Ending::Quit);
        s->trigger("new");
        s->key(Qt::Key_E);
        QCOMPARE(s->world().generation, 64);
        // A bare key is still for typing.
        s->key(Qt::Key_F, Qt::ControlModifier);
        s->key(Qt::Key_E);
        QVERIFY(s->find<QLineEdit>("search").text() == "e" && s->world().generation == 64);
    }

    void aKeyRunsAScript()
    {
        QDir().mkpath(script::userScriptFolder());
        writeWholeFile(script::userScriptFolder() + "/R&D dot.lua",
                       "local g = golly() g.setcell(3, 3, 1) g.show('iPhone')");
        {
            Session s;
            s.key(Qt::Key_F1);
            pressKeyFor(s, "R&D dot", Qt::Key_F9);
            s.answer("Close");
        }
        Session s;
        s.key(Qt::Key_F9);
        QTRY_COMPARE(s.remark(), "iPhone");
        QVERIFY(s.cells().at({3, 3}));
    }

    void oneChoiceGivesGollysKeys()
    {
        Session s({cellsOf(glider), Rule()});
        s.key(Qt::Key_F1);
        s.choose("keyScheme", 1);
        s.answer("Close");
        s.key(Qt::Key_Tab);
        QCOMPARE(s.world().generation, 64);
        s.key(Qt::Key_Z);
        QCOMPARE(s.world().generation, 0);
        s.key(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(count(s.cells()) == 5 && !s.document().look().showsGrid);
        s.key(Qt::Key_H, Qt::AltModifier);
        QCOMPARE(s.world().rule.toString(), "LifeHistory");
    }

    void theFirstStoredKeysOpen()
    {
        QSettings().setValue("keys",
                             QSettings(dataPath("keys-version1.conf"), QSettings::IniFormat).value("keys"));
        const Session s;
        QCOMPARE(keysOf(s, "big-step"), "Tab");
        QCOMPARE(keysOf(s, "repaint"), "Ctrl+Alt+P");
        QCOMPARE(keysOf(s, "clear-inside"), "");
        QCOMPARE(keysOf(s, "script::/scripts/examples/ring-of-guns.lua"), "F9");
    }

    void enterChoosesInAnOpenDropDown()
    {
        Session s;
        auto &rate = s.find<QComboBox>("rate");
        rate.showPopup();
        QTest::keyClick(rate.view(), Qt::Key_Down);
        QTest::keyClick(rate.view(), Qt::Key_Return);
        s.settle();
        QCOMPARE(s.document().speed().stepsPerSecond, 60);
        QVERIFY(!s.document().status().isRunning && !QApplication::activePopupWidget());
    }

    void aPostsSpeedStaysInItsOwnTab()
    {
        Session s;
        const int usual = s.find<QComboBox>("rate").count();
        s.open(m_home.fileWith("post.rle", "#C [[ GPS 7 ]]\nx = 1, y = 1\no!"));
        QCOMPARE(s.find<QComboBox>("rate").currentText(), "7 a second");
        s.trigger("next-tab");
        QCOMPARE(s.find<QComboBox>("rate").count(), usual);
    }

    void aMessageGoesWithItsCause()
    {
        Session s({cellsOf("o200bo!"), Rule()});
        const auto &toast = s.find<QLabel>("toast");
        s.choose("gridShape", static_cast<int>(Grid::Shape::Torus));
        s.choose("engine", static_cast<int>(Engine::HashLife));
        QVERIFY(toast.isVisible() && !s.find<QLabel>("problem").isHidden());
        s.trigger("undo");
        QVERIFY(toast.isHidden() && s.find<QLabel>("problem").isHidden());
        s.key(Qt::Key_A);
        QVERIFY(toast.isVisible());
        s.key(Qt::Key_Escape);
        QVERIFY(toast.isHidden());
    }

    void aPictureIsNotHeldToTheLastTorus()
    {
        QImage picture(200, 100, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QVERIFY(picture.save(m_home.path("wide.png")));
        Session s({{}, ruleOf("B36/S23:T20,20")});
        s.trigger("import-picture");
        s.answerWithPath(m_home.path("wide.png"));
        s.answer();
        QCOMPARE(s.world().rule.toString(), "B36/S23");
        QVERIFY(s.cells().bounds().width >= 200);
    }

    void untitledTabsCanBeToldApart()
    {
        Session s;
        s.trigger("new");
        s.trigger("new");
        QCOMPARE(s.tabNames(), (QStringList{"Untitled", "Untitled 2", "Untitled 3"}));
    }

    void everyLinkInTheManualLeadsToItsHeading()
    {
        Session s;
        Manual &manual = s.window.features().window.openManual();
        auto &text = *manual.findChild<QTextBrowser *>();
        QMap<QUrl, QString> headings;
        QSet<QUrl> links;
        for (const Topic &topic : manualTopics()) {
            headings[topic.address] = topic.title;
            if (!topic.page.isEmpty())
                continue;
            manual.turnTo(topic.address);
            for (const QTextFormat &format : text.document()->allFormats()) {
                if (const QString link = format.toCharFormat().anchorHref(); !link.isEmpty())
                    links << topic.address.resolved(link);
            }
        }
        QVERIFY(links.size() > 15);
        for (const QUrl &link : links) {
            QVERIFY2(headings.contains(link), qPrintable(link.toString()));
            emit text.anchorClicked(QUrl(link.fileName() + '#' + link.fragment()));
            const QTextCursor top = text.cursorForPosition({30, link.hasFragment() ? 8 : 40});
            const bool isAtTheEnd = text.verticalScrollBar()->value() == text.verticalScrollBar()->maximum();
            QVERIFY2(isAtTheEnd || top.block().text() == headings[link], qPrintable(link.toString()));
        }
    }

    void theManualOpensOnItsFirstPageWithPicturesAndIsSearched()
    {
        Session s;
        Manual &manual = s.window.features().window.openManual();
        const auto &text = *manual.findChild<QTextBrowser *>();
        QVERIFY(text.toPlainText().startsWith("Your first ten minutes"));
        auto &list = *manual.findChild<QListWidget *>();
        const int pages = list.count();
        int pictures = 0;
        for (int page = 0; page < pages; ++page) {
            list.setCurrentRow(page);
            for (const QTextFormat &format : text.document()->allFormats()) {
                if (!format.isImageFormat())
                    continue;
                const QString name = format.toImageFormat().name();
                const auto picture =
                    text.document()->resource(QTextDocument::ImageResource, name).value<QImage>();
                QVERIFY2(picture.width() > 300 && picture.width() < text.viewport()->width(),
                         qPrintable(name));
                ++pictures;
            }
        }
        QVERIFY(pictures >= 15);

        auto &search = *manual.findChild<QLineEdit *>("searchManual");
        QTest::keyClicks(&search, "klein BOTTLE");
        QCOMPARE(list.currentItem()->text().simplified(), "Grids Rules and colour");
        QCOMPARE(text.extraSelections().first().cursor.selectedText(), "Klein");
        QTest::keyClicks(&search, " zzz");
        QTest::keyClick(&search, Qt::Key_Return);
        QVERIFY(manual.isVisible() && list.count() == 1);
        search.clear();
        QCOMPARE(list.count(), pages);
    }

    /// A dialog would stay over the window that its reader is to follow along in.
    void theManualIsAWindowOfItsOwn()
    {
        Session s;
        QCOMPARE(s.window.features().window.openManual().windowType(), Qt::Window);
    }

    void theManualsLinksFollowTheTheme()
    {
        applyTheme(Theme::Dark);
        Session s;
        const auto &text = *s.window.features().window.openManual().findChild<QTextBrowser *>();
        applyTheme(Theme::Light);
        s.settle();
        int links = 0;
        for (const QTextFormat &format : text.document()->allFormats()) {
            if (!format.toCharFormat().isAnchor())
                continue;
            QCOMPARE(format.foreground().color(), QGuiApplication::palette().link().color());
            ++links;
        }
        QVERIFY(links > 0);
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestCommands, QApplication)
#include "tst_commands.moc"
