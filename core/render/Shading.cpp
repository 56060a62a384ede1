#include "core/render/Shading.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/Shading.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rainbow::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class Tag>
HWY_INLINE void shadeLanes(Tag tag, const Shades &shades, const Cell *cells, const Trace *traces,
                           const Cell *exposed, std::uint32_t *pixels)
{
    const hn::RebindToSigned<Tag> ints;
    const auto all = [&](int value) HWY_ATTR { return hn::Set(ints, value); };
    const auto cell = hn::LoadU(tag, cells);
    const auto trace = traces ? hn::LoadU(tag, traces) : hn::Zero(tag);
    const auto past = exposed ? hn::LoadU(tag, exposed) : hn::Zero(tag);
    if (hn::AllTrue(tag, hn::Eq(hn::Or3(cell, trace, past), hn::Zero(tag)))) {
        hn::StoreU(hn::Set(tag, shades.isTransparent ? 0 : ~white | shades.background), tag, pixels);
        return;
    }

    // Opacity in 256ths: live cells are solid, dying ones fade, and after-images start dimmer still.
    const int firstDying = 176;
    const int lastDying = 72;
    const int firstTrace = shades.states > 2 ? 60 : 100;
    const auto state = hn::BitCast(ints, hn::ShiftRight<24>(cell));
    const auto dying = hn::Sub(
        all(firstDying),
        hn::ShiftRight<8>(hn::Mul(hn::Sub(state, all(2)), all(shades.dyingSlope(firstDying - lastDying)))));
    const auto stepsLeft = hn::Min(hn::BitCast(ints, hn::ShiftRight<24>(trace)), all(shades.afterImages));
    // The end of a long trace would otherwise round down to the background.
    const int lastTrace = 4;
    const auto faded = hn::ShiftRight<8>(hn::Mul(stepsLeft, all(shades.traceSlope(firstTrace))));
    const auto fading = hn::IfThenElseZero(hn::Gt(stepsLeft, all(0)), hn::Max(faded, all(lastTrace)));
    const auto isDead = hn::Eq(state, all(0));
    const auto own = hn::IfThenElse(isDead, fading, hn::IfThenElse(hn::Eq(state, all(1)), all(256), dying));
    // Whatever fades does so into the exposure, where there is one.
    const auto isExposed = hn::Gt(hn::BitCast(ints, past), all(0));
    const auto opacity = hn::IfThenElse(
        isExposed, hn::Add(all(shades.exposure), hn::ShiftRight<8>(hn::Mul(own, all(256 - shades.exposure)))),
        own);
    const auto remains = hn::IfThenElse(isExposed, hn::BitCast(ints, past), hn::BitCast(ints, trace));

    // A light background is handled as a dark one, in negative.
    const Color flip = isLight(shades.background) ? white : black;
    const Color ground = shades.background ^ flip;
    const auto color = hn::Xor(hn::IfThenElse(isDead, remains, hn::BitCast(ints, cell)), all(flip));
    const auto above = [&](auto shifted, unsigned base)
                           HWY_ATTR { return hn::Sub(hn::And(shifted, all(0xff)), all(base)); };
    const auto red = above(hn::ShiftRight<16>(color), redOf(ground));
    const auto green = above(hn::ShiftRight<8>(color), greenOf(ground));
    const auto blue = above(color, blueOf(ground));

    // A colour too close to the background is lifted away from it.
    const int leastContrast = 72;
    const auto shortfall = hn::Max(hn::Sub(all(leastContrast), hn::Max(red, hn::Max(green, blue))), all(0));
    const auto lift =
        hn::IfThenElseZero(hn::Gt(hn::Min(red, hn::Min(green, blue)), all(-leastContrast)), shortfall);
    const auto weight = shades.isTransparent ? all(256) : opacity;
    const auto channel = [&](auto value, unsigned base) HWY_ATTR {
        return hn::Min(hn::Add(all(base), hn::ShiftRight<8>(hn::Mul(hn::Add(value, lift), weight))),
                       all(255));
    };
    const auto shaded =
        hn::Or3(hn::ShiftLeft<16>(channel(red, redOf(ground))),
                hn::ShiftLeft<8>(channel(green, greenOf(ground))), channel(blue, blueOf(ground)));
    const auto alpha = hn::BitCast(tag, shades.isTransparent ? hn::Min(opacity, all(255)) : all(255));
    hn::StoreU(hn::Or(hn::BitCast(tag, hn::Xor(shaded, all(flip))), hn::ShiftLeft<24>(alpha)), tag, pixels);
}

void shadeRowFor(const Shades &given, std::span<const Cell> cells, const Trace *traces, const Cell *exposed,
                 std::uint32_t *pixels)
{
    const Shades shades = given; // A copy cannot alias the pixels, so what follows from it leaves the loop.
    const hn::ScalableTag<std::uint32_t> tag;
    std::size_t x = 0;
    for (; x + hn::Lanes(tag) <= cells.size(); x += hn::Lanes(tag))
        shadeLanes(tag, shades, &cells[x], traces ? traces + x : nullptr, exposed ? exposed + x : nullptr,
                   pixels + x);
    for (; x < cells.size(); ++x)
        shadeLanes(hn::CappedTag<std::uint32_t, 1>(), shades, &cells[x], traces ? traces + x : nullptr,
                   exposed ? exposed + x : nullptr, pixels + x);
}

void fadeTracesFor(std::span<const Cell> before, const Cell *after, Trace *HWY_RESTRICT traces, int length)
{
    constexpr Trace oneStep = 1U << 24;
    for (std::size_t i = 0; i < before.size(); ++i) {
        const Trace older = traces[i] >= 2 * oneStep ? traces[i] - oneStep : 0;
        const Trace trace = before[i] ? length * oneStep | colorOf(before[i]) : older;
        traces[i] = after[i] ? 0 : trace;
    }
}

} // namespace rainbow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rainbow {

HWY_EXPORT(shadeRowFor);
HWY_EXPORT(fadeTracesFor);

void shadeRow(const Shades &shades, std::span<const Cell> cells, const Trace *traces, const Cell *exposed,
              std::uint32_t *pixels)
{
    HWY_DYNAMIC_DISPATCH(shadeRowFor)(shades, cells, traces, exposed, pixels);
}

void fadeTraces(std::span<const Cell> before, const Cell *after, Trace *traces, int length)
{
    HWY_DYNAMIC_DISPATCH(fadeTracesFor)(before, after, traces, length);
}

} // namespace rainbow
#endif
