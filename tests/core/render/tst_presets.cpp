#include "core/formats/Picture.h"
#include "core/library/Presets.h"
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

/// Each exists to show something else: how averaging blends, one birth, two teams, or marks.
const QStringList exempt{"Classic Rainbow", "One Birth", "Immigration", "Marked History"};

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
                after(preset.open(viewOf(preset), seed).world, 3000, Engine::Auto).cells.toCells();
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

    void theFirstScreenIsLifeWithAverages()
    {
        const World first = presets().front().open({100, 100}, 1).world;
        QCOMPARE(first.rule, Rule());
        QCOMPARE(first.inheritance, Inheritance::Average);
    }

    void aMeltingPictureKeepsItsBrightMiddle()
    {
        QImage picture(90, 90, QImage::Format_RGB32);
        for (int i = 0; i < 90 * 90; ++i)
            picture.setPixel(i % 90, i / 90,
                             QRect(20, 20, 50, 50).contains(i % 90, i / 90) ? 0xfffff0a0 : 0xff203060);
        const PatternFile file = worldOfPicture(picture, {picture.size(), PictureOptions::Method::Melt},
                                                {{{}, ruleOf("B3/S23:T90,90")}});
        QCOMPARE(file.world.rule.grid().rect(), Rect::centered(90, 90));
        const auto brightIn = [&](Generation generation) {
            return std::ranges::count_if(after(file.world, generation).cells.toCells(),
                                         [](const PlacedCell &placed) {
                                             return Rect::centered(30, 30).contains(placed.position) &&
                                                    redOf(colorOf(placed.cell)) > 200;
                                         });
        };
        QVERIFY(brightIn(3) > 30 * 30 / 3 && brightIn(40) > 30 * 30 / 3);
        QVERIFY(after(file.world, 400).cells != after(file.world, 460).cells);
    }
};

RAINBOW_TEST(TestPresets, QCoreApplication)
#include "tst_presets.moc"
