#pragma once

#include "core/model/Cell.h"

#include <QImage>

#include <array>
#include <optional>
#include <vector>

namespace rainbow {

/// Chooses one palette for a whole clip, by median cut, so that nothing flickers. The
/// background is always exact. (giflib's own quantiser is missing from many of its builds.)
class Quantizer
{
public:
    explicit Quantizer(Color background) : m_background(background) {}

    void study(const QImage &frame);
    /// Ends the study. The first colour is the background.
    std::vector<Color> choosePalette(std::size_t most);
    std::uint8_t indexOf(Color color) { return color == m_background ? 0 : nearestTo(binOf(color)); }
    /// One of the entries that together make `color`, by a pattern that is fixed to the picture, so that it
    /// neither crawls nor changes where the picture does not.
    std::uint8_t ditheredIndexOf(Color color, int x, int y);

private:
    /// Entries from dark to light, whose mean is a bin's colour.
    using Mixture = std::array<std::uint8_t, 16>;
    struct Bin {
        std::array<std::uint64_t, 3> sums{};
        std::uint64_t count = 0;
        double mean(int channel) const { return static_cast<double>(sums.at(channel)) / count; }
    };
    struct Box;

    static std::size_t binOf(Color color)
    {
        return (redOf(color) >> 2) << 12 | (greenOf(color) >> 2) << 6 | blueOf(color) >> 2;
    }

    std::array<int, 3> colorOfBin(std::size_t bin) const;
    std::uint8_t nearestTo(std::size_t bin);
    Mixture mixtureFor(std::size_t bin);

    static constexpr std::size_t binCount = 1 << 18;

    Color m_background;
    std::vector<Bin> m_bins = std::vector<Bin>(binCount);
    std::vector<Color> m_palette;
    // For each bin, once it has been asked for.
    std::vector<std::optional<std::uint8_t>> m_nearest = decltype(m_nearest)(binCount);
    std::vector<std::optional<Mixture>> m_mixtures = decltype(m_mixtures)(binCount);
};

} // namespace rainbow
