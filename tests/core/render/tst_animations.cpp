#include "core/export/Animation.h"
#include "core/export/ByteCount.h"
#include "core/export/Clip.h"
#include "core/export/StillPicture.h"
#include "core/model/Soup.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/render/Shot.h"
#include "tests/support/Pixels.h"
#include "tests/support/Worlds.h"

#include <QDir>
#include <QImageReader>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

Recording glowingSoup(std::uint64_t seed)
{
    Soup soup{Rect::centered(40, 30), 0.35};
    soup.seed = seed;
    return {.start = {soup.cells(), ruleOf("B3/S23:T40,30")},
            .generations = 23,
            .look = {.afterImages = 4, .shape = CellShape::Smooth, .glow = 70},
            .framing = {Zoom{6, 0}}};
}

QByteArray outputOf(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.start(program, QStringList{"-v", "error"} + arguments);
    process.waitForFinished();
    return process.readAllStandardOutput();
}

QString probed(const QString &path, const QString &entries)
{
    return outputOf("ffprobe", {"-show_entries", entries, "-of", "csv=p=0", path}).trimmed();
}

struct Decoded {
    std::vector<QImage> frames;
    int milliseconds = 0;
};

Decoded decoded(const QString &path)
{
    Decoded film;
    if (!path.endsWith(".mp4")) {
        QImageReader reader(path);
        for (int frame = reader.imageCount(); frame > 0; --frame) {
            film.frames.push_back(reader.read().convertToFormat(QImage::Format_RGB32));
            film.milliseconds += reader.nextImageDelay();
        }
        return film;
    }
    const QStringList sides = probed(path, "stream=width,height").split(',');
    QImage frame(sides.value(0).toInt(), sides.value(1).toInt(), QImage::Format_RGB32);
    const QByteArray raw =
        outputOf("ffmpeg", {"-nostdin", "-i", path, "-f", "rawvideo", "-pix_fmt", "rgb32", "-"});
    for (qsizetype start = 0; start < raw.size(); start += frame.sizeInBytes()) {
        std::copy_n(raw.constData() + start, frame.sizeInBytes(), frame.bits());
        film.frames.push_back(frame);
    }
    film.milliseconds = qRound(1000 * probed(path, "format=duration").toDouble());
    return film;
}

