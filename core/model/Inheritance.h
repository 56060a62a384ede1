#pragma once

#include "core/model/Cell.h"

#include <algorithm>
#include <compare>
#include <span>

namespace rainbow {

struct InheritanceKind;

/// How a newborn gets its colour from its parents: a kind, and for some kinds a strength. Beyond these five,
/// values come from inheritanceNamed() and registerInheritance().
class Inheritance
{
public:
    static const Inheritance None, Average, Vivid, Majority, Quad;

    constexpr Inheritance() = default;
    /// The kind that was added to the list in that place, at its usual strength.
    static Inheritance ofKindAt(std::size_t place);

    const InheritanceKind &kind() const;
    /// 0 if its kind has none.
    int strength() const { return m_strength; }
    Inheritance withStrength(int strength) const;

    friend constexpr auto operator<=>(Inheritance, Inheritance) = default;

private:
    constexpr explicit Inheritance(int place, int strength = 0) : m_place(place), m_strength(strength) {}

    int m_place = 1;
    int m_strength = 0;
};

inline constexpr Inheritance Inheritance::None{0};
inline constexpr Inheritance Inheritance::Average{1};
inline constexpr Inheritance Inheritance::Vivid{2};
inline constexpr Inheritance Inheritance::Majority{3};
inline constexpr Inheritance Inheritance::Quad{4};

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
