#include "core/engines/convolution/ConvolutionRows.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engines/convolution/ConvolutionRows.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

// These loops are simple enough for the compiler to vectorise; Highway gives it the instruction set.
HWY_BEFORE_NAMESPACE();
namespace rainbow::HWY_NAMESPACE {

void filterRowFor(const RowFilter &filter, const std::uint32_t *table, std::span<const std::uint8_t> states,
                  std::uint8_t *HWY_RESTRICT next)
{
    constexpr std::size_t stretch = 512;
    std::array<std::uint32_t, stretch> sums;
    std::array<std::uint32_t, stretch> own;
    std::array<std::uint32_t, stretch> lives;
    const std::uint32_t ownWeight = filter.ownWeight;
    const std::uint32_t lastState = filter.states - 1;
    for (std::size_t first = 0; first < states.size(); first += stretch) {
        const std::size_t count = std::min(stretch, states.size() - first);
        for (std::size_t x = 0; x < count; ++x) {
            own[x] = states[first + x];
            sums[x] = own[x] == 1 ? ownWeight : 0;
            lives[x] = 0;
        }
        for (const WeightBox box : filter.boxes) {
            for (std::size_t x = 0; x < count; ++x)
                sums[x] += box.weight * box.total(table + first + x);
        }
        for (const Threshold threshold : filter.thresholds) {
            for (std::size_t x = 0; x < count; ++x)
                lives[x] |= static_cast<unsigned>(sums[x] - threshold.low <= threshold.span) &
                            static_cast<unsigned>(own[x] == threshold.state);
        }
        for (std::size_t x = 0; x < count; ++x) {
            const std::uint32_t older = own[x] - 1 < lastState - 1 ? own[x] + 1 : 0;
            next[first + x] = static_cast<std::uint8_t>(lives[x] ? 1 : older);
        }
    }
}

} // namespace rainbow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rainbow {

HWY_EXPORT(filterRowFor);

void filterRow(const RowFilter &filter, const std::uint32_t *table, std::span<const std::uint8_t> states,
               std::uint8_t *next)
{
    HWY_DYNAMIC_DISPATCH(filterRowFor)(filter, table, states, next);
}

} // namespace rainbow
#endif
