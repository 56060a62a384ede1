#include "core/export/Animation.h"
#include "core/export/StillPicture.h"
#include "core/formats/Formats.h"
#include "core/formats/io/Disk.h"
#include "core/model/Soup.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/render/Shot.h"
#include "tests/support/Pixels.h"
#include "tests/support/Worlds.h"

#include <QImageReader>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <thread>

using namespace rainbow;
using namespace rainbow::test;

namespace {

constexpr Coord farAway = 1'000'000'000'000'000;

Camera cameraOn(Point cell, Zoom zoom, bool isStaggered = false)
{
    Camera camera;
    camera.resize({201, 150});
    camera.setStaggered(isStaggered);
    camera.zoomAbout({}, zoom);
    camera.centerOn({cell.x, cell.y, 1, 1});
    return camera;
}

Shot soupShot()
{
    const Rect area = Rect::centered(20, 14);
    const World world{Soup{area}.cells(), ruleOf("B36/S23:T20,14"), Inheritance::Vivid, 77};
    return {{world}, Camera::covering(area, {16, 0}, false), {}};
}

Recording gliderFlight()
{
    return {.start = {recolored(cellsOf(glider), red), Rule()},
            .generations = 10,
            .step = 4,
            .framing = {Zoom{5, 0}}};
}

/// What frame `index` of gliderFlight() shows.
QImage gliderFrame(int index)
{
    const World world = after(gliderFlight().start, std::min(4 * index, 10));
    return renderShot({{world}, Camera::covering({0, 0, 5, 6}, {5, 0}, false), {}});
}

void show(FrameRenderer &renderer, const Pattern &cells, const Camera &camera, int afterImages,
          FrameRenderer::Since since)
{
    renderer.capture([&](const Viewport &view, Samples &samples) { samplePattern(cells, view, samples); },
                     camera, Rule(), {black, afterImages}, since);
}

} // namespace

