#include "core/render/Blending.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/Blending.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rainbow::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// The compiler vectorises the plain loops. Two channels share each multiplication.
constexpr std::uint32_t evenBytes = 0x00ff00ff;

HWY_INLINE std::uint32_t scaled(std::uint32_t pixel, std::uint32_t in256ths)
{
    return ((pixel & evenBytes) * in256ths >> 8 & evenBytes) |
           ((pixel >> 8 & evenBytes) * in256ths & ~evenBytes);
}

HWY_INLINE std::uint32_t mixed(std::uint32_t from, std::uint32_t to, std::uint32_t amount)
{
    const std::uint32_t even = (from & evenBytes) * (256 - amount) + (to & evenBytes) * amount;
    const std::uint32_t odd = (from >> 8 & evenBytes) * (256 - amount) + (to >> 8 & evenBytes) * amount;
    return (even >> 8 & evenBytes) | (odd & ~evenBytes);
}

/// From 255ths.
HWY_INLINE std::uint32_t to256ths(std::uint32_t byte)
{
    return byte + (byte >> 7);
}

HWY_INLINE std::uint32_t over(std::uint32_t ink, std::uint32_t pixel)
{
    return ink + scaled(pixel, 256 - (ink >> 24));
}

void premultiplyRowFor(std::span<std::uint32_t> pixels)
{
    for (std::uint32_t &pixel : pixels)
        pixel = scaled(pixel & 0xffffff, (pixel >> 24) + 1) | (pixel & 0xff000000);
}

void coverRowFor(std::span<std::uint32_t> row, const std::uint32_t *HWY_RESTRICT inks,
                 const std::uint8_t *HWY_RESTRICT coverage)
{
    std::uint32_t *HWY_RESTRICT pixels = row.data();
    if (!coverage) {
        for (std::size_t i = 0; i < row.size(); ++i)
            pixels[i] = over(inks[i], pixels[i]);
        return;
    }
    for (std::size_t i = 0; i < row.size(); ++i)
        pixels[i] = over(scaled(inks[i], to256ths(coverage[i])), pixels[i]);
}

void mixRowsFor(std::span<std::uint32_t> pixels, const std::uint32_t *HWY_RESTRICT from,
                const std::uint32_t *HWY_RESTRICT to, unsigned amount)
{
    for (std::size_t i = 0; i < pixels.size(); ++i)
        pixels[i] = mixed(from[i], to[i], amount);
}

void mixRowsByFor(std::span<std::uint32_t> row, const std::uint32_t *HWY_RESTRICT from,
                  const std::uint32_t *HWY_RESTRICT to, const std::uint8_t *HWY_RESTRICT amounts)
{
    std::uint32_t *HWY_RESTRICT pixels = row.data();
    for (std::size_t i = 0; i < row.size(); ++i)
        pixels[i] = mixed(from[i], to[i], amounts[i]);
}

void addChannelsFor(std::span<const std::uint32_t> pixels, std::uint16_t *HWY_RESTRICT sums)
{
    const auto *bytes = reinterpret_cast<const std::uint8_t *>(pixels.data());
    for (std::size_t i = 0; i < 4 * pixels.size(); ++i)
        sums[i] += bytes[i];
}

template <class Tag>
HWY_INLINE void convolveLanes(Tag tag, float *out, const float *in, std::size_t stride,
                              std::span<const float> taps)
{
    auto sum = hn::Zero(tag);
    for (std::size_t tap = 0; tap < taps.size(); ++tap)
        sum = hn::MulAdd(hn::Set(tag, taps[tap]), hn::LoadU(tag, in + tap * stride), sum);
    hn::StoreU(sum, tag, out);
}

void convolveFor(std::span<float> out, const float *in, std::size_t stride, std::span<const float> taps)
{
    const hn::ScalableTag<float> tag;
    std::size_t i = 0;
    for (; i + hn::Lanes(tag) <= out.size(); i += hn::Lanes(tag))
        convolveLanes(tag, &out[i], in + i, stride, taps);
    for (; i < out.size(); ++i)
        convolveLanes(hn::CappedTag<float, 1>(), &out[i], in + i, stride, taps);
}

} // namespace rainbow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rainbow {

HWY_EXPORT(premultiplyRowFor);
HWY_EXPORT(coverRowFor);
HWY_EXPORT(mixRowsFor);
HWY_EXPORT(mixRowsByFor);
HWY_EXPORT(addChannelsFor);
HWY_EXPORT(convolveFor);

void premultiplyRow(std::span<std::uint32_t> pixels)
{
    HWY_DYNAMIC_DISPATCH(premultiplyRowFor)(pixels);
}

void coverRow(std::span<std::uint32_t> pixels, const std::uint32_t *inks, const std::uint8_t *coverage)
{
    HWY_DYNAMIC_DISPATCH(coverRowFor)(pixels, inks, coverage);
}

void mixRows(std::span<std::uint32_t> pixels, const std::uint32_t *from, const std::uint32_t *to,
             unsigned amount)
{
    HWY_DYNAMIC_DISPATCH(mixRowsFor)(pixels, from, to, amount);
}

void mixRowsBy(std::span<std::uint32_t> pixels, const std::uint32_t *from, const std::uint32_t *to,
               const std::uint8_t *amounts)
{
    HWY_DYNAMIC_DISPATCH(mixRowsByFor)(pixels, from, to, amounts);
}

void addChannels(std::span<const std::uint32_t> pixels, std::uint16_t *sums)
{
    HWY_DYNAMIC_DISPATCH(addChannelsFor)(pixels, sums);
}

void convolve(std::span<float> out, const float *in, std::size_t stride, std::span<const float> taps)
{
    HWY_DYNAMIC_DISPATCH(convolveFor)(out, in, stride, taps);
}

} // namespace rainbow
#endif
