#include "core/export/PicturePalette.h"
#include "core/export/StillPicture.h"
#include "core/formats/Formats.h"
#include "core/model/Keywords.h"
#include "core/model/Soup.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/render/NamedLooks.h"
#include "tests/support/Pixels.h"
#include "tests/support/Worlds.h"

#include <QTemporaryDir>
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

constexpr std::array allShapes{CellShape::Square, CellShape::Rounded, CellShape::Dot, CellShape::Smooth};

/// Cell (0, 0) has its corner at pixel (80, 80), and is 40 pixels wide.
Shot closeUp(const char *cells, const Look &look)
{
    return {
        {{recolored(cellsOf(cells), red), Rule()}}, Camera::covering({-2, -2, 7, 7}, {40, 0}, false), look};
}

double meanDistance(const QImage &a, const QImage &b)
{
    double sum = 0;
    for (int i = 0; i < a.width() * a.height(); ++i)
        sum += distance(a.pixel(i % a.width(), i / a.width()), b.pixel(i % a.width(), i / a.width()));
    return sum / a.width() / a.height();
}

} // namespace

class TestLooks : public QObject
{
    Q_OBJECT

private slots:
    void eachShapeIsWhatItsNameSays()
    {
        QStringList found;
        for (const CellShape shape : allShapes) {
            const QImage image = renderShot(closeUp("2o!", {.shape = shape}));
            QString lit;
            // The middle, the outer corner, near that corner, and where the two cells meet.
            for (const QPoint pixel : {QPoint(100, 100), QPoint(80, 80), QPoint(87, 87), QPoint(120, 86)})
                lit += colorAt(image, pixel) == red ? '#' : '.';
            found << lit;
        }
        QCOMPARE(found, (QStringList{"####", "#.#.", "#...", "#.##"}));
    }

    void glowShowsOnDarkAndLightAndLeavesCellsAlone()
    {
        for (const Color ground : {black, white}) {
            int before = -1;
            for (const int glow : {0, 40, 100}) {
                const QImage image = renderShot(closeUp("2o$2o!", {.background = ground, .glow = glow}));
                const int strength = distance(colorAt(image, {72, 120}), ground);
                QVERIFY(strength > before && (strength == 0) == (glow == 0));
                QCOMPARE(colorAt(image, {100, 100}), red);
                before = strength;
            }
        }
    }

    void svgKeepsTheShapes()
    {
        const QTemporaryDir folder;
        const Rect area = Rect::centered(16, 12);
        for (const char *rule : {"B3/S23", "B2/S34H"}) {
            for (const CellShape shape : allShapes) {
                const World world{Soup{area, 0.4}.cells(), ruleOf(rule)};
                const Shot shot{{world},
                                Camera::covering(area.grown(2), {24, 0}, world.rule.isHexagonal()),
                                {.shape = shape}};
                must(writePicture(folder.filePath("a.svg"), shot));
                QVERIFY(!contentsOf(folder.filePath("a.svg")).contains("<image"));
                const double mean = meanDistance(renderShot(shot), QImage(folder.filePath("a.svg")));
                QVERIFY2(mean < 2, qPrintable(QString("%1, %2: %3").arg(rule, wordOf(shape)).arg(mean)));
            }
        }
    }

    void aHexagonalRuleGetsHexagons()
    {
        const Camera camera = Camera::covering({-2, -2, 5, 5}, {40, 0}, true);
        const QImage image = renderShot({{{cellsOf("o!"), ruleOf("B2/S34H")}}, camera, {}});
        const QPoint corner = camera.pixelOf({0, 0});
        QCOMPARE(colorAt(image, corner + QPoint(20, -2)), white);
        QCOMPARE(colorAt(image, corner + QPoint(2, 1)), black);
    }

    void anAfterImageLooksTheSameAtEveryZoom()
    {
        for (const CellShape shape : allShapes) {
            std::vector<QImage> pictures;
            for (const int pixels : {6, 24}) {
                const Camera camera = Camera::covering({-1, -1, 5, 3}, {pixels, 0}, false);
                const Look look{.afterImages = 5, .shape = shape};
                FrameRenderer renderer;
                renderer.capture(cellsOf("3o!"), camera, Rule(), look);
                renderer.capture([](const Viewport &view, Samples &samples) { samples.reset(view); }, camera,
                                 Rule(), look, FrameRenderer::Since::Step);
                pictures.push_back(
                    renderer.paint().scaled(30, 18, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
            }
            QVERIFY(distance(colorAt(pictures[0], {15, 9}), black) > 80);
            QVERIFY(distance(pictures[0], pictures[1]) < 20);
        }
    }

    void aFinishChangesThePictureAndKeepsHues()
    {
        constexpr Color dusty = 0x9a7078;
        const auto shown = [](Finish finish) {
            Shot shot = closeUp("o!", {.background = 0x008000, .finish = finish});
            shot.file.world.cells = recolored(shot.file.world.cells, dusty);
            return QColor(colorAt(renderShot(shot), {100, 100}));
        };
        QCOMPARE(shown(Finish::Natural), QColor(dusty));
        QVERIFY(shown(Finish::Vivid).hsvSaturation() > 2 * QColor(dusty).hsvSaturation());
        QVERIFY(shown(Finish::Ink).value() < 100);
        QCOMPARE(shown(Finish::Flat), QColor(0xe4372e));
        for (const Finish finish : {Finish::Vivid, Finish::Ink})
            QVERIFY(std::abs(shown(finish).hsvHue() - QColor(dusty).hsvHue()) < 8);
    }

    void everyNamedLookIsSavedWithAWorld()
    {
        for (const char *name : {"Plain", "neon", "INK", "poster", "Long Exposure"}) {
            const Appearance appearance = must(lookNamed(name)).appearance;
            const QByteArray text =
                must(writePattern(Format::Rle, {{cellsOf(glider), Rule()}, {}, appearance}));
            const PatternFile read = must(readPattern(text));
            QVERIFY(read.appearance == appearance && read.dropped.isEmpty());
        }
        VERIFY_FAILS(lookNamed("sepia"), "plain, soft, neon");
    }

    void aPartOfAViewLooksAsItDoesInTheWhole()
    {
        const World world{Soup{Rect::centered(80, 60), 0.3}.cells(), Rule()};
        for (const int pixels : {1, 3, 6, 20}) {
            const Camera whole = Camera::covering(Rect::centered(80, 60), {pixels, 0}, false);
            const QRect part(17, 9, 50, 41);
            for (const CellShape shape : allShapes) {
                const Look look{.shape = shape, .glow = 70};
                QCOMPARE(distance(renderShot({{world}, whole, look}).copy(part),
                                  renderShot({{world}, whole.cutOut(part, {}), look})),
                         0);
            }
        }
    }

    void aPaletteFromAPictureHasItsColors()
    {
        QImage picture(90, 30, QImage::Format_RGB32);
        const std::vector<Color> stripes{0xc04030, 0x30a050, 0x3050c0};
        for (int i = 0; i < 90 * 30; ++i)
            picture.setPixel(i % 90, i / 90, stripes[i % 90 / 30]);
        QVERIFY(std::ranges::equal(swatchesOfPicture(picture), stripes, {}, &Swatch::color));
    }
};

RAINBOW_TEST(TestLooks, QGuiApplication)
#include "tst_looks.moc"
