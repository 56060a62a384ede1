#include "core/export/Film.h"
#include "core/export/StillPicture.h"
#include "core/formats/Formats.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/render/Lettering.h"
#include "tests/support/Pixels.h"
#include "tests/support/Worlds.h"
#include <QTemporaryDir>
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

QImage pictureOf(const World &world, const Look &look = {}, int pixels = 1, const Rect &area = {})
{
    return renderShot(
        {{world}, Camera::covering(area.isEmpty() ? world.cells.bounds() : area, {pixels, 0}, false), look});
}

ViewerScript scriptOf(const QString &text)
{
    return ViewerScript::of(text.split('\n'));
}

} // namespace

class TestStates : public QObject
{
    Q_OBJECT

private slots:
    void aWorldWithoutColorsShowsItsStates()
    {
        const World plain{cellsOf("ABC!"), ruleOf("WireWorld")};
        const World painted{recolored(plain.cells, red), plain.rule};
        QCOMPARE(colorAt(pictureOf(plain), {2, 0}), 0xff8000);
        QCOMPARE(pictureOf(painted, {.coloring = Coloring::States}), pictureOf(plain));
        const QImage shaded = pictureOf(painted);
        QCOMPARE(colorAt(shaded, {0, 0}), red);
        QVERIFY(colorAt(shaded, {1, 0}) < red && colorAt(shaded, {2, 0}) < colorAt(shaded, {1, 0}) &&
                colorAt(shaded, {2, 0}) > 0);
        QCOMPARE(colorAt(pictureOf({recolored(cellsOf("C!"), red), ruleOf("LifeHistory")}), {0, 0}), red);
    }

    void iconsShowWhenThereIsRoom()
    {
        const World eastward{cellsOf("I!"), ruleOf("JvN29")};
        const QImage arrow = pictureOf(eastward, {.showsIcons = true}, 31);
        QVERIFY(distance(colorAt(arrow, {15, 15}), 0x6a6aff) < 3 && colorAt(arrow, {2, 2}) == black);
        QCOMPARE(colorAt(pictureOf(eastward, {}, 31), {2, 2}), 0x6a6aff);
        QCOMPARE(colorAt(pictureOf(eastward, {.showsIcons = true}, 4), {0, 0}), 0x6a6aff);
    }

    void aTriangleIsPickedWhereItIsDrawn()
    {
        const Rect area{-2, -1, 5, 3};
        const Camera camera = Camera::covering(area, {20, 0}, false);
        for (const char *rule : {"R1,C2,S1,B1,NL", "R1,C2,S1,B1,NL:P10,8"}) {
            const World world{cellsOf("o!"), ruleOf(rule)};
            const QImage picture = pictureOf(world, {}, 20, area);
            int lit = 0;
            for (int i = 0; i < 100 * 60; ++i) {
                const QPoint pixel(i % 100, i / 100);
                const Color color = colorAt(picture, pixel);
                if (color == white || color == black)
                    QCOMPARE(cellUnder(pixel, camera, world.rule, {}) == Point{}, color == white);
                lit += color == white ? 1 : 0;
            }
            QVERIFY(lit > 350 && lit <= 400);
            QCOMPARE(colorAt(picture, {35, 21}) == white, world.rule.grid().isUnbounded());
        }
    }

    void aViewerScriptIsRead()
    {
        const ViewerScript script =
            scriptOf("ZOOM 9 [[ THEME Blues Z -4 X 3 Y -1/2\nGPS 240 COLOR GRID Red STOP 7 \"STOP 9 ]]\" ]] "
                     "STEP 9\n[[ AUTOSTART TRACKLOOP 4 1/4 0 GRIDMAJOR 2 T 10 X 13 ]]");
        QVERIFY(script.views[0].zoom == 0.25 && script.views[0].x == 3 && script.views[0].y == -0.5);
        QVERIFY(script.stepsPerSecond == 60 && script.step == 4 && script.stop == 7 && script.loop == 8 &&
                script.starts && !script.showsGrid);
        QCOMPARE(script.viewAt(4).x.value(), 3 + 4 + 1);
        QCOMPARE(script.viewAt(20).x.value(), 13 + 5);
        QVERIFY(!scriptOf("[[ LOOP 5 LOOP OFF ]]").loop);
    }

    void labelsAreEditedInTheirComments()
    {
        const QStringList comments{
            QString(R"([[ ANGLE 9 COLOR LABEL Lime LABEL 1 2 4 ~one\ntwo~ TRACK 1 0 ]])").replace('~', '"')};
        const Label first = ViewerScript::of(comments).labels.at(0);
        QVERIFY(first.text == "one\ntwo" && first.color == green && first.placeAt(3) == QPointF(4, 2));
        QCOMPARE(withLabelChanged(comments, 0, first.text, {-0.5, 70}).join(""),
                 QString(comments[0]).replace("1 2 4", "-0.5 70 4"));

        const Label awkward{QString(R"(~a~ ]] \n <b>)").replace('~', '"'), {5, 6}, 0.25, 18, 1, green};
        const QStringList more = withLabelAdded(comments, awkward);
        QVERIFY(ViewerScript::of(more).labels.at(1) == awkward);
        QCOMPARE(withLabelChanged(more, 1, {}, {}), comments);
    }

    void labelsAppearInEveryExport()
    {
        const std::vector<Label> labels{{"<&>", {0, 0}, 8, 30, 1, green}};
        QCOMPARE(seenAt({32, 0}, labels)[0].opacity, 0);
        const Shot shot{{}, Camera::covering(Rect::centered(21, 11), {8, 0}, false), {}, {}, 0, labels};
        const QImage picture = renderShot(shot);
        QRect lit;
        for (int i = 0; i < picture.width() * picture.height(); ++i) {
            if (const QPoint pixel(i % picture.width(), i / picture.width());
                colorAt(picture, pixel) == green)
                lit |= QRect(pixel, pixel);
        }
        QVERIFY(lit.width() > 40 && (lit.center() - picture.rect().center()).manhattanLength() < 6);

        QImage frame;
        Film({.start = {}, .camera = shot.camera, .labels = labels}, nullptr)
            .play(1, nullptr, [&](const QImage &shown) { frame = shown; });
        QCOMPARE(frame, picture);
        const QTemporaryDir folder;
        must(writePicture(folder.filePath("a.svg"), shot));
        VERIFY_SAYS(contentsOf(folder.filePath("a.svg")), ">&lt;&amp;&gt;</text>");
    }
};

RAINBOW_TEST(TestStates, QGuiApplication)
#include "tst_states.moc"
