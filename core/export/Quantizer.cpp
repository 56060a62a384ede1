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
    std::vector<Color> palette{m_background};
    for (const Box &box : boxes) {
        for (Bin *bin : box.bins)
            bin->index = static_cast<std::uint8_t>(palette.size());
        palette.push_back(rgb(std::lround(box.mean[0]), std::lround(box.mean[1]), std::lround(box.mean[2])));
    }
    return palette;
}

} // namespace rainbow
