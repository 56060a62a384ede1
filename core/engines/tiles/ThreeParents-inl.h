// Compiled once for each vector instruction set; this guard is Highway's idiom for that.
#if defined(RAINBOW_THREE_PARENTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef RAINBOW_THREE_PARENTS_INL_H
#undef RAINBOW_THREE_PARENTS_INL_H
#else
#define RAINBOW_THREE_PARENTS_INL_H
#endif

#include "core/model/InheritanceKinds.h"

#include <hwy/highway.h>

// The built-in inheritances for three parents, a vector of births at a time. Blends.cpp is the definition.
HWY_BEFORE_NAMESPACE();
namespace rainbow::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

class ThreeParents
{
public:
    using Tag = hn::CappedTag<std::int32_t, 16>;
    using Vector = hn::Vec<Tag>;

    /// Replaces each first parent by the child. The arrays are aligned, and padded to whole vectors.
    static HWY_INLINE void blend(Inheritance inheritance, std::size_t count, Color *first,
                                 const Color *second, const Color *third)
    {
        const auto each = [&](auto childOf) HWY_ATTR {
            const auto at = [](const Color *colors) HWY_ATTR {
                return hn::Load(Tag(), reinterpret_cast<const std::int32_t *>(colors));
            };
            for (std::size_t i = 0; i < count; i += hn::Lanes(Tag()))
                hn::Store(childOf(at(first + i), at(second + i), at(third + i)), Tag(),
                          reinterpret_cast<std::int32_t *>(first + i));
        };

        if (inheritance == Inheritance::Average)
            each([](Vector a, Vector b, Vector c) HWY_ATTR { return average(sumsOf(a, b, c)); });
        else if (inheritance == Inheritance::Vivid)
            each([](Vector a, Vector b, Vector c) HWY_ATTR { return vivid(sumsOf(a, b, c)); });
        else if (inheritance == Inheritance::Majority)
            each([](Vector a, Vector b, Vector c) HWY_ATTR { return hn::IfThenElse(hn::Eq(b, c), b, a); });
        else if (inheritance == Inheritance::Quad)
            each([](Vector a, Vector b, Vector c) HWY_ATTR { return quad(a, b, c); });
        else if (const int strength = inheritance.strength())
            each([strength](Vector a, Vector b, Vector c) HWY_ATTR {
                return drift(redIfGrey(tone(redIfGrey(a), redIfGrey(b), redIfGrey(c))), strength);
            });
        else
            each([](Vector a, Vector b, Vector c) HWY_ATTR { return tone(a, b, c); });
    }

private:
    struct Channels {
        Vector red;
        Vector green;
        Vector blue;
    };

    static HWY_INLINE Vector all(std::int32_t value) { return hn::Set(Tag(), value); }
    static HWY_INLINE Vector least(const Channels &c) { return hn::Min(c.red, hn::Min(c.green, c.blue)); }
    static HWY_INLINE Vector greatest(const Channels &c) { return hn::Max(c.red, hn::Max(c.green, c.blue)); }
    static HWY_INLINE Vector third(Vector sum) { return hn::ShiftRight<16>(hn::Mul(sum, all(21846))); }

    /// Exact, for numbers this small. Whoever divides by 0 does not use the answer.
    static HWY_INLINE Vector quotient(Vector a, Vector b)
    {
        const hn::RebindToFloat<Tag> real;
        return hn::ConvertTo(Tag(), hn::Div(hn::ConvertTo(real, a), hn::ConvertTo(real, hn::Max(b, all(1)))));
    }

    static HWY_INLINE Channels channelsOf(Vector color)
    {
        return {hn::ShiftRight<16>(color), hn::And(hn::ShiftRight<8>(color), all(0xff)),
                hn::And(color, all(0xff))};
    }

    static HWY_INLINE Channels sumsOf(Vector a, Vector b, Vector c)
    {
        const Vector outer = all(0xff00ff);
        const Vector redAndBlue = hn::Add(hn::And(a, outer), hn::Add(hn::And(b, outer), hn::And(c, outer)));
        const Vector green = hn::Sub(hn::Add(a, hn::Add(b, c)), redAndBlue);
        return {hn::ShiftRight<16>(redAndBlue), hn::ShiftRight<8>(green), hn::And(redAndBlue, all(0xffff))};
    }

