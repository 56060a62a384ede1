#include "core/render/Finishing.h"

#include <QColor>

namespace rainbow {
namespace {

/// Below this saturation a hue is mostly rounding, and a finish must not make much of it.
constexpr float faintestHue = 0.06F;

QColor workedOut(Finish finish, const QColor &color)
{
    const float hue = std::max(color.hsvHueF(), 0.0F);
    const float saturation = color.hsvSaturationF();
    const float value = color.valueF();
    const float strong = std::min({saturation * 0.5F / faintestHue, std::pow(saturation, 0.25F), 1.0F});
    if (finish == Finish::Vivid)
        return QColor::fromHsvF(hue, strong, std::pow(value, 0.35F));
    if (finish == Finish::Ink)
        return QColor::fromHsvF(hue, strong * 0.9F, 0.14F + 0.42F * std::sqrt(saturation * value));
    if (saturation < faintestHue)
        return value < 0.5F ? 0x2b2d42 : 0x8d99ae;
    // One printer's ink for each eighth of the rainbow, at that hue or just after it.
    constexpr std::array<std::pair<int, Color>, 8> inks{{{15, 0xe4372e},
                                                         {42, 0xf58220},
                                                         {75, 0xf9c80e},
                                                         {150, 0x3fa64b},
                                                         {195, 0x11a8a0},
                                                         {245, 0x2364c8},
                                                         {290, 0x7a3db8},
                                                         {340, 0xe8499a}}};
    const auto *ink = std::ranges::upper_bound(inks, color.hsvHue(), {}, &std::pair<int, Color>::first);
    return (ink == inks.end() ? inks.begin() : ink)->second;
}

/// By the top six bits of each channel.
constexpr std::size_t entryFor(Color color)
{
    return (redOf(color) >> 2) << 12 | (greenOf(color) >> 2) << 6 | blueOf(color) >> 2;
}

template <Finish Which>
const Color *finishTable()
{
    static const std::vector<Color> table = [] {
        const auto channel = [](std::size_t bits) { return static_cast<int>((bits & 63) * 255 / 63); };
        std::vector<Color> colors(entryFor(white) + 1);
        for (std::size_t i = 0; i < colors.size(); ++i)
            colors[i] = workedOut(Which, {channel(i >> 12), channel(i >> 6), channel(i)}).rgb() & white;
        return colors;
    }();
    return table.data();
}

const Color *tableOfFinish(Finish finish)
{
    if (finish == Finish::Vivid)
        return finishTable<Finish::Vivid>();
    return finish == Finish::Ink ? finishTable<Finish::Ink>() : finishTable<Finish::Flat>();
}

} // namespace

Color finished(Finish finish, Color color)
{
    return finish == Finish::Natural ? color : tableOfFinish(finish)[entryFor(color)];
}

void applyFinish(Finish finish, std::span<Cell> cells, ThreadTeam &team)
{
    if (finish == Finish::Natural)
        return;
    const Color *table = tableOfFinish(finish);
    team.run(cells.size(), 1 << 16, [&](std::size_t first, std::size_t end, int) {
        for (Cell &cell : cells.subspan(first, end - first))
            cell = cell ? makeCell(table[entryFor(cell)], stateOf(cell)) : deadCell;
    });
}

} // namespace rainbow
