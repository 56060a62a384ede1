#include "core/model/rule/Blends.h"

#include <array>

namespace rainbow {
namespace {

/// A step moves one channel by 1 between the colour's least and greatest: from red, G rises, R falls, B
/// rises, G falls, R rises and B falls.
Color turnedHue(Color color, unsigned steps)
{
    const unsigned least = std::min({redOf(color), greenOf(color), blueOf(color)});
    const unsigned red = redOf(color) - least;
    const unsigned green = greenOf(color) - least;
    const unsigned blue = blueOf(color) - least;
    const unsigned span = std::max({red, green, blue});
    unsigned place = 5 * span + red - blue;
    if (blue == 0)
        place = span + green - red;
    else if (red == 0)
        place = 3 * span + blue - green;
    place = (place + steps) % (6 * span);

    const unsigned rising = place % span;
    const unsigned falling = span - rising;
    const std::array<Color, 6> sides{rgb(span, rising, 0),  rgb(falling, span, 0), rgb(0, span, rising),
                                     rgb(0, falling, span), rgb(rising, 0, span),  rgb(span, 0, falling)};
    return sides[place / span] + rgb(least, least, least);
}

} // namespace

Color commonestOf(std::span<const Color> parents)
{
    Color best = white;
    std::ptrdiff_t bestCount = 0;
    for (auto parent = parents.begin(); parents.end() - parent > bestCount; ++parent) {
        const auto count = std::count(parent, parents.end(), *parent);
        if (count > bestCount) {
            best = *parent;
            bestCount = count;
        }
    }
    return best;
}

Color quadOf(std::span<const Color> parents)
{
    if (parents.size() == 3 && parents[0] != parents[1] && parents[0] != parents[2] &&
        parents[1] != parents[2])
        return parents[0] ^ parents[1] ^ parents[2];
    return commonestOf(parents);
}

Color toneOf(const ParentSums &sums)
{
    const unsigned count = sums.count;
    if (count == 0)
        return white;
    const unsigned low = std::min({sums.red, sums.green, sums.blue});
    const std::uint64_t span = std::max({sums.red, sums.green, sums.blue}) - low;
    const unsigned top = (sums.greatest + count / 2) / count;
    const unsigned bottom = (sums.least + count / 2) / count;
    const auto channel = [&](std::uint64_t sum) {
        return static_cast<unsigned>(span ? bottom + ((sum - low) * (top - bottom) + span / 2) / span
                                          : (sum + count / 2) / count);
    };
    return rgb(channel(sums.red), channel(sums.green), channel(sums.blue));
}

Color redIfGrey(Color color)
{
    return redOf(color) == greenOf(color) && greenOf(color) == blueOf(color) ? rgb(255, 0, 0) : color;
}

Color driftOf(const ParentSums &sums, int strength)
{
    if (sums.count == 0)
        return white;
    const Color tone = redIfGrey(toneOf(sums));
    const auto [least, greatest] = std::minmax({redOf(tone), greenOf(tone), blueOf(tone)});
    return turnedHue(tone, std::max(1U, (strength * (greatest - least) + 127) / 255));
}

} // namespace rainbow
