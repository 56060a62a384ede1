#include "core/export/Film.h"
#include "core/model/InheritanceKinds.h"
#include "core/model/Soup.h"
#include "core/model/pattern/PatternEdits.h"
#include "tests/support/Pixels.h"
#include "tests/support/Worlds.h"

#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

constexpr auto pulsar =
    "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!";

Recording loopOf(const World &world)
{
    return {.start = world,
            .generations = 200,
            .look = {.afterImages = 9, .shape = CellShape::Rounded, .glow = 60},
            .framing = {Zoom{12, 0}},
            .loops = true};
}

std::vector<QImage> framesOf(const Film &film, Generation count)
{
    std::vector<QImage> frames;
    film.play(count, nullptr, [&](const QImage &frame) { frames.push_back(frame.copy()); });
    return frames;
}

} // namespace

class TestLoops : public QObject
{
    Q_OBJECT

private slots:
    void theFrameAfterTheLastIsTheFirst_data()
    {
        QTest::addColumn<QByteArray>("cells");
        QTest::addColumn<QString>("inheritance");
        QTest::addColumn<int>("frames");
        QTest::newRow("pulsar") << QByteArray(pulsar) << "average" << 3;
        QTest::newRow("glider") << QByteArray(glider) << "average" << 4;
        QTest::newRow("lightweight spaceship") << QByteArray("bo2bo$o$o3bo$4o!") << "tone" << 4;
        QTest::newRow("the toad that a soup becomes") << QByteArray("b3o$3o7$2o!") << "vivid" << 2;
    }

    void theFrameAfterTheLastIsTheFirst()
    {
        QFETCH(QByteArray, cells);
        QFETCH(QString, inheritance);
        QFETCH(int, frames);
        const Pattern colored =
            painted(cellsOf(cells.constData()), Painting::Gradient, Palette::named("sunset").value(), 1);
        const Film film(loopOf({colored, Rule(), inheritanceNamed(inheritance).value()}), nullptr);
        QCOMPARE(film.frameCount(), frames);
        QVERIFY(!film.isCrossFaded());
        const std::vector<QImage> shown = framesOf(film, frames + 1);
        QCOMPARE(distance(shown.back(), shown.front()), 0);
        for (int frame = 1; frame < frames; ++frame)
            QVERIFY(distance(shown[frame], shown.front()) > 50);
    }

    void theFirstFrameHasItsTrails()
    {
        Recording recording = loopOf({cellsOf(glider), Rule()});
        recording.camera = Camera::covering(Rect::centered(14, 14), {12, 0}, false);
        const QImage withTrails = framesOf(Film(recording, nullptr), 1).front();
        recording.look.afterImages = 0;
        QVERIFY(distance(withTrails, framesOf(Film(recording, nullptr), 1).front()) > 20);
    }

    void aGunLoopsWithinAView()
    {
        Recording recording = loopOf({cellsOf(gosperGun), Rule()});
        recording.camera = Camera::covering({-2, -2, 44, 30}, {6, 0}, false);
        const Film film(recording, nullptr);
        QCOMPARE(film.frameCount(), 30);
        const std::vector<QImage> shown = framesOf(film, 31);
        QCOMPARE(distance(shown.back(), shown.front()), 0);
    }

    void withNoPeriodTheStartContinuesTheEnd()
    {
        Recording recording = loopOf({Soup{Rect::centered(40, 40), 0.4}.cells(), ruleOf("B3/S23:T40,40")});
        recording.generations = 30;
        recording.look.afterImages = 0;
        const Film film(recording, nullptr);
        QVERIFY(film.isCrossFaded() && film.period() == 0);
        QCOMPARE(film.frameCount(), 30);
        recording.loops = false;
        const std::vector<QImage> plain = framesOf(Film(recording, nullptr), 31);
        const std::vector<QImage> looped = framesOf(film, 30);
        QCOMPARE(distance(looped.front(), plain[30]), 0);
        QCOMPARE(distance(looped.back(), plain[29]), 0);
    }
};

RAINBOW_TEST(TestLoops, QCoreApplication)
#include "tst_loops.moc"
