#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace rainbow {

// The per-pixel loops of shaped and glowing frames, compiled for each vector instruction set and chosen at
// run time. Pixels are premultiplied ARGB.

/// Makes each pixel `times` wide. `line` gets a few more than that.
inline void repeatEach(std::span<const std::uint32_t> pixels, int times, std::vector<std::uint32_t> &line)
{
    constexpr int burst = 8;
    line.resize(pixels.size() * times + burst);
    std::uint32_t *next = line.data();
    for (const std::uint32_t pixel : pixels) {
        for (int x = 0; x < times; x += burst)
            std::fill_n(next + x, burst, pixel);
        next += times;
    }
}

void premultiplyRow(std::span<std::uint32_t> pixels);
/// Lays each ink over its pixel, as far as `coverage` says; wholly, if that is null.
void coverRow(std::span<std::uint32_t> pixels, const std::uint32_t *inks, const std::uint8_t *coverage);
/// `amount` 256ths of the way from `from` to `to`.
void mixRows(std::span<std::uint32_t> pixels, const std::uint32_t *from, const std::uint32_t *to,
             unsigned amount);
/// The same with an amount for each pixel.
void mixRowsBy(std::span<std::uint32_t> pixels, const std::uint32_t *from, const std::uint32_t *to,
               const std::uint8_t *amounts);
/// Adds the four bytes of each pixel to four sums.
void addChannels(std::span<const std::uint32_t> pixels, std::uint16_t *sums);
/// out[i] = the sum over t of taps[t] * in[i + t * stride].
void convolve(std::span<float> out, const float *in, std::size_t stride, std::span<const float> taps);

} // namespace rainbow
