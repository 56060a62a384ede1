#include "core/engines/states/TableKernel.h"

#include <QtEndian>
#include <algorithm>
#include <atomic>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engines/states/TableKernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rainbow::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Lane by lane, since a vector's gather is not atomic.
template <class Tag>
HWY_INLINE hn::Vec<Tag> answersAt(Tag tag, const AnswerTable &table, hn::Vec<Tag> index)
{
    constexpr std::size_t lanes = hn::MaxLanes(Tag());
    std::array<std::uint32_t, lanes> indices{};
    const hn::RebindToUnsigned<Tag> words;
    hn::StoreU(hn::BitCast(words, index), words, indices.data());
    quint64 found = 0;
#pragma GCC unroll 8
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        const quint64 answer = std::atomic_ref(table.answers[indices[lane]]).load(std::memory_order_relaxed);
        found |= answer << 8 * lane;
    }
    std::array<std::uint8_t, 8> bytes;
    qToLittleEndian(found, bytes.data());
    return hn::PromoteTo(tag, hn::LoadU(hn::Rebind<std::uint8_t, Tag>(), bytes.data()));
}

template <int Digits>
HWY_INLINE bool lookUpRowsOf(const AnswerTable table, const std::uint8_t *cells, int stride,
                             std::span<Row> marked, std::uint8_t *next)
{
    const hn::CappedTag<std::int32_t, 8> tag;
    const hn::Rebind<std::uint8_t, decltype(tag)> bytes;
    const int lanes = static_cast<int>(hn::Lanes(tag));
    const auto base = hn::Set(tag, table.states);
    const auto lowByte = hn::Set(tag, 0xff);
    const auto bitsOf = [&](auto mask) HWY_ATTR {
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(tag, mask, bits.data());
        return Row{bits[0]};
    };
    Row unknown = 0;
    for (std::size_t y = 0; y < marked.size(); ++y) {
        const Row wanted = marked[y];
        Row changed = 0;
        for (Row left = wanted; left;) {
            const int x = std::min(std::countr_zero(left), blockSide - lanes);
            left &= ~bitRange(x, lanes);
            const auto statesAt = [&](int place) HWY_ATTR {
                return hn::PromoteTo(tag,
                                     hn::LoadU(bytes, cells + (static_cast<int>(y) + place / 3 - 1) * stride +
                                                          x + place % 3 - 1));
            };
            auto index = statesAt(placesOfDigits[9 - Digits]);
#pragma GCC unroll 8
            for (int digit = 10 - Digits; digit < 9; ++digit)
                index = hn::Add(hn::Mul(index, base), statesAt(placesOfDigits[digit]));
            const auto stored = answersAt(tag, table, index);
            const auto state = hn::And(hn::Sub(stored, hn::Set(tag, 1)), lowByte);
            hn::StoreU(hn::DemoteTo(bytes, state), bytes, next + y * blockSide + x);
            changed |= bitsOf(hn::Ne(state, statesAt(4))) << x;
            unknown |= bitsOf(hn::Eq(state, lowByte)) << x & wanted;
        }
        marked[y] = changed & wanted;
    }
    return unknown != 0;
}

void storeRowsFor(std::uint8_t *cells, int stride, std::span<const Row> marked, const std::uint8_t *next)
{
    const hn::CappedTag<std::uint8_t, 16> tag;
    const int lanes = static_cast<int>(hn::Lanes(tag));
    for (std::size_t y = 0; y < marked.size(); ++y) {
        std::uint8_t *row = cells + y * stride;
        for (int x = 0; x < std::min(stride, blockSide) - lanes + 1; x += lanes) {
            std::array<std::uint8_t, 8> bits;
            qToLittleEndian<quint64>(marked[y] >> x, bits.data());
            hn::StoreU(hn::IfThenElse(hn::LoadMaskBits(tag, bits.data()),
                                      hn::LoadU(tag, next + y * blockSide + x), hn::LoadU(tag, row + x)),
                       tag, row + x);
        }
    }
}

bool lookUpRowsFor(const AnswerTable &table, const std::uint8_t *cells, int stride, std::span<Row> marked,
                   std::uint8_t *next)
{
    return table.seesCorners ? lookUpRowsOf<9>(table, cells, stride, marked, next)
                             : lookUpRowsOf<5>(table, cells, stride, marked, next);
}

} // namespace rainbow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rainbow {

HWY_EXPORT(lookUpRowsFor);
HWY_EXPORT(storeRowsFor);

void storeRows(std::uint8_t *cells, int stride, std::span<const Row> marked, const std::uint8_t *next)
{
    HWY_DYNAMIC_DISPATCH(storeRowsFor)(cells, stride, marked, next);
}

bool lookUpRows(const AnswerTable &table, const std::uint8_t *cells, int stride, std::span<Row> marked,
                std::uint8_t *next)
{
    return HWY_DYNAMIC_DISPATCH(lookUpRowsFor)(table, cells, stride, marked, next);
}

} // namespace rainbow
#endif
