#include "core/formats/Formats.h"
#include "core/formats/io/Disk.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/ui/support/Session.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QImageReader>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QSpinBox>

using namespace rainbow;
using namespace rainbow::test;

namespace {

World colorful()
{
    return {Soup{Rect::centered(40, 30)}.cells(), ruleOf("B36/S23"), Inheritance::Vivid, 3};
}

} // namespace

class TestFiles : public QObject
{
    Q_OBJECT

private slots:
    void savesAndReopensFromTheRecentList()
    {
        Session s(colorful());
        s.click({30, 0});
        s.trigger("notes");
        s.answerWithText("<i>Mine</i>");
        const World saved = s.world();
        QVERIFY(s.window.isWindowModified());
        s.trigger("save");
        s.answerWithPath(m_home.path("cats & dogs"));
        QVERIFY(!s.window.isWindowModified());
        s.trigger("close-tab");
        QVERIFY(s.cells().isEmpty());
        QMenu *recent = s.action("recent").menu();
        emit recent->aboutToShow();
        QCOMPARE(recent->actions().first()->text(), "cats && dogs.rle");
        recent->actions().first()->trigger();
        QVERIFY(s.world() == saved && s.canvas.hasFocus());
        QCOMPARE(s.document().notes().name, "<i>Mine</i>");
    }

    void unsavedWorkIsNeverLostUnasked()
    {
        Session s;
        s.click({0, 0});
        s.workspace.opener.openPath(dataPath("cases/bad-rule-b9.rle"));
        s.settle();
        VERIFY_SAYS(s.find<QMessageBox>().text(), "bad-rule-b9.rle: line 1");
        s.answer();
        s.trigger("close-tab");
        s.answer("Cancel");
        QCOMPARE(count(s.cells()), 1);
        QGuiApplication::clipboard()->setText(acorn);
        s.trigger("open-clipboard");
        s.trigger("previous-tab");
        s.trigger("close-tab");
        s.answer("Save");
        s.answerWithPath(m_home.path("one.cells"));
        VERIFY_SAYS(s.find<QMessageBox>().text(), "cannot hold the colours");
        s.answer("Save Anyway");
        QCOMPARE(contentsOf(m_home.path("one.cells")), "O\n");
        QCOMPARE(count(s.cells()), 7);
    }

    void aTypedPathOpensThatFileAlone()
    {
        // On the way, the text names each folder above the file, and then another file.
        orThrow(writePatternFile(m_home.path("typed.rle"), {{cellsOf(glider), ruleOf("Life")}}));
        orThrow(writePatternFile(m_home.path("typed.rle.gz"), {colorful()}));
        QSettings().setValue("lastFolder", m_home.path({}));
        Session s;
        s.trigger("open");
        QVERIFY(QTest::qWaitForWindowActive(&s.dialog()));
        QTest::keyClicks(s.dialog().findChild<QLineEdit *>("fileNameEdit"), m_home.path("typed.rle.gz"), {},
                         5);
        QCOMPARE(dynamic_cast<QFileDialog &>(s.dialog()).selectedFiles(), {m_home.path("typed.rle.gz")});
        s.answer();
        QVERIFY(s.world() == colorful());
    }

    void droppedFilesAndTextOpen()
    {
        Session s;
        QMimeData data;
        data.setText(glider);
        s.drop(data, {});
        COMPARE_CELLS(s.cells(), cellsOf(glider));
        writeWholeFile(m_home.path("newer.rle"),
                       contentsOf(dataPath("version1/world.rle")).replace("version 1", "version 7"));
        data.setUrls({QUrl::fromLocalFile(m_home.path("newer.rle"))});
        s.drop(data, {});
        VERIFY_SAYS(s.remark(), "newer version");
        s.trigger("save");
        VERIFY_SAYS(s.question(), "saving would destroy colours or settings");
    }

    void aScreenshotEqualsTheCanvasAndReopens()
    {
        Session s(colorful());
        s.find<QSpinBox>("afterImages").setValue(9);
        s.trigger("step");
        s.trigger("step");
        const QImage shown = s.canvas.viewport()->grab().toImage().convertToFormat(QImage::Format_RGB32);
        s.trigger("export-picture");
        s.choose("size", s.find<QComboBox>("size").findText("As large as the cells need"));
        s.find<QCheckBox>("gridLines").click();
        s.answer();
        s.answerWithPath(m_home.path("shot"));
        QVERIFY(QImage(m_home.path("shot.png")) == shown);
        s.trigger("copy-image");
        QVERIFY(QGuiApplication::clipboard()->image() == shown);
        s.trigger("new");
        s.trigger("open");
        s.answerWithPath(m_home.path("shot.png"));
        QVERIFY(s.world() == after(colorful(), 2));
    }

    void anAnimationIsExportedAndAPictureImported()
    {
        Session s(colorful());
        s.trigger("export-animation");
        s.find<QSpinBox>("generations").setValue(6);
        s.answer();
        s.answerWithPath(m_home.path("run"));
        QCOMPARE(QImageReader(m_home.path("run.gif")).imageCount(), 7);
        QImage picture(6, 4, QImage::Format_RGB32);
        picture.fill(red);
        QVERIFY(picture.save(m_home.path("red.png")));
        s.trigger("import-picture");
        s.answerWithPath(m_home.path("red.png"));
        s.answer();
        COMPARE_CELLS(s.cells(), recolored(cellsOf("6o$6o$6o$6o!", {-3, -2}), red));
    }

    void openingAPictureOffersToImportIt()
    {
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(Qt::white);
        for (const char *name : {"white.png", "white.jpg", "white.bmp"}) {
            QVERIFY(picture.save(m_home.path(name)));
            Session s;
            s.application.start({m_home.path(name)});
            s.settle();
            s.answer("Import Picture…");
            s.answer();
            QVERIFY(s.cells().population() == 64);
        }
    }

    void aHugeWorldIsEditedUndoneAndSaved()
    {
        const World huge = after({cellsOf(gosperGun), Rule()}, Generation{1} << 32, Engine::HashLife);
        Session s(huge);
        s.canvas.navigator().jumpTo({0, 0, 1, 1}, {8, 0});
        s.click({-5, -5});
        QVERIFY(s.cells().population() == huge.cells.population() + 1);
        s.trigger("repaint");
        VERIFY_SAYS(s.remark(), "too large");
        s.trigger("undo");
        s.trigger("save");
        s.answerWithPath(m_home.path("huge"));
        QVERIFY(must(readPatternFile(m_home.path("huge.mc"))).world == huge);
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestFiles, QApplication)
#include "tst_files.moc"
