#include "core/analysis/search/ArenaKernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/analysis/search/ArenaKernel.cpp"
#include <hwy/foreach_target.h>

#include "core/engines/bitwise/BitSquare-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rainbow::HWY_NAMESPACE {

using search::columnWords;
using search::halo;
using search::tileSide;
using ArenaSquare = BitSquare<std::uint32_t>;
constexpr std::uint32_t ownBits = 0x0ffffff0;

/// The columns that have changed in some rows, as the bits of the tiles to the west, here and to the east.
HWY_INLINE std::uint64_t seenFrom(std::uint32_t changed)
{
    return std::uint64_t{(changed & 0xf0) != 0} | std::uint64_t{changed != 0} << 1 |
           std::uint64_t{changed >> 24 != 0} << 2;
}

/// Gives the columns that have changed: in the top four rows, in any, and in the bottom four.
template <bool KeepsEnvelope>
HWY_INLINE std::array<std::uint32_t, 3> strideTile(const search::Stride &stride, std::size_t first)
{
    const ArenaSquare::Tag tag;
    alignas(64) std::array<std::uint32_t, ArenaSquare::side> rows;
    const std::uint32_t *top = stride.from + first - halo;
    for (int y = 0; y < ArenaSquare::side; y += ArenaSquare::lanes) {
        hn::Store(hn::Or3(hn::ShiftRight<tileSide>(hn::LoadU(tag, top + y - columnWords)),
                          hn::LoadU(tag, top + y),
                          hn::ShiftLeft<tileSide>(hn::LoadU(tag, top + y + columnWords))),
                  tag, &rows[y]);
    }
    const ArenaSquare::Strip outside{hn::Zero(tag), hn::Zero(tag), hn::Zero(tag)};
    const auto stripAt = [&](int y) HWY_ATTR {
        const auto center = hn::Load(tag, &rows[y]);
        return ArenaSquare::Strip{hn::Add(center, center), center, hn::ShiftRight<1>(center)};
    };
    HWY_UNROLL(4)
    for (int generation = 0; generation < halo; ++generation) {
        ArenaSquare::step(stride.circuits[generation % 2], outside, stripAt, outside, rows.data());
        for (int y = 0; y < tileSide && KeepsEnvelope; ++y)
            stride.envelope[first + y] |= rows[halo + y] & ownBits;
    }

    const hn::CappedTag<std::uint32_t, halo> four;
    alignas(16) std::array<std::uint32_t, tileSide> changes;
    HWY_UNROLL(6)
    for (int y = 0; y < tileSide; y += static_cast<int>(hn::Lanes(four))) {
        const auto own = hn::And(hn::Load(four, &rows[halo + y]), hn::Set(four, ownBits));
        hn::Store(hn::Xor(own, hn::LoadU(four, stride.from + first + y)), four, &changes[y]);
        hn::StoreU(own, four, stride.to + first + y);
    }
    const auto pairs = std::bit_cast<std::array<std::uint64_t, tileSide / 2>>(changes);
    const auto folded = [](std::uint64_t pair) { return static_cast<std::uint32_t>(pair | pair >> 32); };
    std::uint64_t any = 0;
    for (const std::uint64_t pair : pairs)
        any |= pair;
    return {folded(pairs[0] | pairs[1]), folded(any), folded(pairs[10] | pairs[11])};
}

template <bool KeepsEnvelope>
HWY_INLINE search::StrideNews strideTiles(const search::Stride stride)
{
    search::StrideNews news;
    for (std::uint64_t rows = stride.awake.usedRows; rows; rows &= rows - 1) {
        const int row = std::countr_zero(rows);
        std::array<std::uint64_t, 3> woken{};
        for (std::uint64_t columns = stride.awake.rows[row]; columns; columns &= columns - 1) {
            const int column = std::countr_zero(columns);
            const auto changed = strideTile<KeepsEnvelope>(stride, column * columnWords + row * tileSide);
            for (int i = 0; i < 3; ++i)
                woken[i] |= seenFrom(changed[i]) << (column - 1);
            news.digest = news.digest * 31 + changed[1];
            ++news.tiles;
        }
        for (int i = 0; i < 3; ++i)
            stride.next.add(row - 1 + i, woken[i]);
    }
    return news;
}

search::StrideNews runStrideFor(const search::Stride &stride)
{
    return stride.envelope ? strideTiles<true>(stride) : strideTiles<false>(stride);
}

} // namespace rainbow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rainbow {

HWY_EXPORT(runStrideFor);

search::StrideNews search::runStride(const Stride &stride)
{
    return HWY_DYNAMIC_DISPATCH(runStrideFor)(stride);
}

} // namespace rainbow
#endif
