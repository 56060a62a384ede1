#include "core/engines/convolution/Filter.h"

#include <limits>
#include <map>

namespace rainbow {
namespace {

/// Covers the kernel's weights with rectangles: runs along each row, grown downwards while they repeat.
std::vector<Filter::Patch> patchesOf(const Kernel &kernel)
{
    const int reach = kernel.reach();
    const int heaviest = kernel.stateWeights.empty() ? 1 : std::max(std::ranges::max(kernel.stateWeights), 1);
    const int tallest = std::numeric_limits<LiveCount>::max() / (kernel.side() * heaviest);
    std::vector<Filter::Patch> patches;
    std::map<std::array<int, 3>, std::size_t> open;
    for (int dy = -reach; dy <= reach; ++dy) {
        if ((dy + reach) % tallest == 0)
            open.clear();
        const auto above = std::exchange(open, {});
        for (int left = -reach, right = 0; left <= reach; left = right + 1) {
            const int weight = kernel.weightAt(left, dy);
            for (right = left; right < reach && kernel.weightAt(right + 1, dy) == weight;)
                ++right;
            if (weight == 0)
                continue;
            const auto same = above.find({left, right, weight});
            if (same == above.end())
                patches.push_back({{left, dy, right - left + 1, 0}, weight});
            ++patches[open[{left, right, weight}] = same == above.end() ? patches.size() - 1 : same->second]
                  .place.height;
        }
    }
    return patches;
}

Kernel upsideDown(const Kernel &kernel)
{
    Kernel turned = kernel;
    for (int i = 0; i < std::ssize(kernel.weights); ++i)
        turned.weights[i] =
            kernel.weightAt(i % kernel.side() - kernel.reach(), kernel.reach() - i / kernel.side());
    return turned;
}

} // namespace

Filter Filter::of(Kernel kernel, bool isOdd)
{
    if (isOdd && kernel.tiling == Tiling::Triangles)
        kernel = upsideDown(kernel);
    Filter filter;
    filter.stateWeights = kernel.stateWeights;
    std::int64_t greatest = 0;
    for (const int weight : kernel.weights)
        greatest += std::abs(weight);
    // With the middle made like the weight beside it, a square is one box.
    int &middle = kernel.weights[kernel.weights.size() / 2];
    if (kernel.stateWeights.empty()) {
        filter.ownWeight = middle - kernel.weightAt(-1, 0);
        middle = kernel.weightAt(-1, 0);
    } else {
        greatest *= std::ranges::max(kernel.stateWeights);
    }
    filter.patches = patchesOf(kernel);
    for (const std::uint32_t state : {0, 1}) {
        for (const Interval sums : (state ? kernel.survival : kernel.birth).intervals()) {
            filter.thresholds.push_back({static_cast<std::uint32_t>(sums.low),
                                         static_cast<std::uint32_t>(sums.high - sums.low), state});
            greatest = std::max<std::int64_t>({greatest, -std::int64_t{sums.low}, sums.high});
        }
    }
    filter.isNarrow = greatest <= std::numeric_limits<std::int16_t>::max();
    for (int &weight : kernel.weights)
        weight = weight ? 1 : 0;
    filter.parentPatches = patchesOf(kernel);
    return filter;
}

std::vector<WeightBox> Filter::boxesOf(const std::vector<Patch> &patches, std::ptrdiff_t stride)
{
    std::vector<WeightBox> boxes;
    boxes.reserve(patches.size());
    for (const auto &[place, weight] : patches) {
        const std::ptrdiff_t above = (place.y - 1) * stride;
        const std::ptrdiff_t bottom = place.bottom() * stride;
        boxes.push_back({above + place.x - 1, above + place.right(), bottom + place.x - 1,
                         bottom + place.right(), static_cast<std::uint32_t>(weight)});
    }
    return boxes;
}

} // namespace rainbow
