#include "core/ancestry/Exposure.h"
#include "core/editing/TextCells.h"
#include "core/export/Animation.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/render/NamedLooks.h"
#include "tests/support/Pixels.h"
#include "tests/ui/support/Session.h"
#include "ui/export/ExportDialog.h"
#include "ui/solid/SolidDialog.h"

#include <QClipboard>
#include <QDir>
#include <QImageReader>
#include <QListView>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabBar>

using namespace rainbow;
using namespace rainbow::test;

namespace {

World redGlider()
{
    return {recolored(cellsOf(glider), red), Rule()};
}

void chooseLook(Session &s, const QString &name)
{
    s.trigger("looks");
    auto &gallery = s.find<QListView>("gallery");
    emit gallery.clicked(
        gallery.model()->match(gallery.model()->index(0, 0), Qt::DisplayRole, name).value(0));
    s.settle();
}

} // namespace

/// Long exposures, named looks, the solid and the text tool, in the window.
class TestLooking : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_home.clear();
        QDir(savedLooksFolder()).removeRecursively();
    }

    void anExposureThatIsSwitchedOnLateShowsTheWholeRun()
    {
        Session s(redGlider());
        const Point behind{1, 0};
        const Point between{4, 4};
        s.document().worker().step(24);
        s.settle();
        QCOMPARE(s.colorShownAt(behind), black);
        s.trigger("long-exposure");
        QVERIFY(redOf(s.colorShownAt(behind)) > 60 && redOf(s.colorShownAt(between)) > 60);

        s.document().worker().seek(2);
        s.settle();
        QVERIFY(redOf(s.colorShownAt(behind)) > 60);
        QCOMPARE(s.colorShownAt(between), black);
        s.trigger("undo");
        QVERIFY(redOf(s.colorShownAt(between)) > 60);
        s.trigger("undo");
        QCOMPARE(s.colorShownAt(between), black);
        QVERIFY(!s.action("long-exposure").isChecked());
    }

    void theCanvasAndItsExportAgreeInEveryLook()
    {
        Session s({Soup{Rect::centered(30, 30), 0.4}.cells(), Rule()});
        s.trigger("grid");
        for (const NamedLook &look : builtInLooks()) {
            chooseLook(s, look.name);
            QCOMPARE(s.document().look().exposure, look.appearance.exposure);
            for (int step = 0; step < 3; ++step)
                s.trigger("step");
            s.trigger("copy-image");
            QCOMPARE(distance(QGuiApplication::clipboard()->image(), s.canvas.view().frame().image), 0);
        }
    }

    void anExposureComesBackAfterAQuit()
    {
        std::unique_ptr<Session> s = launch();
        s->tabs.open({redGlider()}, {});
        s->document().worker().step(24);
        chooseLook(*s, "Poster");
        const Color before = s->colorShownAt({1, 0});
        QVERIFY(before != s->document().look().background);
        restart(s, Ending::Quit);
        QCOMPARE(s->colorShownAt({1, 0}), before);
    }

    void aLookIsOneUndoStepAndLeavesTheCellsAlone()
    {
        Session s(redGlider());
        const Look before = s.document().look();
        chooseLook(s, "Neon");
        chooseLook(s, "Ink");
        QCOMPARE(s.world(), redGlider());
        s.trigger("undo");
        QCOMPARE(s.document().look().finish, Finish::Vivid);
        s.trigger("undo");
        QVERIFY(s.document().look() == before);
    }

    void eachLookIsShownOnThePresentWorld()
    {
        Session s({recolored(cellsOf("2o$2o!"), green), Rule()});
        s.trigger("looks");
        const QAbstractItemModel &model = *s.find<QListView>("gallery").model();
        for (int row = 0; row < model.rowCount(); ++row) {
            const auto picture = [&] { return model.index(row, 0).data(Qt::DecorationRole).value<QImage>(); };
            QTRY_VERIFY(!picture().isNull());
            const QColor cell = picture().pixelColor(picture().rect().center() + QPoint(6, 6));
            QVERIFY(cell.green() > cell.red() + 60 && cell.green() > cell.blue() + 60);
        }
    }

    void theGalleryMarksThePresentLook()
    {
        Session s(redGlider());
        const auto marked = [&s] {
            s.trigger("looks");
            const QModelIndexList chosen = s.find<QListView>("gallery").selectionModel()->selectedIndexes();
            const QString name = chosen.value(0).data().toString();
            s.dialog().reject();
            return name;
        };
        chooseLook(s, "Ink");
        QCOMPARE(marked(), "Ink");
        s.find<QSpinBox>("glow").setValue(41);
        QCOMPARE(marked(), "");
    }

    void aSavedLookServesAnotherTabAndIsNotReplacedUnasked()
    {
        Session s(redGlider());
        s.find<QSpinBox>("glow").setValue(41);
        s.trigger("save-look");
        s.answerWithText("../mine");
        s.find<QSpinBox>("glow").setValue(5);
        s.trigger("save-look");
        s.answerWithText("../Mine");
        s.acceptDefaults();
        s.trigger("new");
        chooseLook(s, "../mine");
        QCOMPARE(s.document().look().glow, 41);
    }

    void aLookOfVersion1Opens()
    {
        QDir().mkpath(savedLooksFolder());
        QVERIFY(QFile::copy(dataPath("version1/saved-look.json"), savedLooksFolder() + "/a.json"));
        const Appearance expected{{}, 7, 0x102030, CellShape::Dot, 33, {}, 20, Finish::Vivid};
        QVERIFY(must(lookNamed("night <b>swim")).appearance == expected);
    }

    void theGalleryOfPresetsLeadsToALessonAndToARule()
    {
        Session s;
        for (const auto &[group, name] : {std::pair(1, "One Birth"), std::pair(2, "Star Wars")}) {
            s.trigger("presets");
            s.find<QTabBar>("groups").setCurrentIndex(group);
            auto &gallery = s.find<QListView>("gallery");
            emit gallery.clicked(
                gallery.model()->match(gallery.model()->index(0, 0), Qt::DisplayRole, name).value(0));
            s.document().worker().pause();
            s.settle();
            VERIFY_SAYS(s.document().displayName(), name);
        }
    }

    void wordsFloatAndLandInThePalettesColors()
    {
        Session s;
        s.trigger("text");
        auto &words = s.find<QPlainTextEdit>("words");
        QTest::keyClicks(&words, "Ada");
        s.find<QSpinBox>("textHeight").setValue(21);
        QTest::keyClick(&words, Qt::Key_Return);
        s.settle();
        QVERIFY(s.document().piece() && s.cells().isEmpty());
        s.click({0, 0});
        s.trigger("pencil");
        const Pattern expected = cellsOfText("Ada", usualTextFont(), 21);
        COMPARE_CELLS(movedTo(recolored(s.cells(), white), {}), movedTo(expected, {}));
        QVERIFY(!s.cells().uniformColor());
        s.trigger("undo");
        QVERIFY(s.cells().isEmpty());
    }

    void aLongNameIsSeenWholeAndItsPostBeginsWithIt()
    {
        Session s;
        s.trigger("text");
        auto &words = s.find<QPlainTextEdit>("words");
        QTest::keyClicks(&words, "Augusta Ada King, Countess");
        QTest::keyClick(&words, Qt::Key_Return);
        s.settle();
        s.trigger("run");
        s.trigger("reset");
        QCOMPARE(s.world().generation, 0);
        const Rect name = s.cells().bounds();
        QVERIFY(!name.isEmpty() && name.width <= s.canvas.camera().visibleCells().width);

        s.canvas.navigator().jumpTo(name, s.canvas.navigator().zoomFor(name.grown(4)));
        s.trigger("export-animation");
        const auto &dialog = dynamic_cast<ExportDialog &>(s.dialog());
        Recording post = dialog.subject().recording(dialog.choices());
        QVERIFY(post.camera->visibleCells().contains(name));
        post.generations = 3;
        must(writeAnimation(m_home.path("name.gif"), post));
        QCOMPARE(QImageReader(m_home.path("name.gif")).imageCount(), post.framesPerSecond + 4);
    }

    void aCamerasMoveOutlastsACancelledExport()
    {
        Session s(redGlider());
        s.trigger("export-animation");
        s.choose("motion", 1);
        s.answer();
        s.answer("Cancel");
        s.trigger("export-animation");
        QVERIFY(dynamic_cast<ExportDialog &>(s.dialog()).choices().motion == ExportChoices::Motion::ZoomIn);
    }

    void theSolidFollowsAGliderOutOfTheView()
    {
        Session s(redGlider());
        s.trigger("solid");
        s.find<QSpinBox>("layers").setValue(1200);
        const auto &stage = dynamic_cast<SolidStage &>(s.find<QWidget>("solid"));
        QTRY_VERIFY(stage.view().solid && stage.view().solid->layers() == 1200);
        QVERIFY(stage.view().solid->area().width > 300);
    }

    void theSolidTurnsAndExportsAsItIsSeen()
    {
        Session s(redGlider());
        s.trigger("solid");
        auto &stage = dynamic_cast<SolidStage &>(s.find<QWidget>("solid"));
        QTRY_VERIFY(stage.view().solid);
        QCOMPARE(stage.view().solid->layers(), 200);
        const double before = stage.view().turn;
        QTest::mousePress(&stage, Qt::LeftButton, {}, {100, 100});
        QTest::mouseMove(&stage, {200, 100});
        QTest::mouseRelease(&stage, Qt::LeftButton, {}, {200, 100});
        QVERIFY(std::abs(stage.view().turn - before) > 20);

        const SolidView seen = stage.view();
        s.answer("Export…");
        s.answer();
        s.answerWithPath(m_home.path("solid.png"));
        const QImage written(m_home.path("solid.png"));
        QVERIFY(!written.isNull());
        const auto small = [](const QImage &image) {
            return image.scaledToWidth(120, Qt::SmoothTransformation);
        };
        QVERIFY(distance(small(written), small(seen.paint(written.size(), {}, 2, 2))) < 16);
        QVERIFY(distance(small(written), small(SolidView{seen.solid}.paint(written.size(), {}, 2, 2))) > 40);
        s.trigger("solid");
        QCOMPARE(dynamic_cast<SolidStage &>(s.find<QWidget>("solid")).view().turn, seen.turn);
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestLooking, QApplication)
#include "tst_looking.moc"
