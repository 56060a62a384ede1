#include "core/engines/convolution/ConvolutionRows.h"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engines/convolution/ConvolutionRows.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rainbow::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void countRowFor(std::span<const std::uint8_t> states, const LiveCount *above, LiveCount *row)
{
    std::size_t x = 0;
    LiveCount running = 0;
#if HWY_TARGET != HWY_SCALAR
    const hn::CappedTag<LiveCount, 16> tag;
    const hn::Rebind<std::uint8_t, decltype(tag)> bytes;
    const auto one = hn::Set(bytes, 1);
    for (; x + hn::Lanes(tag) <= states.size(); x += hn::Lanes(tag)) {
        // Four doublings give each byte the count of live cells up to it.
        const auto isLive = hn::Eq(hn::LoadU(bytes, &states[x]), one);
        auto counts = hn::IfThenElseZero(isLive, one);
        counts = hn::Add(counts, hn::ShiftLeftLanes<1>(bytes, counts));
        counts = hn::Add(counts, hn::ShiftLeftLanes<2>(bytes, counts));
        counts = hn::Add(counts, hn::ShiftLeftLanes<4>(bytes, counts));
        counts = hn::Add(counts, hn::ShiftLeftLanes<8>(bytes, counts));
        const auto before = hn::Add(hn::LoadU(tag, above + x), hn::Set(tag, running));
        hn::StoreU(hn::Add(before, hn::PromoteTo(tag, counts)), tag, row + x);
        running += hn::CountTrue(bytes, isLive);
    }
#endif
    for (; x < states.size(); ++x) {
        running += states[x] == 1 ? 1 : 0;
        row[x] = above[x] + running;
    }
}

/// `Count` vectors at once, which share the work of fetching each box and threshold.
template <std::size_t Count, class Tag>
HWY_INLINE void filterLanes(Tag tag, const RowFilter &filter, const LiveCount *table,
                            const std::uint8_t *states, std::uint8_t *HWY_RESTRICT next)
{
    const hn::Rebind<std::uint8_t, Tag> bytes;
    const std::size_t lanes = hn::Lanes(tag);
    const auto all = [&](std::uint32_t value)
                         HWY_ATTR { return hn::Set(tag, static_cast<hn::TFromD<Tag>>(value)); };
    const hn::Rebind<LiveCount, Tag> counts;
    constexpr bool isNarrow = sizeof(hn::TFromD<Tag>) == sizeof(LiveCount);
    std::array<hn::Vec<Tag>, Count> own;
    std::array<hn::Vec<Tag>, Count> sums;
    std::array<hn::Vec<Tag>, Count> results;
    for (std::size_t i = 0; i < Count; ++i) {
        own[i] = hn::PromoteTo(tag, hn::LoadU(bytes, states + i * lanes));
        sums[i] = hn::IfThenElseZero(hn::Eq(own[i], all(1)), all(filter.ownWeight));
        results[i] = hn::IfThenElseZero(hn::Lt(hn::Sub(own[i], all(1)), all(filter.states - 2)),
                                        hn::Add(own[i], all(1)));
    }
    for (const WeightBox &box : filter.boxes) {
        for (std::size_t i = 0; i < Count; ++i) {
            const auto at = [&](std::ptrdiff_t offset)
                                HWY_ATTR { return hn::LoadU(counts, table + offset + i * lanes); };
            const auto total = hn::Sub(hn::Add(at(box.bottomRight), at(box.topLeft)),
                                       hn::Add(at(box.bottomLeft), at(box.topRight)));
            if constexpr (isNarrow)
                sums[i] = hn::Add(sums[i], hn::Mul(total, all(box.weight)));
            else
                sums[i] = hn::Add(sums[i], hn::Mul(hn::PromoteTo(tag, total), all(box.weight)));
        }
    }
    for (const Threshold &threshold : filter.thresholds) {
        for (std::size_t i = 0; i < Count; ++i) {
            const auto isOutside = hn::Lt(all(threshold.span), hn::Sub(sums[i], all(threshold.low)));
            results[i] = hn::IfThenElse(hn::AndNot(isOutside, hn::Eq(own[i], all(threshold.state))), all(1),
                                        results[i]);
        }
    }
    for (std::size_t i = 0; i < Count; ++i)
        hn::StoreU(hn::DemoteTo(bytes, hn::BitCast(hn::RebindToSigned<Tag>(), results[i])), bytes,
                   next + i * lanes);
}

template <class Sum>
HWY_INLINE void filterRowIn(const RowFilter &given, const LiveCount *table,
                            std::span<const std::uint8_t> states, std::uint8_t *HWY_RESTRICT next)
{
    const RowFilter filter = given; // A copy cannot alias `next`, so it stays in registers.
    const hn::ScalableTag<Sum> tag;
    std::size_t x = 0;
    for (; x + 4 * hn::Lanes(tag) <= states.size(); x += 4 * hn::Lanes(tag))
        filterLanes<4>(tag, filter, table + x, &states[x], next + x);
    for (; x + hn::Lanes(tag) <= states.size(); x += hn::Lanes(tag))
        filterLanes<1>(tag, filter, table + x, &states[x], next + x);
    for (; x < states.size(); ++x)
        filterLanes<1>(hn::CappedTag<Sum, 1>(), filter, table + x, &states[x], next + x);
}

void filterRowFor(const RowFilter &filter, const LiveCount *table, std::span<const std::uint8_t> states,
                  std::uint8_t *next)
{
    if (filter.isNarrow)
        filterRowIn<std::uint16_t>(filter, table, states, next);
    else
        filterRowIn<std::uint32_t>(filter, table, states, next);
}

} // namespace rainbow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rainbow {

HWY_EXPORT(countRowFor);
HWY_EXPORT(filterRowFor);

void countRow(std::span<const std::uint8_t> states, const LiveCount *above, LiveCount *row)
{
    HWY_DYNAMIC_DISPATCH(countRowFor)(states, above, row);
}

void filterRow(const RowFilter &filter, const LiveCount *table, std::span<const std::uint8_t> states,
               std::uint8_t *next)
{
    HWY_DYNAMIC_DISPATCH(filterRowFor)(filter, table, states, next);
}

} // namespace rainbow
#endif
