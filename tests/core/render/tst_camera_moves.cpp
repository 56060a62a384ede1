#include "core/export/Film.h"
#include "core/model/Soup.h"
#include "core/render/Shot.h"
#include "tests/support/Pixels.h"
#include "tests/support/Worlds.h"

#include <QLineF>
#include <QTest>
#include <cmath>

using namespace rainbow;
using namespace rainbow::test;

namespace {

std::vector<QImage> allFramesOf(const Recording &recording)
{
    const Film film(recording, nullptr);
    std::vector<QImage> frames;
    film.play(film.frameCount(), nullptr, [&](const QImage &frame) { frames.push_back(frame); });
    return frames;
}

/// The light in a picture of white cells.
struct Light {
    double pixels = 0;
    QPointF middle;
};

Light lightIn(const QImage &image)
{
    Light light;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const double share = qGreen(image.pixel(x, y)) / 255.0;
            light.pixels += share;
            light.middle += share * QPointF(x + 0.5, y + 0.5);
        }
    }
    light.middle /= light.pixels;
    return light;
}

Recording moveOverBlock(Point corner, const char *rule)
{
    return {.start = {cellsOf("2o$2o!", corner + Point{3, -2}), ruleOf(rule)},
            .generations = isBrief() ? 60 : 150,
            .framing = {.size = QSize(160, 120)},
            .move = CameraMove{{corner, {}, 1.5}, {corner, {2.25, -1}, 13}}};
}

} // namespace

class TestCameraMoves : public QObject
{
    Q_OBJECT

private slots:
    void aZoomHasNoJitter_data()
    {
        QTest::addColumn<qint64>("place");
        QTest::addColumn<bool>("isStaggered");
        QTest::newRow("at home") << qint64{0} << false;
        QTest::newRow("far away") << (qint64{1} << 60) << false;
        QTest::newRow("staggered") << qint64{-7} << true;
    }

    /// Whole pixels would put the block up to half a pixel out of place, and its area out by a third.
    void aZoomHasNoJitter()
    {
        QFETCH(qint64, place);
        QFETCH(bool, isStaggered);
        const Point corner{place, -place};
        const Recording recording = moveOverBlock(corner, isStaggered ? "B/S0123456H" : "B3/S23");
        const std::vector<QImage> frames = allFramesOf(recording);
        for (std::size_t frame = 0; frame < frames.size(); ++frame) {
            const Viewpoint view = recording.move->at(1.0 * frame / recording.generations);
            const Point cells = corner - view.cell;
            QPointF way = QPointF(cells.x + 3.5, cells.y - 1.5) - view.offset;
            way.rx() -= isStaggered ? way.y() / 2 : 0;
            const Light light = lightIn(frames[frame]);
            QVERIFY(QLineF(light.middle, QPointF(80, 60) + way * view.scale).length() <
                    (isStaggered ? 0.3 : 0.06));
            if (!isStaggered)
                QVERIFY(std::abs(light.pixels / std::pow(2 * view.scale, 2) - 1) < 0.01);
        }
    }

    void glowDoesNotJumpFromOneZoomToTheNext()
    {
        Recording recording = moveOverBlock({}, "B3/S23");
        recording.generations = 150;
        recording.look = {.shape = CellShape::Dot, .glow = 100};
        recording.move = CameraMove{{{4, -2}, {}, 2}, {{4, -2}, {}, 8}};
        double before = 0;
        for (const QImage &frame : allFramesOf(recording)) {
            const double now = lightIn(frame).pixels;
            QVERIFY2(before == 0 || std::abs(now / before - 1) < 0.06,
                     qPrintable(QString::number(now / before)));
            before = now;
        }
    }

    void aMoveStartsAndStopsGently()
    {
        const CameraMove move = CameraMove::parse("0,0,4:1000,0,4").value();
        QCOMPARE(move.at(0.01).cell.x, 0);
        QCOMPARE(move.at(0.5).cell.x, 500);
        QCOMPARE(move.at(0.99).cell.x, 1000);
    }

    void itsEndsAreTheViewsThatWereGiven()
    {
        const World world{Soup{Rect::centered(90, 90), 0.4}.cells(), ruleOf("B3/S23")};
        const Look look{.shape = CellShape::Rounded, .glow = 50};
        for (const Zoom far : {Zoom{3, 0}, Zoom{1, 2}}) {
            const Camera first = Framing{far, QSize(121, 90)}.cameraFor({-30, -7, 9, 4}, false);
            const Camera last = Framing{Zoom{14, 0}, first.size()}.cameraFor({5, 8, 1, 2}, false);
            const std::vector<QImage> frames =
                allFramesOf({.start = world,
                             .generations = 5,
                             .look = look,
                             .camera = first,
                             .move = CameraMove{Viewpoint::of(first), Viewpoint::of(last)}});
            QCOMPARE(distance(frames.front(), renderShot({{world}, first, look})), 0);
            QCOMPARE(distance(frames.back(), renderShot({{after(world, 5)}, last, look})), 0);
        }
    }

    void afterImagesLastThroughAZoom()
    {
        const Camera last = Framing{Zoom{7, 0}, QSize(70, 70)}.cameraFor({0, 0, 1, 1}, false);
        Recording recording{
            .start = {cellsOf("o!"), Rule()}, .generations = 12, .look = {.afterImages = 30}, .camera = last};
        const QImage unmoved = allFramesOf(recording).back();
        QVERIFY(lightIn(unmoved).pixels > 1);
        recording.move = CameraMove{{{}, {}, 1}, Viewpoint::of(last)};
        QCOMPARE(distance(allFramesOf(recording).back(), unmoved), 0);
    }

    void aTrackKeepsAShipInPlace()
    {
        const std::vector<QImage> frames =
            allFramesOf({.start = {cellsOf(glider), Rule()},
                         .generations = 40,
                         .framing = {Zoom{5, 0}},
                         .track = ViewerScript::of({"[[ TRACK 1/4 1/4 ]]"}).track});
        QVERIFY(frames.front().width() <= 7 * 5);
        QCOMPARE(qRound(lightIn(frames.front()).pixels), 5 * 25);
        for (std::size_t frame = 4; frame < frames.size(); ++frame)
            QCOMPARE(distance(frames[frame], frames[frame - 4]), 0);
    }

    void onlyTwoPossibleViewsAreRead()
    {
        const CameraMove move = CameraMove::parse("-3.25,4000000000000000001,0.5:0,0,12.5").value();
        QCOMPARE(move.from.cell, (Point{-3, 4'000'000'000'000'000'001}));
        QCOMPARE(move.from.offset, QPointF(-0.25, 0));
        QCOMPARE(move.to.scale, 12.5);
        for (const char *text :
             {"", "0,0,1", "0,0:1,1", "0,0,0:0,0,1", "0,0,-2:0,0,1", "0,0,nan:0,0,1", "a,0,1:0,0,1",
              "0,0,1:0,0,5000", "0,0,1:0,0,1:0,0,1", "9000000000000000000,0,1:0,0,1"})
            QVERIFY2(!CameraMove::parse(text), text);
    }
};

RAINBOW_TEST(TestCameraMoves, QCoreApplication)
#include "tst_camera_moves.moc"