class TestPictures : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void theCameraIsAsExactFarAwayAsAtHome()
    {
        const Point away{farAway, -farAway};
        for (const int pixels : {1, 3, 7, 128}) {
            Camera home = cameraOn({}, {pixels, 0});
            Camera abroad = cameraOn(away, {pixels, 0});
            QCOMPARE(abroad.cellAt(abroad.middle()), away);
            home.pan({13, -5});
            abroad.pan({13, -5});
            for (int i = 0; i < 150; ++i)
                QCOMPARE(abroad.cellAt({i, i}) - away, home.cellAt({i, i}));
            QCOMPARE(distance(renderShot({{{cellsOf(glider, away), Rule()}}, abroad, {}}),
                              renderShot({{{cellsOf(glider), Rule()}}, home, {}})),
                     0);
        }
    }

    void zoomingKeepsTheCellUnderThePointer()
    {
        Camera camera = cameraOn({farAway, farAway + 3}, {7, 0});
        const QPoint pointer(31, 117);
        const Point cell = camera.cellAt(pointer);
        for (const int direction : {-1, 1}) {
            for (int i = 0; i <= Zoom::maxLevel - Zoom::minLevel; ++i) {
                const Zoom zoom = Zoom::atLevel(direction < 0 ? Zoom::maxLevel - i : Zoom::minLevel + i);
                camera.zoomAbout(pointer, zoom);
                QCOMPARE(camera.sampleAt(pointer), (Point{cell.x >> zoom.shift, cell.y >> zoom.shift}));
            }
        }
    }

    void clicksLandOnTheCellThatIsDrawn()
    {
        const Point center{-farAway, farAway + 1};
        const Pattern cells = Soup{{center.x - 9, center.y - 9, 19, 19}, 0.6}.cells();
        for (const bool isStaggered : {false, true}) {
            for (const int pixels : {1, 5, 7}) {
                const Camera camera = cameraOn(center, {pixels, 0}, isStaggered);
                const QImage image =
                    renderShot({{{cells, ruleOf(isStaggered ? "B2/S34H" : "B3/S23")}}, camera, {}});
                for (int i = 0; i < image.width() * image.height(); ++i) {
                    const QPoint pixel(i % image.width(), i / image.width());
                    QCOMPARE(colorAt(image, pixel), colorOf(cells.at(camera.cellAt(pixel))));
                }
            }
        }
        const Camera honeycomb = cameraOn(center, {8, 0}, true);
        QCOMPARE(honeycomb.pixelOf(center + Point{0, 1}) - honeycomb.pixelOf(center), QPoint(-4, 8));
    }

    void aLoneGliderIsVisibleFromAnyHeight()
    {
        const Pattern cells = recolored(cellsOf(glider), green);
        for (const int shift : {1, 3, 6, 7, 20, 50}) {
            const Camera camera = cameraOn({}, {1, shift});
            QCOMPARE(colorAt(renderShot({{{cells, Rule()}}, camera, {}}), camera.pixelOf({0, 2})), green);
        }
    }

    void aCellInTheBackgroundsColorIsVisible()
    {
        const Camera camera = cameraOn({}, {4, 0});
        for (const Color ground : {black, white, Color{0x808080}, Color{0x7f7f7f}, red, blue}) {
            const QImage image = renderShot({{{recolored(cellsOf("o!"), ground), Rule()}}, camera, {ground}});
            QCOMPARE(colorAt(image, {0, 0}), ground);
            QVERIFY(distance(colorAt(image, camera.middle()), ground) >= 64);
        }
    }

    void afterImagesFadeForExactlyTheirLength()
    {
        const Camera camera = cameraOn({}, {4, 0});
        for (const Color color : {red, black}) {
            for (const int length : {0, 1, 8, 255}) {
                FrameRenderer renderer;
                show(renderer, recolored(cellsOf("o!"), color), camera, length, FrameRenderer::Since::Jump);
                int brightest = qRed(colorAt(renderer.paint(), camera.middle())) / 2;
                for (int step = 1; step <= length + 1; ++step) {
                    show(renderer, {}, camera, length, FrameRenderer::Since::Step);
                    const int brightness = qRed(colorAt(renderer.paint(), camera.middle()));
                    QCOMPARE(brightness > 0, step <= length);
                    QVERIFY(brightness <= brightest);
                    brightest = brightness;
                }
            }
        }
    }

    void afterImagesStayOnTheirCells()
    {
        Camera camera = cameraOn({}, {4, 0});
        FrameRenderer renderer;
        show(renderer, cellsOf("o!"), camera, 9, FrameRenderer::Since::Jump);
        show(renderer, {}, camera, 9, FrameRenderer::Since::Step);
        const Color trace = colorAt(renderer.paint(), camera.middle());
        QVERIFY(trace != black);
        camera.pan({37, -22});
        for (const Zoom zoom : {Zoom{4, 0}, Zoom{7, 0}, Zoom{1, 2}, Zoom{4, 0}}) {
            camera.zoomAbout({120, 60}, zoom);
            show(renderer, {}, camera, 9, FrameRenderer::Since::Nothing);
            const QImage image = renderer.paint();
            QCOMPARE(colorAt(image, camera.pixelOf({})), trace);
            QCOMPARE(colorAt(image, camera.pixelOf({}) - QPoint(1, 1)), black);
        }
    }

    void aPngIsAlsoASavedWorld()
    {
        const Shot shot = soupShot();
        QCOMPARE(must(writePicture(path("a.png"), shot)), QStringList());
        QCOMPARE(distance(QImage(path("a.png")), renderShot(shot)), 0);
        const World world = must(readPatternFile(path("a.png"))).world;
        COMPARE_CELLS(world.cells, shot.file.world.cells);
        QCOMPARE(world.rule, shot.file.world.rule);
        QCOMPARE(world.generation, 77);
        QCOMPARE(world.inheritance, Inheritance::Vivid);
    }

    void onlyDeadCellsAreTransparent()
    {
        Shot shot{{{cellsOf("o!"), Rule()}}, cameraOn({}, {4, 0}), {.isTransparent = true}};
        must(writePicture(path("a.png"), shot));
        QCOMPARE(qAlpha(QImage(path("a.png")).pixel(0, 0)), 0);
        QCOMPARE(QImage(path("a.png")).pixel(shot.camera.middle()), qRgb(255, 255, 255));
        shot.look.background = white;
        must(writePicture(path("a.jpg"), shot));
        QCOMPARE(colorAt(QImage(path("a.jpg")), {0, 0}), white);
    }

    void jpegAndSvgShowTheSamePicture()
    {
        Shot shot = soupShot();
        must(writePicture(path("a.jpg"), shot));
        // JPEG blurs colours at the cells' edges.
        const QImage jpeg(path("a.jpg"));
        QCOMPARE(jpeg.size(), shot.camera.size());
        for (int i = 0; i < 20 * 14; ++i) {
            const QPoint middle(i % 20 * 16 + 8, i / 20 * 16 + 8);
            QVERIFY(distance(colorAt(jpeg, middle),
                             colorOf(shot.file.world.cells.at(shot.camera.cellAt(middle)))) < 8);
        }
        shot.look.showsGrid = true;
        shot.file.notes.name = "<a> & b";
        must(writePicture(path("a.svg"), shot));
        QCOMPARE(distance(QImage(path("a.svg")), renderShot(shot)), 0);
    }

    void aGifLoopsOverTheWholeRun()
    {
        must(writeAnimation(path("a.gif"), gliderFlight()));
        QImageReader gif(path("a.gif"));
        QCOMPARE(gif.imageCount(), 4);
        QCOMPARE(gif.loopCount(), -1);
        for (int frame = 0; frame < 4; ++frame) {
            QCOMPARE(distance(gif.read(), gliderFrame(frame)), 0);
            QCOMPARE(gif.nextImageDelay(), 50);
        }
    }

    void pngFramesAreNumbered()
    {
        must(writeAnimation(path("f%02d.png"), gliderFlight()));
        QCOMPARE(files(), (QStringList{"f00.png", "f01.png", "f02.png", "f03.png"}));
        QCOMPARE(distance(QImage(path("f03.png")), gliderFrame(3)), 0);
    }

    void anMp4HoldsEveryFrame()
    {
        if (QStandardPaths::findExecutable("ffmpeg").isEmpty())
            QSKIP("ffmpeg is not installed");
        must(writeAnimation(path("-a b.mp4"), gliderFlight()));
        QProcess ffmpeg;
        ffmpeg.start("ffmpeg",
                     {"-nostdin", "-i", path("-a b.mp4"), "-f", "rawvideo", "-pix_fmt", "gray", "-"});
        QVERIFY(ffmpeg.waitForFinished());
        QCOMPARE(ffmpeg.readAllStandardOutput().size(), 4 * 26 * 30);
    }

    void anMp4KeepsItsColorsAndIsPaddedWithTheBackground()
    {
        if (QStandardPaths::findExecutable("ffmpeg").isEmpty())
            QSKIP("ffmpeg is not installed");
        const Recording recording{.start = {recolored(cellsOf("2o$2o!"), green), Rule()},
                                  .generations = 2,
                                  .look = {white},
                                  .camera = Camera::covering({-1, -1, 5, 5}, {21, 0}, false)};
        QCOMPARE(must(writeAnimation(path("a.mp4"), recording)), QStringList());
        QProcess ffmpeg;
        ffmpeg.start("ffmpeg", {"-nostdin", "-i", path("a.mp4"), "-frames:v", "1", path("a.png")});
        QVERIFY(ffmpeg.waitForFinished());
        VERIFY_SAYS(ffmpeg.readAllStandardError(), "bt709");
        const QImage frame(path("a.png"));
        QCOMPARE(frame.size(), QSize(106, 106));
        QVERIFY(distance(colorAt(frame, {42, 42}), green) <= 3);
        QVERIFY(distance(colorAt(frame, {105, 105}), white) <= 3);
    }

    void anFfmpegWithoutH264IsNotSilent()
    {
        const QString real = QStandardPaths::findExecutable("ffmpeg");
        if (real.isEmpty())
            QSKIP("ffmpeg is not installed");
        writeWholeFile(path("ffmpeg"),
                       QString("#!/bin/sh\ncase \"$*\" in *-encoders*) echo ' V.S... mpeg4 MPEG-4' ;; "
                               "*libx264*) exit 1 ;; *) exec '%1' \"$@\" ;; esac\n")
                           .arg(real)
                           .toUtf8());
        QFile::setPermissions(path("ffmpeg"), QFile::ReadOwner | QFile::ExeOwner);
        const auto restore = qScopeGuard([old = qgetenv("PATH")] { qputenv("PATH", old); });
        qputenv("PATH", m_folder->path().toLocal8Bit());
        VERIFY_FAILS(writeAnimation(path("a.mp4"), gliderFlight()), "libx264");
    }

    void gifFramesHoldOnlyWhatChanged()
    {
        // A blinker among many blocks, each of its own colour.
        std::vector<PlacedCell> cells = cellsOf("3o!", {0, -4}).toCells();
        for (int i = 0; i < 1600; ++i)
            cells.push_back(
                {{i % 40 / 2 * 4 + i % 2, i / 80 * 4 + i / 40 % 2}, makeCell(rgb(255, i * i % 199, 0))});
        Recording recording{
            .start = {Pattern::fromCells(cells), Rule()}, .generations = 1, .framing = {Zoom{6, 0}}};
        must(writeAnimation(path("two.gif"), recording));
        recording.generations = 41;
        must(writeAnimation(path("many.gif"), recording));
        QVERIFY(contentsOf(path("many.gif")).size() < 2 * contentsOf(path("two.gif")).size());
    }

    void aMissingFfmpegIsExplained()
    {
        const auto restore = qScopeGuard([old = qgetenv("PATH")] { qputenv("PATH", old); });
        qputenv("PATH", m_folder->path().toLocal8Bit());
        VERIFY_FAILS(writeAnimation(path("a.mp4"), gliderFlight()), "needs the program ffmpeg");
        QCOMPARE(files(), QStringList());
    }

    void cancellingLeavesTheOldFileAndNoDebris()
    {
        QStringList names{"a.gif", "a%d.png"};
        if (!QStandardPaths::findExecutable("ffmpeg").isEmpty())
            names << "a.mp4";
        const QStringList old{"a.gif", "a.mp4", "a.png", "a0.png"};
        for (const QString &name : old)
            writeWholeFile(path(name), "old");
        const Shot shot = soupShot();
        for (const QString &name : names) {
            const Recording recording{.start = shot.file.world,
                                      .generations = 1000,
                                      .camera = shot.camera,
                                      .replacesOthersFrames = true};
            Task task;
            // A GIF's first half only studies the colours.
            const std::jthread canceller([&](const std::stop_token &stop) {
                while (task.fractionDone() <= (name == "a.gif" ? 0.5 : 0) && !stop.stop_requested())
                    std::this_thread::yield();
                task.cancel();
            });
            VERIFY_FAILS(writeAnimation(path(name), recording, &task), "cancelled");
        }
        Task cancelled;
        cancelled.cancel();
        VERIFY_FAILS(writePicture(path("a.png"), shot, &cancelled), "cancelled");
        QCOMPARE(files(), old);
        for (const QString &name : old)
            QCOMPARE(contentsOf(path(name)), "old");
    }

private:
    QString path(const QString &name) const { return m_folder->filePath(name); }
    QStringList files() const
    {
        return QDir(m_folder->path())
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name);
    }

    std::unique_ptr<QTemporaryDir> m_folder;
};

// Qt's SVG reader needs a GUI application.
RAINBOW_TEST(TestPictures, QGuiApplication)
#include "tst_pictures.moc"
