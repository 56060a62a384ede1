#include "core/formats/io/Disk.h"
#include "core/library/Presets.h"
#include "tests/support/Pixels.h"
#include "tests/ui/support/Audit.h"
#include "tests/ui/support/Session.h"
#include "ui/export/ExportDialog.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QImageReader>
#include <QLineEdit>
#include <QListView>
#include <QSettings>
#include <QSpinBox>
#include <QTabBar>

using namespace rainbow;
using namespace rainbow::test;

namespace {

void choosePreset(Session &s, const QString &name)
{
    s.trigger("presets");
    auto &gallery = s.find<QListView>("gallery");
    emit gallery.clicked(
        gallery.model()->match(gallery.model()->index(0, 0), Qt::DisplayRole, name).value(0));
    s.settle();
    s.document().worker().pause();
}

void chooseText(Session &s, const char *comboBox, const QString &start)
{
    s.choose(comboBox, s.find<QComboBox>(comboBox).findText(start, Qt::MatchStartsWith));
}

void chooseUse(Session &s, ExportUse use)
{
    s.find<QTabBar>("uses").setCurrentIndex(static_cast<int>(use));
}

} // namespace

class TestArtwork : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.clear(); }

    void randomizeKeepsThePresetsRecipe()
    {
        Session s;
        choosePreset(s, "Day & Night");
        s.trigger("randomize");
        const Rect grid = s.world().rule.grid().rect();
        QVERIFY(std::abs(static_cast<double>(count(s.cells())) / (grid.width * grid.height) - 0.5) < 0.02);

        choosePreset(s, "Kaleidoscope");
        s.trigger("randomize");
        const Pattern cells = s.cells();
        QVERIFY(count(cells) > 100);
        for (const PlacedCell &placed : cells.toCells())
            QCOMPARE(cells.at({placed.position.y, placed.position.x}), placed.cell);
    }

    void aPrintHasItsSizeAndTheDialogRemembers()
    {
        Session s({cellsOf(glider), Rule()});
        s.trigger("export-picture");
        QVERIFY(!s.find<QCheckBox>("gridLines").isChecked());
        chooseUse(s, ExportUse::Print);
        QTRY_VERIFY(s.find<QLabel>("estimate").text().contains("about"));
        s.answer();
        s.answerWithPath(m_home.path("print"));
        const QImage print(m_home.path("print.png"));
        QCOMPARE(print.size(), QSize(3508, 2480));
        QCOMPARE(qRound(print.dotsPerMeterX() * 0.0254), 300);
        s.trigger("export-picture");
        VERIFY_SAYS(s.find<QComboBox>("size").currentText(), "A4");
    }

    void aSoupOfTheSameShapeFillsTheWallpaper()
    {
        Session s({Soup{Rect::centered(96, 54), 1}.cells(), ruleOf("B3/S23:T96,54")});
        s.trigger("export-picture");
        chooseText(s, "size", "Full HD");
        s.answer();
        s.answerWithPath(m_home.path("wall"));
        const QImage wall(m_home.path("wall.png"));
        for (const Point cell : {Point{0, 0}, Point{95, 53}})
            QCOMPARE(wall.pixel(20 * cell.x + (cell.x ? 19 : 0), 20 * cell.y + (cell.y ? 19 : 0)) & white,
                     colorOf(s.cells().at(cell - Point{48, 27})));
    }

    void aGliderLoopsInTheView()
    {
        Session s({cellsOf(glider), Rule()});
        s.trigger("export-animation");
        s.find<QCheckBox>("loops").click();
        QTRY_VERIFY(s.find<QLabel>("estimate").text().contains("period 4"));
        s.answer();
        s.answerWithPath(m_home.path("loop"));
        QCOMPARE(QImageReader(m_home.path("loop.gif")).imageCount(), 4);
    }

    void aPostFitsItsSizeAndSaysWhatItGaveUp()
    {
        Session s({Soup{Rect::centered(150, 150)}.cells(), ruleOf("B3/S23:T150,150")});
        s.trigger("export-animation");
        QCOMPARE(s.find<QDoubleSpinBox>("megabytes").value(), 5);
        s.find<QSpinBox>("generations").setValue(10);
        s.find<QDoubleSpinBox>("megabytes").setValue(0.1);
        QTRY_VERIFY_WITH_TIMEOUT(s.find<QLabel>("estimate").text().contains("gives up"), 60'000);
        s.answer();
        s.answerWithPath(m_home.path("post"));
        VERIFY_SAYS(s.remark(), "To fit in 100 kB");
        QVERIFY(contentsOf(m_home.path("post.gif")).size() <= 100'000);
    }

    void bothViewsOfAMoveAreChosenInThePreview()
    {
        Session s({cellsOf("2o$2o!"), Rule()});
        s.trigger("export-animation");
        chooseText(s, "area", "The whole");
        s.find<QSpinBox>("generations").setValue(2);
        chooseText(s, "motion", "Zooms out");
        s.find<QToolButton>("lastView").click();
        s.find<QSlider>("aimZoom").setValue(-12);
        auto &preview = s.find<QWidget>("viewfinder");
        QTest::mousePress(&preview, Qt::LeftButton, {}, {200, 100});
        QTest::mouseMove(&preview, {200 + preview.height() / 4, 100});
        QTest::mouseRelease(&preview, Qt::LeftButton);
        s.answer();
        s.answerWithPath(m_home.path("move.png"));
        QCOMPARE(colorAt(QImage(m_home.path("move-0000.png")), {5, 5}), white);
        // The block is a quarter as wide as the picture, and a quarter of the way to the right.
        const QImage last(m_home.path("move-0002.png"));
        for (const int x : {370, 380, 520, 530})
            QCOMPARE(colorAt(last, {x, 300}), x > 375 && x < 525 ? white : black);
    }

    void everyUseFitsAndWorksByKeyboard()
    {
        Session s({cellsOf(glider), Rule()});
        s.trigger("export-picture");
        s.dialog().findChild<QToolButton *>("fold")->click();
        for (const ExportUse use : exportUses) {
            chooseUse(s, use);
            chooseText(s, "size", "Your own");
            if (isAnimated(use))
                chooseText(s, "motion", "Moves");
            QCOMPARE(audit(s.dialog(), {1024, 720}), QStringList());
        }
    }

    void theFormerDialogsSettingsAreTakenOver()
    {
        const QVariantMap stored{{"exportPicture/format", "svg"},
                                 {"exportPicture/size", "a3"},
                                 {"exportPicture/pixels", QSize(3508, 4961)},
                                 {"exportAnimation/format", "png"},
                                 {"exportAnimation/size", "phone"},
                                 {"exportAnimation/pixels", QSize(1440, 3120)},
                                 {"exportAnimation/generations", 77},
                                 {"exportAnimation/isWhole", true}};
        for (const auto &[key, value] : stored.asKeyValueRange())
            QSettings().setValue(key, value);
        Session s({cellsOf(glider), Rule()});
        s.trigger("export-picture");
        const ExportChoices print = dynamic_cast<ExportDialog &>(s.dialog()).choices();
        QVERIFY(print.use == ExportUse::Print && print.format == Format::Svg);
        QCOMPARE(print.size.pixels, QSize(3508, 4961));
        QCOMPARE(print.size.dotsPerInch, 300);
        s.answer("Cancel");
        s.trigger("export-animation");
        const ExportChoices video = dynamic_cast<ExportDialog &>(s.dialog()).choices();
        QVERIFY(video.use == ExportUse::Video && video.format == Format::PngFrames);
        QVERIFY(video.area == ExportChoices::Area::Whole && video.generations == 77);
        QCOMPARE(video.size.pixels, QSize(1440, 3120));
    }

    void repaintClearsTrails()
    {
        Session s({cellsOf("o2$4b2o$4b2o!"), Rule()});
        s.find<QSpinBox>("afterImages").setValue(9);
        s.trigger("step");
        const auto trail = [&] {
            return s.canvas.viewport()->grab().toImage().pixel(s.positionOf({0, 0}).toPoint()) & white;
        };
        QVERIFY(trail() != black);
        s.trigger("repaint");
        QCOMPARE(trail(), black);
    }

    void pastedColorsBecomeThePalette()
    {
        Session s;
        const Palette before = s.document().palette();
        QGuiApplication::clipboard()->setText("#e76f51, #2a9d8f\n264653");
        s.trigger("paste-palette");
        QCOMPARE(s.document().palette().toList(), "e76f51,2a9d8f,264653");
        s.trigger("undo");
        QVERIFY(s.document().palette() == before);
    }

    void framesLeaveOthersPicturesAlone()
    {
        Session s({cellsOf(glider), Rule()});
        writeWholeFile(m_home.path("IMG-0001.png"), "a photograph");
        s.trigger("export-animation");
        s.answer();
        s.answerWithPath(m_home.path("IMG.png"));
        VERIFY_SAYS(s.question(), "“IMG-0001.png” is not a frame that Rainbow Life has marked as its own");
        s.answer("Cancel");
        QCOMPARE(QDir(m_home.path({})).entryList({"IMG*"}), QStringList{"IMG-0001.png"});
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestArtwork, QApplication)
#include "tst_artwork.moc"