/// The greatest difference between the means of squares of pixels, which is what the eye sees of them.
int blurredDistance(const QImage &a, const QImage &b, QSize squares)
{
    return distance(a.scaled(squares, Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
                    b.scaled(squares, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

QImage firstFrameOf(const Recording &recording)
{
    QImage first;
    Film(recording, nullptr).play(1, nullptr, [&](const QImage &frame) { first = frame; });
    return first;
}

} // namespace

class TestAnimations : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void soupsFitTheirSizeAndDecode_data() { addFormats(); }

    void soupsFitTheirSizeAndDecode()
    {
        QFETCH(QString, name);
        if (name.endsWith("mp4") && !mayWriteMp4())
            QSKIP("ffmpeg is not installed");
        for (const int share : isBrief() ? QList{3} : QList{2, 8}) {
            Recording recording = glowingSoup(share);
            must(writeAnimation(path(name), recording));
            recording.maxBytes = contentsOf(path(name)).size() / share;
            const QString losses = must(writeAnimation(path(name), recording)).join(' ');
            VERIFY_SAYS(losses, "gives up");
            const qint64 size = contentsOf(path(name)).size();
            QVERIFY(size <= *recording.maxBytes);
            QVERIFY2(size > *recording.maxBytes / 3, "It gave up more than it had to.");

            const Decoded film = decoded(path(name));
            QCOMPARE(film.milliseconds, 24 * 50);
            QCOMPARE(losses.contains("frames"), film.frames.size() < 24);
            QCOMPARE(losses.contains("pixels"), film.frames.front().width() < 240);
            QVERIFY(blurredDistance(film.frames.front(), firstFrameOf(recording), {8, 6}) < 40);
        }
    }

    void whatFitsLosesNothing()
    {
        Recording recording = glowingSoup(1);
        recording.generations = 3;
        must(writeAnimation(path("free.gif"), recording));
        recording.maxBytes = contentsOf(path("free.gif")).size();
        QCOMPARE(must(writeAnimation(path("a.gif"), recording)), QStringList());
        QVERIFY(contentsOf(path("a.gif")) == contentsOf(path("free.gif")));
        // The estimate lets this one be tried, and the real file then proves too large.
        --*recording.maxBytes;
        VERIFY_SAYS(must(writeAnimation(path("a.gif"), recording)).join(' '), "gives up some quality");
        QVERIFY(contentsOf(path("a.gif")).size() <= *recording.maxBytes);
    }

    void aSizeThatCannotBeMetLeavesNothing_data() { addFormats(); }

    void aSizeThatCannotBeMetLeavesNothing()
    {
        QFETCH(QString, name);
        if (name.endsWith("mp4") && !mayWriteMp4())
            QSKIP("ffmpeg is not installed");
        writeWholeFile(path(name), "old");
        Recording recording = glowingSoup(1);
        recording.generations = 3;
        recording.maxBytes = 300;
        VERIFY_FAILS(writeAnimation(path(name), recording), "cannot be made to fit in 300 bytes");
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden), QStringList{name});
        QCOMPARE(contentsOf(path(name)), "old");
    }

    void aFittedLoopKeepsItsPace()
    {
        Recording recording = glowingSoup(1);
        recording.start = {cellsOf("2bo4bo$2ob4ob2o$2bo4bo!"), Rule()};
        recording.loops = true;
        must(writeAnimation(path("a.gif"), recording));
        recording.maxBytes = contentsOf(path("a.gif")).size() / 2;
        VERIFY_SAYS(must(writeAnimation(path("a.gif"), recording)).join(' '), "gives up");
        QCOMPARE(decoded(path("a.gif")).milliseconds, 15 * 50);
    }

    void sizesAreReadAsPeopleWriteThem()
    {
        QCOMPARE(parseByteCount("5MB"), 5'000'000);
        QCOMPARE(parseByteCount("1.5 mb"), 1'500'000);
        QCOMPARE(parseByteCount("800k"), 800'000);
        QCOMPARE(parseByteCount("8MiB"), 8 << 20);
        QCOMPARE(parseByteCount("1234"), 1234);
        for (const char *text : {"", "0", "MB", "-5MB", "5 parsecs", "1e9", "99999999999GB"})
            QVERIFY2(!parseByteCount(text), text);
    }

    void everyExportOfAViewAgrees()
    {
        for (const int glow : {0, 70}) {
            Recording recording = glowingSoup(5);
            recording.generations = 1;
            recording.look.glow = glow;
            recording.camera = Camera::covering({-13, -9, 20, 15}, {12, 0}, false);
            const Shot shot{{recording.start}, *recording.camera, recording.look};
            const QImage view = renderShot(shot);
            must(writePicture(path("a.png"), shot));
            QCOMPARE(distance(QImage(path("a.png")), view), 0);
            must(writeAnimation(path("f%d.png"), recording));
            QCOMPARE(distance(QImage(path("f0.png")), view), 0);
            for (const QString name : {"a.gif", "a.webp", "a.mp4"}) {
                if (name.endsWith("mp4") && !mayWriteMp4())
                    continue;
                must(writeAnimation(path(name), recording));
                const QImage first = decoded(path(name)).frames.at(0);
                QCOMPARE(first.size(), view.size());
                QVERIFY2(blurredDistance(first, view, {20, 15}) <= 20, qPrintable(name));
            }
            if (glow == 0)
                QCOMPARE(distance(decoded(path("a.webp")).frames.at(0), view), 0);
        }
    }

    void glowInAGifDoesNotBand()
    {
        // Lone cells of many colours, whose glow needs far more than a palette has.
        std::vector<PlacedCell> cells;
        cells.reserve(16);
        for (int i = 0; i < 16; ++i)
            cells.push_back(
                {{i % 4 * 5, i / 4 * 5}, makeCell(rgb(255 - i % 4 * 85, i / 4 * 85, i * 97 % 256))});
        const Recording recording{.start = {Pattern::fromCells(cells), Rule()},
                                  .look = {.glow = 100},
                                  .camera = Camera::covering({-2, -2, 20, 20}, {24, 0}, false)};
        must(writeAnimation(path("a.gif"), recording));
        const QImage gif = decoded(path("a.gif")).frames.at(0);
        const QImage exact = firstFrameOf(recording);
        // A band is a patch of one colour where the glow has a slope.
        int slopes = 0;
        int bands = 0;
        for (int square = 0; square < 120 * 120; ++square) {
            const QRect place(square % 120 * 4, square / 120 * 4, 4, 4);
            const int slope = distance(colorAt(exact, place.topLeft()), colorAt(exact, place.bottomRight()));
            if (slope == 0 || slope > 8)
                continue;
            QImage flat(place.size(), QImage::Format_RGB32);
            flat.fill(gif.pixel(place.topLeft()));
            ++slopes;
            bands += gif.copy(place) == flat;
        }
        QVERIFY(slopes > 5000);
        QVERIFY2(bands < slopes / 10, qPrintable(QString("%1 of %2").arg(bands).arg(slopes)));
    }

    void anMp4StartsAtZero()
    {
        if (!mayWriteMp4())
            QSKIP("ffmpeg is not installed");
        must(writeAnimation(path("a.mp4"), glowingSoup(1)));
        QCOMPARE(probed(path("a.mp4"), "stream=start_time,nb_frames"), "0.000000,24");
    }

    void skippedFramesStillLeaveTheirAfterImages()
    {
        const Film film(glowingSoup(1), nullptr);
        std::vector<QImage> all;
        film.play(film.frameCount(), nullptr, [&](const QImage &frame) { all.push_back(frame); });
        std::vector<QImage> some;
        film.playOnly({2, 9, 23}, nullptr, [&](const QImage &frame) { some.push_back(frame); });
        QVERIFY(some == (std::vector{all[2], all[9], all[23]}));
    }

private:
    static void addFormats()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"a.gif", "a.webp", "a.mp4"})
            QTest::newRow(name) << name;
    }

    QString path(const QString &name) const { return m_folder->filePath(name); }

    std::unique_ptr<QTemporaryDir> m_folder;
};

RAINBOW_TEST(TestAnimations, QCoreApplication)
#include "tst_animations.moc"
