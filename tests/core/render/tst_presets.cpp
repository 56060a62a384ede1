#include "core/formats/Picture.h"
#include "core/library/Presets.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/render/Shot.h"
#include "tests/support/Worlds.h"

#include <QColor>
#include <QImage>
#include <QTest>

using namespace rainbow;
using namespace rainbow::test;

namespace {

/// What the canvas of a new window shows.
Point viewOf(const Preset &preset)
{
    return {1000 / preset.cellPixels, 720 / preset.cellPixels};
}

/// Each exists to show something else: how averaging blends, or two teams.
const QStringList exempt{"Classic Rainbow", "Immigration"};

} // namespace

class TestPresets : public QObject
{
    Q_OBJECT

private slots:
    void presetsStayBrightAndVaried_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(presets()); ++index)
            QTest::newRow(qPrintable(presets()[index].name)) << index;
    }

    void presetsStayBrightAndVaried()
    {
        QFETCH(int, index);
        const Preset &preset = presets()[index];
        for (int seed = 1; seed <= std::max(1, qEnvironmentVariableIntValue("RAINBOW_SEEDS")); ++seed) {
            const std::vector<PlacedCell> cells =
                after(preset.open(viewOf(preset), seed).world, preset.arrival.value_or(3000), Engine::Auto)
                    .cells.toCells();
            QVERIFY(!cells.empty());
            if (exempt.contains(preset.name))
                continue;
            std::size_t brightness = 0;
            std::array<std::size_t, 12> hues{};
            for (const PlacedCell &placed : cells) {
                const QColor color(colorOf(placed.cell));
                brightness += color.value();
                // The hue of what is nearly grey cannot be seen.
                if (color.hsvSaturation() >= 32)
                    ++hues[(color.hsvHue() + 15) / 30 % 12];
            }
            const auto seen =
                std::ranges::count_if(hues, [&](std::size_t each) { return each * 50 > cells.size(); });
            QVERIFY2(brightness / cells.size() >= 160 && seen >= 4,
                     qPrintable(QString("seed %1: brightness %2, %3 hues")
                                    .arg(seed)
                                    .arg(brightness / cells.size())
                                    .arg(seen)));
        }
    }

    void presetsEndAsAPictureAndNotAsSpecks()
    {
        // The first is sown afresh as it runs, and the last is a diagram.
        const QStringList sparse{"Rainbow Patches", "Classic Rainbow", "Coloured WireWorld"};
        for (const Preset &preset : presets()) {
            if (sparse.contains(preset.name) || preset.arrival)
                continue;
            const PatternFile file = preset.open(viewOf(preset), 1);
            const Look look = Look::of(file.appearance);
            const auto automaton = must(makeAutomaton(Engine::Auto, file.world, {1}));
            must(automaton->advance(look.exposure > 0 ? 0 : 2000 * preset.step - look.afterImages));
            automaton->beginExposure({});
            must(automaton->advance(2000 * preset.step - automaton->generation()));
            const Rect view = Rect::centered(viewOf(preset).x, viewOf(preset).y);
            const Pattern shown = cropped(overlaid(automaton->exposure(), automaton->snapshot()), view);
            QVERIFY2(Wide{count(shown)} * 8 > view.area(),
                     qPrintable(preset.name + ": " + QString::number(count(shown))));
        }
    }

    void aWordComesOutOfChaos()
    {
        const Preset &preset = *std::ranges::find(presets(), "Out of Chaos", &Preset::name);
        const World chaos = preset.open(viewOf(preset), 1).world;
        const Pattern word = after(chaos, preset.arrival.value_or(0)).cells;
        QCOMPARE(word.bounds().height, 12);
        QCOMPARE(word.bounds().width, 43);
        QCOMPARE(count(word), 246);
        QVERIFY(after(chaos, preset.arrival.value_or(0) - 1).cells.bounds().height > 12);
    }

    void theFirstScreenIsLifeWithAverages()
    {
        const World first = presets().front().open({100, 100}, 1).world;
        QCOMPARE(first.rule, Rule());
        QCOMPARE(first.inheritance, Inheritance::Average);
    }

    void aMeltingPictureNeverHasAHole()
    {
        QImage picture(90, 90, QImage::Format_RGB32);
        for (int i = 0; i < 90 * 90; ++i)
            picture.setPixel(i % 90, i / 90,
                             QRect(20, 20, 50, 50).contains(i % 90, i / 90) ? 0xfffff0a0 : 0xff203060);
        const PatternFile file = worldOfPicture(picture, {picture.size(), PictureOptions::Method::Melt},
                                                {{{}, ruleOf("B3/S23:T90,90")}});
        const auto automaton = must(makeAutomaton(Engine::Auto, file.world, {1}));
        automaton->beginExposure({});
        for (const Generation generation : {0, 3, 40, 400}) {
            must(automaton->advance(generation - automaton->generation()));
            Shot shot{{automaton->world()},
                      Camera::covering(Rect::centered(90, 90), {1, 0}, false),
                      Look::of(file.appearance)};
            shot.exposure = automaton->exposure();
            const QImage image = renderShot(shot);
            int holes = 0;
            for (int i = 0; i < 90 * 90; ++i)
                holes += QColor(image.pixel(i % 90, i / 90)).value() < 0x58 ? 1 : 0;
            QCOMPARE(holes, 0);
            QVERIFY(generation > 0 || image == picture);
            QVERIFY(generation < 400 || image != picture);
            QVERIFY(generation > 40 || redOf(image.pixel(45, 45)) > 200);
        }
        QVERIFY(after(file.world, 400).cells != after(file.world, 460).cells);
    }
};

RAINBOW_TEST(TestPresets, QCoreApplication)
#include "tst_presets.moc"
