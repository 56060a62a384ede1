#include "tests/ui/support/Audit.h"
#include "tests/ui/support/Session.h"
#include "ui/shell/Language.h"

#include <QApplication>
#include <QTest>
#include <QToolBar>

using namespace rainbow;
using namespace rainbow::test;

namespace {

/// Goes through the window's states, and collects what is wrong in each.
class Walk
{
public:
    Walk(Session &session, QSize room) : m_session(session), m_room(room) {}

    QStringList faults;

    void look(const QString &state)
    {
        m_session.settle();
        QWidget *dialog = QApplication::activeModalWidget();
        QWidget &top = dialog ? *dialog : m_session.window;
        lookAt(top, state);
    }

    void lookAt(QWidget &top, const QString &state)
    {
        top.activateWindow();
        m_session.settle();
        if (const QString folder = qEnvironmentVariable("RAINBOW_SCREENSHOTS"); !folder.isEmpty())
            top.grab().save(QString("%1/%2 %3.png")
                                .arg(folder, QTest::currentDataTag(), QString(state).replace('/', '-')));
        for (const QString &fault : audit(top, m_room))
            faults << state + ", " + fault;
    }

    void lookAtDialog(const QString &state)
    {
        look(state);
        m_session.dialog().reject();
        m_session.window.activateWindow();
        m_session.settle();
    }

private:
    Session &m_session;
    QSize m_room;
};

void walkDocks(Session &s, Walk &walk)
{
    const QList<QDockWidget *> docks = s.window.findChildren<QDockWidget *>();
    QCOMPARE(docks.size(), 11);
    for (QDockWidget *dock : docks) {
        const bool wasHidden = dock->isHidden();
        s.showDock(dock->objectName());
        walk.look(dock->objectName());
        dock->setHidden(wasHidden);
    }
    s.showDock("find-dock");
    for (int kind = 1; kind < s.find<QComboBox>("findKind").count(); ++kind) {
        s.choose("findKind", kind);
        walk.look(QString("find %1").arg(kind));
    }
    s.find<QDockWidget>("find-dock").hide();
    s.showDock("rule-dock");
    for (const char *rule :
         {"B3/S2-i34q", "R3,C0,M1,S14..20,B14..19,NM", "R9,C0,M1,S14..20,B14..19,NM", "WireWorld"}) {
        s.find<QLineEdit>("ruleText").setFocus();
        s.type("ruleText", rule);
        walk.look(rule);
    }
    s.showDock("palette-dock");
    walk.look("state colours");
    s.document().edit(edits::setRule(Rule()));
}

void walkBars(Session &s, Walk &walk)
{
    s.trigger("hyperspeed");
    s.window.features().toolbox.beginPaste(cellsOf(glider));
    s.trigger("pan-Left");
    walk.look("placing");
    s.trigger("deselect");
    s.trigger("hyperspeed");
    s.trigger("welcome");
    walk.look("welcome");
    s.trigger("duplicate-tab");
    s.trigger("four-views");
    walk.look("four views");
    s.trigger("overlay-views");
    QTRY_VERIFY(s.find<QFrame>("legend").isVisible());
    walk.look("differences");
    s.trigger("one-view");
}

void walkLessons(Session &s, Walk &walk)
{
    Document &before = s.document();
    for (const char *id : {"lesson-2", "lesson-3", "lesson-5"}) {
        s.trigger(id);
        walk.look(id);
    }
    s.trigger("lesson-2");
    for (int page = 0; page < 3; ++page)
        s.trigger("next-page");
    QTRY_VERIFY(s.find<QFrame>("card").isVisible());
    walk.look("a birth");
    s.window.features().ancestry.trace({2, 2, 1, 1});
    QTRY_VERIFY(s.find<QFrame>("ancestry").isVisible());
    walk.look("ancestry");
    s.trigger("close-tab");
    s.tabs.setCurrent(before);
}

void walkDialogs(Session &s, Walk &walk, const QString &picture)
{
    for (const char *id :
         {"new-soup", "presets", "notes", "export-picture", "export-animation", "shortcuts", "preferences",
          "compare", "go-to-generation", "set-generation", "go-to-coordinate", "add-bookmark", "save-palette",
          "looks", "text", "chaos", "solid", "about", "close-tab"}) {
        s.trigger(id);
        walk.lookAtDialog(id);
    }
    s.trigger("import-picture");
    s.answerWithPath(picture);
    walk.lookAtDialog("import-picture");
    Manual &manual = s.window.features().window.openManual();
    walk.lookAt(manual, "manual");
    manual.hide();
}

} // namespace

