#pragma once

#include "core/model/Cell.h"

#include <QImage>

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
    /// For a colour that was studied.
    std::uint8_t indexOf(Color color) const { return color == m_background ? 0 : m_bins[binOf(color)].index; }

private:
    struct Bin {
        std::array<std::uint64_t, 3> sums{};
        std::uint64_t count = 0;
        std::uint8_t index = 0;
        double mean(int channel) const { return static_cast<double>(sums.at(channel)) / count; }
    };
    struct Box;

    static std::size_t binOf(Color color)
    {
        return (redOf(color) >> 2) << 12 | (greenOf(color) >> 2) << 6 | blueOf(color) >> 2;
    }

    Color m_background;
    std::vector<Bin> m_bins = std::vector<Bin>(1 << 18);
};

} // namespace rainbow
