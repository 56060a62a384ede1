#include "core/export/Quantizer.h"

#include <cmath>
#include <span>

namespace rainbow {

/// Some bins that will share one colour.
struct Quantizer::Box {
    explicit Box(std::span<Bin *> members) : bins(members)
    {
        // The root of the count lets rare bright colours hold their own against wide dim ones.
        double total = 0;
        for (const Bin *bin : bins) {
            total += std::sqrt(bin->count);
            for (int channel = 0; channel < 3; ++channel)
                mean.at(channel) += std::sqrt(bin->count) * bin->mean(channel);
        }
        for (int channel = 0; channel < 3; ++channel) {
            mean.at(channel) /= total;
            double error = 0;
            for (const Bin *bin : bins)
                error += std::sqrt(bin->count) * std::pow(bin->mean(channel) - mean.at(channel), 2);
            if (bins.size() > 1 && error > spread) {
                spread = error;
                widest = channel;
            }
        }
    }

    std::span<Bin *> bins;
    std::array<double, 3> mean{};
    double spread = 0;
    int widest = 0;
};

void Quantizer::study(const QImage &frame)
{
    for (int y = 0; y < frame.height(); ++y) {
        for (const QRgb pixel :
             std::span(reinterpret_cast<const QRgb *>(frame.constScanLine(y)), frame.width())) {
            if ((pixel & white) == m_background)
                continue;
            Bin &bin = m_bins[binOf(pixel)];
            bin.sums = {bin.sums[0] + redOf(pixel), bin.sums[1] + greenOf(pixel),
                        bin.sums[2] + blueOf(pixel)};
            ++bin.count;
        }
    }
}

std::vector<Color> Quantizer::choosePalette(std::size_t most)
{
    std::vector<Bin *> used;
    for (Bin &bin : m_bins) {
        if (bin.count)
            used.push_back(&bin);
    }
    std::vector<Box> boxes;
    if (!used.empty())
        boxes.emplace_back(used);
    while (!boxes.empty() && boxes.size() + 1 < most) {
        Box &worst = *std::ranges::max_element(boxes, {}, &Box::spread);
        const std::span<Bin *> bins = worst.bins;
        const auto cut = std::partition(bins.begin(), bins.end(), [&](const Bin *bin) {
            return bin->mean(worst.widest) < worst.mean.at(worst.widest);
        });
        if (cut == bins.begin() || cut == bins.end())
            break;
        worst = Box({bins.begin(), cut});
        boxes.emplace_back(std::span(cut, bins.end()));
    }
    m_palette = {m_background};
    for (const Box &box : boxes)
        m_palette.push_back(
            rgb(std::lround(box.mean[0]), std::lround(box.mean[1]), std::lround(box.mean[2])));
    return m_palette;
}

std::array<int, 3> Quantizer::colorOfBin(std::size_t bin) const
{
    std::array<int, 3> color{};
    for (int channel = 0; channel < 3; ++channel) {
        const int middle = static_cast<int>(bin >> (12 - 6 * channel) & 63) * 4 + 2;
        color.at(channel) = m_bins[bin].count ? qRound(m_bins[bin].mean(channel)) : middle;
    }
    return color;
}

std::uint8_t Quantizer::nearestTo(std::size_t bin)
{
    if (!m_nearest[bin]) {
        const std::array<int, 3> wanted = colorOfBin(bin);
        const auto nearest = std::ranges::min_element(m_palette, {}, [&](Color entry) {
            const int red = qRed(entry) - wanted[0];
            const int green = qGreen(entry) - wanted[1];
            const int blue = qBlue(entry) - wanted[2];
            return red * red + green * green + blue * blue;
        });
        m_nearest[bin] = static_cast<std::uint8_t>(nearest - m_palette.begin());
    }
    return *m_nearest[bin];
}

/// Each entry makes up for the error of those before it.
Quantizer::Mixture Quantizer::mixtureFor(std::size_t bin)
{
    const std::array<int, 3> wanted = colorOfBin(bin);
    std::array<int, 3> error{};
    Mixture mixture{};
    for (std::uint8_t &index : mixture) {
        const auto aim = [&](int channel) {
            return std::clamp(wanted.at(channel) + error.at(channel) / 2, 0, 255);
        };
        index = indexOf(rgb(aim(0), aim(1), aim(2)));
        error[0] += wanted[0] - qRed(m_palette[index]);
        error[1] += wanted[1] - qGreen(m_palette[index]);
        error[2] += wanted[2] - qBlue(m_palette[index]);
    }
    std::ranges::sort(mixture, {},
                      [this](std::uint8_t index) { return std::pair(qGray(m_palette[index]), index); });
    return mixture;
}

std::uint8_t Quantizer::ditheredIndexOf(Color color, int x, int y)
{
    static constexpr std::array<std::uint8_t, 16> bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    if (color == m_background)
        return 0;
    std::optional<Mixture> &mixture = m_mixtures[binOf(color)];
    if (!mixture)
        mixture = mixtureFor(binOf(color));
    return (*mixture)[bayer[y % 4 * 4 + x % 4]];
}

} // namespace rainbow
