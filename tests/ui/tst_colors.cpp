#include "core/model/InheritanceKinds.h"
#include "core/model/PaletteSwap.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/support/Pixels.h"
#include "tests/ui/support/Session.h"
#include "ui/palettes/InheritancePicture.h"

#include <QApplication>
#include <QColorDialog>
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

QSet<Color> colorsIn(const Pattern &cells)
{
    QSet<Color> colors;
    for (const PlacedCell &placed : cells.toCells())
        colors << colorOf(placed.cell);
    return colors;
}

/// The share of pixels that plainly differ.
double unlikeness(const QImage &a, const QImage &b)
{
    int unlike = 0;
    for (int index = 0; index < a.width() * a.height(); ++index) {
        const QPoint pixel(index % a.width(), index / a.width());
        unlike += distance(colorAt(a, pixel), colorAt(b, pixel)) > 40 ? 1 : 0;
    }
    return 1.0 * unlike / (a.width() * a.height());
}

} // namespace

class TestColors : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.clear(); }

    void aFirstScribbleBreedsNewColors()
    {
        Session s;
        s.trigger("new");
        QVERIFY(s.document().look().glow > 0 && !s.document().isModified());
        s.drag({{-10, 0}, {10, 0}});
        const QSet<Color> drawn = colorsIn(s.cells());
        QCOMPARE(drawn.size(), 21);
        s.trigger("step");
        QVERIFY(!(colorsIn(s.cells()) - drawn).isEmpty());
        s.trigger("clear");
        for (const Coord x : {0, 2, 4})
            s.click({x, 0});
        QCOMPARE(colorsIn(s.cells()).size(), 3);
    }

    void aSwatchTakesOneColorAndTheRainbowComesBack()
    {
        Session s;
        const QList<QToolButton *> swatches = s.window.findChildren<QToolButton *>("swatch");
        swatches[3]->click();
        s.drag({{-10, 0}, {10, 0}});
        QCOMPARE(s.cells().uniformColor(), s.document().palette().swatches[2].color);
        QVERIFY(swatches[3]->isChecked() && !swatches[0]->isChecked());
        swatches[0]->click();
        s.trigger("ellipse");
        s.drag({{-10, 5}, {10, 15}});
        QVERIFY(colorsIn(s.cells()).size() > 20);
        QVERIFY(swatches[0]->isChecked() && !swatches[3]->isChecked());
    }

    void aWorldInStateColorsIsGivenNone()
    {
        Session s({cellsOf("3A!"), ruleOf("LifeHistory")});
        s.drag({{0, 5}, {9, 5}});
        s.dropFromLibrary("Gosper glider gun", {0, -15});
        QGuiApplication::clipboard()->setText("x,y,color\n0,0,#ff0000\n1,0,#0000ff");
        s.trigger("paste");
        s.click({0, 12});
        s.document().setSelection({20, 20, 4, 2});
        s.trigger("tile");
        QCOMPARE(count(s.cells()), 3 + 10 + 36 + 2 + 8);
        QVERIFY(s.cells().isColorless() && s.document().status().showsStateColors);
    }

    void aPaletteShowsAtOnceAsOneStep()
    {
        const Pattern start = painted(cellsOf("12o!"), Painting::Gradient, defaultPalette(), 1);
        Session s({start, Rule()});
        s.choose("palettes", s.find<QComboBox>("palettes").findText("Sunset"));
        const Palette sunset = Palette::named("sunset").value();
        QCOMPARE(s.document().palette(), sunset);
        QCOMPARE(colorOf(s.cells().at({0, 0})), sunset.swatches.front().color);
        QCOMPARE(colorOf(s.cells().at({11, 0})), sunset.swatches.back().color);
        QCOMPARE(s.document().undoStack().count(), 1);
        s.trigger("undo");
        COMPARE_CELLS(s.cells(), start);
        QVERIFY(s.document().palette() == defaultPalette() && !s.document().isModified());
        s.trigger("redo");
        QCOMPARE(s.document().palette(), sunset);
    }

    void changingOneSwatchLeavesTheOtherColors()
    {
        const Palette from{{}, {{red}, {green}, {blue}, {white}}};
        const Palette to{{}, {{0xffff00}, {green}, {blue}, {white}}};
        const auto swapped = [&](Color color) {
            return withPaletteSwapped(patternOf({{}}, makeCell(color)), from, to).uniformColor().value();
        };
        QCOMPARE(swapped(red), 0xffff00);
        QVERIFY(distance(swapped(0x808000), 0x80ff00) < 20);
        QCOMPARE(swapped(0x107f85), 0x107f85);
    }

    void theColorPickerPreviewsOnTheCanvas()
    {
        Session s({painted(cellsOf("12o!"), Painting::Gradient, defaultPalette(), 1), Rule()});
        s.showDock("palette-dock");
        s.find<QToolButton>("background").click();
        s.find<QColorDialog>().setCurrentColor(QColor(0x204060));
        QTRY_COMPARE(s.colorShownAt({0, 5}), 0x204060);
        s.answer("Cancel");
        QCOMPARE(s.colorShownAt({0, 5}), black);
        QVERIFY(!s.document().isModified());

        auto &swatches = s.find<QTableView>("swatches");
        emit swatches.activated(swatches.model()->index(0, 0));
        s.find<QColorDialog>().setCurrentColor(QColor(0xabcdef));
        QTRY_COMPARE(s.colorShownAt({0, 0}), 0xabcdef);
        QCOMPARE(colorOf(s.cells().at({0, 0})), red);
        s.answer();
        QCOMPARE(colorOf(s.cells().at({0, 0})), 0xabcdef);
    }

    void noTwoInheritancesLookAlike()
    {
        Jobs jobs;
        QMap<QString, QImage> pictures;
        for (const Inheritance inheritance : allInheritances())
            requestPictureOf(inheritance, jobs, [&, inheritance](const QImage &picture) {
                pictures[nameOf(inheritance)] = picture;
            });
        QTRY_VERIFY(jobs.isIdle());
        for (const QString &one : pictures.keys()) {
            for (const QString &other : pictures.keys())
                QVERIFY2(one == other || unlikeness(pictures[one], pictures[other]) > 0.12,
                         qPrintable(one + ' ' + other));
        }
    }

    void theOpeningWorldStaysRichAndIsNoWork()
    {
        if (isBrief())
            QSKIP("It takes 9,000 generations");
        constexpr Generation fiveMinutes = 5 * 60 * 30;
        std::unique_ptr<Session> s = launch();
        s->document().setSpeed({.stepsPerSecond = 60, .step = 20});
        QTRY_VERIFY_WITH_TIMEOUT(s->document().status().generation >= fiveMinutes, 300'000);
        s->document().worker().pause();
        const World world = s->world();
        const Rect view = s->canvas.camera().visibleCells();
        // Ash has no births that two generations do not undo.
        const Pattern moving = cropped(without(after(world, 2).cells, world.cells), view);
        QVERIFY2(count(moving) > view.area() / 100, qPrintable(QString::number(count(moving))));
        QVERIFY(std::ranges::count_if(ColorMix::of(cropped(world.cells, view)).shares,
                                      [](double share) { return share > 0.02; }) >= 4);
        QVERIFY(!s->document().isModified());

        restart(s, Ending::Quit);
        QVERIFY(s->document().isSowing());
        s->click({0, 0});
        QVERIFY(!s->document().isSowing() && s->document().isModified());
    }

    void theTimelinesTrackIsThePopulation()
    {
        Session s({recolored(cellsOf("2o$2o!"), red), Rule()});
        s.trigger("step");
        const QImage track = s.find<QSlider>("timeline").grab().toImage();
        const Color color = colorAt(track, {track.width() / 3, track.height() - 4});
        QVERIFY(redOf(color) > 150 && blueOf(color) < 70);
        QVERIFY(s.find<QDockWidget>("population-dock").isHidden());
    }

private:
    Home m_home;
};

RAINBOW_TEST(TestColors, QApplication)
#include "tst_colors.moc"
