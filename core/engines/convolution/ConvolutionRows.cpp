#include "core/engines/convolution/ConvolutionRows.h"
#include <bit>

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engines/convolution/ConvolutionRows.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rainbow::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

HWY_INLINE void countRow(std::span<const std::uint8_t> states, const LiveCount *above, LiveCount *row)
{
    std::size_t x = 0;
    LiveCount running = 0;
#if HWY_TARGET != HWY_SCALAR
    const hn::CappedTag<LiveCount, 16> tag;
    const hn::Rebind<std::uint8_t, decltype(tag)> bytes;
    const auto one = hn::Set(bytes, 1);
    for (; x + hn::Lanes(tag) <= states.size(); x += hn::Lanes(tag)) {

        const auto isLive = hn::Eq(hn::LoadU(bytes, &states[x]), one);

        if (running == 0 && hn::AllFalse(bytes, isLive)) {
            hn::StoreU(hn::LoadU(tag, above + x), tag, row + x);
            continue;
        }
        // Four doublings give each byte the count of live cells up to it.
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

void countRowsFor(const std::uint8_t *states, std::size_t width, std::size_t rows, std::size_t stride,
                  LiveCount *table)
{
    for (std::size_t row = stride; row < rows * stride; row += stride)
        countRow({states + row, width}, table + row - stride, table + row);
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
    // On ARM a vector has a constructor, which std::array's cannot call since it is built for another target.
    // NOLINTBEGIN(modernize-avoid-c-arrays)
    hn::Vec<Tag> own[Count];
    hn::Vec<Tag> sums[Count];
    hn::Vec<Tag> results[Count];
    // NOLINTEND(modernize-avoid-c-arrays)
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
HWY_INLINE void filterRowsIn(const RowFilter &given, const Band band)
{
    const RowFilter filter = given; // A copy cannot alias what is written, so it stays in registers.
    const hn::ScalableTag<Sum> tag;
    for (std::size_t at = 0, row = 0; row < band.rows; at = ++row * band.stride) {
        const std::size_t end = at + band.width;
        for (; at + 4 * hn::Lanes(tag) <= end; at += 4 * hn::Lanes(tag))
            filterLanes<4>(tag, filter, band.table + at, band.states + at, band.next + at);
        for (; at + hn::Lanes(tag) <= end; at += hn::Lanes(tag))
            filterLanes<1>(tag, filter, band.table + at, band.states + at, band.next + at);
        for (; at < end; ++at)
            filterLanes<1>(hn::CappedTag<Sum, 1>(), filter, band.table + at, band.states + at,
                           band.next + at);
    }
}

void filterRowsFor(const RowFilter &filter, const Band &band)
{
    if (filter.isNarrow)
        filterRowsIn<std::uint16_t>(filter, band);
    else
        filterRowsIn<std::uint32_t>(filter, band);
}

template <class Tag>
HWY_INLINE void findChangesBy(Tag tag, const Band band, bool countsStayers, std::int64_t left,
                              Stretch *changes)
{
    const auto lanes = static_cast<std::int64_t>(hn::Lanes(tag));
    const std::int64_t lastStart = static_cast<std::int64_t>(band.width) - lanes;
    for (std::size_t row = 0; row < band.rows; ++row) {
        const auto changesAt = [&](std::int64_t x) HWY_ATTR {
            const auto before = hn::LoadU(tag, band.states + row * band.stride + x);
            const auto after = hn::LoadU(tag, band.next + row * band.stride + x);
            std::uint64_t bits = 0;
            hn::StoreMaskBits(
                tag, hn::Ne(countsStayers ? hn::Or(before, after) : hn::Xor(before, after), hn::Zero(tag)),
                reinterpret_cast<std::uint8_t *>(&bits));
            return bits;
        };
        std::int64_t first = 0;
        while (first < lastStart && !changesAt(first))
            first = std::min(first + lanes, lastStart);
        const std::uint64_t leading = changesAt(first);
        std::int64_t last = lastStart;
        while (last > first && !changesAt(last))
            last = std::max(last - lanes, first);
        changes[row] = leading ? Stretch{left + first + std::countr_zero(leading),
                                         left + last + 63 - std::countl_zero(changesAt(last))}
                               : Stretch{};
    }
}

void findChangesFor(const Band &band, bool countsStayers, std::int64_t left, Stretch *changes)
{
    if (band.width >= 32)
        findChangesBy(hn::CappedTag<std::uint8_t, 32>(), band, countsStayers, left, changes);
    else
        findChangesBy(hn::CappedTag<std::uint8_t, 1>(), band, countsStayers, left, changes);
}

} // namespace rainbow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rainbow {

HWY_EXPORT(countRowsFor);
HWY_EXPORT(filterRowsFor);
HWY_EXPORT(findChangesFor);

void countRows(const std::uint8_t *states, std::size_t width, std::size_t rows, std::size_t stride,
               LiveCount *table)
{
    HWY_DYNAMIC_DISPATCH(countRowsFor)(states, width, rows, stride, table);
}

void filterRows(const RowFilter &filter, const Band &band)
{
    HWY_DYNAMIC_DISPATCH(filterRowsFor)(filter, band);
}

void findChanges(const Band &band, bool countsStayers, std::int64_t left, Stretch *changes)
{
    HWY_DYNAMIC_DISPATCH(findChangesFor)(band, countsStayers, left, changes);
}

} // namespace rainbow
#endif