class TestControls : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.clear(); }

    void everyDockAndDialogFitsAndWorksByKeyboard_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QSize>("room");
        for (const auto &[code, name] : Language::available()) {
            for (const QSize room : {QSize(1024, 768), QSize(1280, 720)}) {
                if (!isBrief() || (code == "en" && room.width() == 1024))
                    QTest::addRow("%s %d", qPrintable(code), room.width()) << code << room;
            }
        }
    }

    void everyDockAndDialogFitsAndWorksByKeyboard()
    {
        QFETCH(const QString, code);
        QFETCH(const QSize, room);
        const Language language(code);
        applyTheme(room.width() == 1024 ? Theme::Dark : Theme::Light);
        QImage picture(60, 40, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(m_home.path("picture.png")));
        Session s({Soup{Rect::centered(60, 40), 0.3}.cells(), Rule()});
        // The desktop's frame and panel take their share.
        s.window.resize(room - QSize(8, 56));
        s.trigger("step");
        Walk walk(s, room - QSize(8, 56));
        walkDocks(s, walk);
        walkBars(s, walk);
        walkLessons(s, walk);
        walkDialogs(s, walk, m_home.path("picture.png"));
        for (const QString &fault : walk.faults)
            qWarning("%s", qPrintable(fault));
        QCOMPARE(walk.faults.size(), 0);
    }

    void theAuditFindsWhatItLooksFor()
    {
        QDialog dialog;
        auto *label = new QLabel("A good deal more than there is room for", &dialog);
        label->resize(30, 20);
        auto *box = new QSpinBox(&dialog);
        box->setFocusPolicy(Qt::ClickFocus);
        box->setReadOnly(true);
        dialog.resize(200, 200);
        dialog.show();
        const QString faults = audit(dialog, {100, 100}).join('\n');
        for (const char *fault : {"too large", "clipped: QLabel", "nameless: QSpinBox", "reach: QSpinBox",
                                  "deaf to keys: QSpinBox"})
            VERIFY_SAYS(faults, fault);
    }

    void theTopToolbarIsShortAndItsOverflowCanBeSeen()
    {
        applyTheme(Theme::Dark);
        Session s;
        auto &bar = s.find<QToolBar>("commands");
        QVERIFY(std::ranges::count_if(bar.actions(),
                                      [](const QAction *action) { return !action->text().isEmpty(); }) <= 12);
        bar.setFixedWidth(300);
        s.settle();
        const QImage overflow = bar.findChild<QToolButton *>("qt_toolbar_ext_button")->grab().toImage();
        int lightest = 0;
        for (int index = 0; index < overflow.width() * overflow.height(); ++index)
            lightest =
                std::max(lightest,
                         overflow.pixelColor(index % overflow.width(), index / overflow.width()).lightness());
        QVERIFY(lightest > 150);
    }

    void theExplorerOpensLargeEnoughToRead()
    {
        applyTheme(Theme::Dark);
        Session s;
        s.showDock("explorer");
        const auto &view = s.find<QListView>("explorer");
        QTRY_VERIFY(view.model()->rowCount() > 0);
        QVERIFY(view.viewport()->height() >= 2 * view.visualRect(view.model()->index(0, 0)).height());
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestControls, QApplication)
#include "tst_controls.moc"
