#pragma once

#include "core/model/Cell.h"

#include <algorithm>
#include <span>

namespace rainbow {

/// How a newborn gets its colour from its parents. Beyond these five, values come from inheritanceNamed() and
/// registerInheritance().
enum class Inheritance { None, Average, Vivid, Majority, Quad };

/// Running totals of some parents' channels.
struct ColorSums {
    unsigned red = 0;
    unsigned green = 0;
    unsigned blue = 0;
    unsigned count = 0;

    constexpr void add(Color color)
    {
        red += redOf(color);
        green += greenOf(color);
        blue += blueOf(color);
        ++count;
    }

    constexpr Color average() const { return count ? rgb(red / count, green / count, blue / count) : white; }

    constexpr Color vivid() const
    {
        const unsigned low = std::min({red, green, blue});
        const std::uint64_t span = std::max({red, green, blue}) - low;
        if (span == 0)
            return average();
        const auto stretch = [&](unsigned sum) {
            return static_cast<unsigned>(((sum - low) * 255ULL + span / 2) / span);
        };
        return rgb(stretch(red), stretch(green), stretch(blue));
    }
};

/// The colour of a newborn whose parents are given in reading order.
Color inherit(Inheritance inheritance, std::span<const Color> parents);

/// Whether parents that all have this colour always pass it on, so that no colour work is needed.
bool breedsTrue(Inheritance inheritance, Color color);

} // namespace rainbow
