#include "core/ancestry/SolidOfRun.h"
#include "core/export/StillPicture.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/render/SolidView.h"
#include "tests/support/Pixels.h"
#include "tests/support/Reference.h"
#include "tests/support/Worlds.h"

#include <QPainter>
#include <QTemporaryDir>
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

Pattern layerOf(const Solid &solid, int layer)
{
    std::vector<PlacedCell> cells;
    for (int y = 0; y < solid.area().height; ++y) {
        for (int x = 0; x < solid.area().width; ++x) {
            for (const Solid::Life &life : solid.livesAt(x, y)) {
                if (life.birth <= layer && layer < life.death)
                    cells.push_back({solid.area().topLeft() + Point{x, y}, makeCell(life.color)});
            }
        }
    }
    return Pattern::fromCells(cells);
}

SolidView viewOf(const World &world, int layers)
{
    return {std::make_shared<Solid>(solidOfRun({{world}}, Rect::centered(60, 60), 0, layers, nullptr))};
}

} // namespace

class TestSolid : public QObject
{
    Q_OBJECT

private slots:
    void eachLayerIsAGenerationEvenPastAnEdit()
    {
        const Rect area{-6, -6, 14, 12};
        for (const char *rule : {"B3/S23", "B2/S345/C4", "B2/S34H:T30,30"}) {
            World world{Soup{{-10, -10, 20, 20}, 0.4}.cells(), ruleOf(rule)};
            World edited = after(world, 5);
            edited.cells = recolored(erased(edited.cells, {0, 0, 4, 4}), green);
            const Solid solid = solidOfRun({{world, edited}}, area, 2, 10, nullptr);
            for (; world.generation < 12; world = world.generation == 4 ? edited : naiveStep(world)) {
                if (world.generation >= 2)
                    COMPARE_CELLS(layerOf(solid, static_cast<int>(world.generation) - 2),
                                  cropped(liveCellsOf(world.cells, world.rule), area));
            }
        }
    }

    void fromAboveItIsTheCanvas()
    {
        const Pattern blocks =
            overlaid(recolored(cellsOf("2o$2o!", {-3, -3}), red), recolored(cellsOf("2o$2o!", {1, 1}), blue));
        SolidView view = viewOf({blocks, Rule()}, 30);
        QCOMPARE(view.solid->lifeCount(), std::size_t{8});
        view.turn = 0;
        view.tilt = 90;
        const QImage image = view.paint({200, 200}, {}, 1, 2);
        QVERIFY(distance(colorAt(image, {55, 55}), red) < 80);
        QVERIFY(distance(colorAt(image, {145, 145}), blue) < 80);
        QCOMPARE(colorAt(image, {145, 55}), black);
    }

    void theRaysAndTheFacesDrawTheSamePicture()
    {
        for (const char *rule : {"B3/S23", "B2/S34H"}) {
            SolidView view = viewOf({Soup{{-6, -5, 12, 10}, 0.4}.cells(), ruleOf(rule)}, 8);
            for (const double turn : {0, 32, 90, 135, -100, -20}) {
                view.turn = turn;
                const QImage rays = view.paint({400, 300}, {}, 1, 2);
                QImage faces(rays.size(), QImage::Format_RGB32);
                faces.fill(Qt::black);
                QPainter painter(&faces);
                painter.setPen(Qt::NoPen);
                view.forEachFace(rays.size(), {}, [&](const QPolygonF &outline, Color color) {
                    painter.setBrush(QColor(color));
                    painter.drawPolygon(outline);
                });
                int lit = 0;
                int different = 0;
                for (int i = 0; i < 400 * 300; ++i) {
                    const QPoint pixel(i % 400, i / 400);
                    lit += colorAt(rays, pixel) != black ? 1 : 0;
                    different += distance(colorAt(rays, pixel), colorAt(faces, pixel)) > 12 ? 1 : 0;
                }
                QVERIFY2(lit > 5000 && different * 25 < lit,
                         qPrintable(QString("%1: %2 of %3").arg(turn).arg(different).arg(lit)));
            }
        }
    }

    void anSvgHasEachFace()
    {
        const QTemporaryDir folder;
        Shot shot{{}, Camera::fitting({0, 0, 1, 1}, {300, 200}, false), {}};
        shot.solid = viewOf({cellsOf("2o$2o!"), Rule()}, 5);
        must(writePicture(folder.filePath("block.svg"), shot));
        QCOMPARE(contentsOf(folder.filePath("block.svg")).count("<path"), 1 + 3 * 4);
    }

    void tooLargeASolidIsRefused()
    {
        VERIFY_FAILS(attempt([] { return solidOfRun({{World()}}, Rect::centered(2000, 10), 0, 5, nullptr); }),
                     "1024×1024");
    }
};

RAINBOW_TEST(TestSolid, QCoreApplication)
#include "tst_solid.moc"