    template <class Change>
    static HWY_INLINE Vector joined(const Channels &c, Change change)
    {
        return hn::Or3(hn::ShiftLeft<16>(change(c.red)), hn::ShiftLeft<8>(change(c.green)), change(c.blue));
    }

    static HWY_INLINE Vector average(const Channels &sums)
    {
        return joined(sums, [](Vector sum) HWY_ATTR { return third(sum); });
    }

    /// With the least sum at `bottom` and the greatest at `top`; `grey` where they are equal.
    static HWY_INLINE Vector stretched(const Channels &sums, Vector bottom, Vector top, Vector grey)
    {
        const Vector low = least(sums);
        const Vector span = hn::Sub(greatest(sums), low);
        return joined(sums, [&](Vector sum) HWY_ATTR {
            const Vector scaled =
                hn::Add(hn::Mul(hn::Sub(sum, low), hn::Sub(top, bottom)), hn::ShiftRight<1>(span));
            return hn::IfThenElse(hn::Eq(span, all(0)), grey, hn::Add(bottom, quotient(scaled, span)));
        });
    }

    static HWY_INLINE Vector vivid(const Channels &sums)
    {
        return stretched(sums, all(0), all(255), third(sums.red));
    }

    static HWY_INLINE Vector quad(Vector a, Vector b, Vector c)
    {
        return hn::IfThenElse(hn::Eq(b, c), b,
                              hn::IfThenElse(hn::Or(hn::Eq(a, b), hn::Eq(a, c)), a, hn::Xor3(a, b, c)));
    }

    static HWY_INLINE Vector tone(Vector a, Vector b, Vector c)
    {
        const auto mean = [](Vector x, Vector y, Vector z)
                              HWY_ATTR { return third(hn::Add(hn::Add(x, y), hn::Add(z, all(1)))); };
        const Channels x = channelsOf(a);
        const Channels y = channelsOf(b);
        const Channels z = channelsOf(c);
        return stretched(sumsOf(a, b, c), mean(least(x), least(y), least(z)),
                         mean(greatest(x), greatest(y), greatest(z)), mean(x.red, y.red, z.red));
    }

    static HWY_INLINE Vector redIfGrey(Vector color)
    {
        return hn::IfThenElse(hn::Eq(hn::ShiftRight<8>(color), hn::And(color, all(0xffff))), all(0xff0000),
                              color);
    }

    static HWY_INLINE Vector drift(Vector color, int strength)
    {
        const Channels c = channelsOf(color);
        const Vector low = least(c);
        const Vector span = hn::Sub(greatest(c), low);
        const auto spans = [&](int count) HWY_ATTR { return hn::Mul(span, all(count)); };
        Vector place = hn::Add(spans(5), hn::Sub(c.red, c.blue));
        place = hn::IfThenElse(hn::Eq(c.red, low), hn::Add(spans(3), hn::Sub(c.blue, c.green)), place);
        place = hn::IfThenElse(hn::Eq(c.blue, low), hn::Add(span, hn::Sub(c.green, c.red)), place);
        place = hn::Add(place, hn::Max(all(1), quotient(hn::Add(spans(strength), all(127)), all(255))));
        const Vector circle = spans(6);
        place = hn::Sub(place, hn::IfThenZeroElse(hn::Lt(place, circle), circle));
        // A channel is full within one span of its own place on the circle, and gone at two.
        const Vector twice = hn::Add(span, span);
        return joined({all(0), twice, spans(4)}, [&](Vector own) HWY_ATTR {
            const Vector way = hn::Abs(hn::Sub(place, own));
            const Vector distance = hn::Min(way, hn::Sub(circle, way));
            return hn::Add(low, hn::Min(span, hn::Max(hn::Sub(twice, distance), all(0))));
        });
    }
};

} // namespace rainbow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
