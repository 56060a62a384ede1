#include "core/model/rule/RowKernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/model/rule/RowKernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rainbow::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_SCALAR
// One lane cannot hold a table.
HWY_INLINE auto lookedUp(const NibbleTable &table, hn::Vec<hn::CappedTag<std::uint8_t, 1>> index)
{
    return hn::Set(hn::CappedTag<std::uint8_t, 1>(), table[hn::GetLane(index) & 15]);
}
#else
template <class Vector>
HWY_INLINE Vector lookedUp(const NibbleTable &table, Vector index)
{
    return hn::TableLookupBytes(hn::LoadDup128(hn::DFromV<Vector>(), table.data()), index);
}
#endif

using ByteTag = hn::CappedTag<std::uint8_t, StateRows::width>;

void stepBlocksFor(const StateRows &given, const NibbleTable &table, std::uint8_t *HWY_RESTRICT next)
{
    const StateRows rows = given;
    // By how a cell sees its block (itself, beside, upright, across), a bit for each corner that it may be.
    NibbleTable asSeen{};
    for (unsigned seen = 0; seen < 16; ++seen) {
        for (unsigned corner = 0; corner < 4; ++corner) {
            unsigned block = 0;
            for (unsigned other = 0; other < 4; ++other)
                block |= (seen >> other & 1) << (corner ^ other);
            asSeen[seen] |= table[block] & 1 << corner;
        }
    }
    std::array<std::uint8_t, StateRows::width> topCorners{};
    for (int x = 0; x < StateRows::width; ++x)
        topCorners[x] = 1 + ((rows.place.x + x + rows.generation) & 1);

    const ByteTag tag;
    const auto one = hn::Set(tag, 1);
    for (int x = 0; x < StateRows::width; x += hn::Lanes(tag)) {
        const auto ofTop = hn::LoadU(tag, &topCorners[x]);
        const auto ofBottom = hn::ShiftLeft<2>(ofTop);
        const auto isLeft = hn::Eq(ofTop, one);
        const auto besideOf = [&](const std::uint8_t *cells) HWY_ATTR {
            return hn::IfThenElse(isLeft, hn::LoadU(tag, cells + 1), hn::LoadU(tag, cells - 1));
        };
        const auto twice = [](auto value) HWY_ATTR { return hn::Add(value, value); };
        for (int y = 0; y < rows.height; ++y) {
            const bool isBottom = (rows.place.y + y + rows.generation) & 1;
            const std::uint8_t *cells = rows.states + static_cast<std::ptrdiff_t>(y) * rows.stride + x;
            const std::uint8_t *partners = cells + (isBottom ? -rows.stride : rows.stride);
            const auto own = hn::LoadU(tag, cells);
            const auto beside = besideOf(cells);
            const auto upright = hn::LoadU(tag, partners);
            const auto across = besideOf(partners);
            const auto seen = hn::Add(own, twice(hn::Add(beside, twice(hn::Add(upright, twice(across))))));
            const auto lives = hn::Min(hn::And(lookedUp(asSeen, seen), isBottom ? ofBottom : ofTop), one);
            const auto isFree = hn::Eq(hn::Or(hn::Or3(own, beside, upright), hn::Or(across, one)), one);
            hn::StoreU(hn::IfThenElse(isFree, lives, own), tag,
                       next + std::ptrdiff_t{y} * StateRows::width + x);
        }
    }
}

void stepParticlesFor(const StateRows &given, const NibbleTable &before, const NibbleTable &after,
                      std::uint8_t *HWY_RESTRICT next)
{
    const StateRows rows = given;
    // What a neighbour in each state sends: one below, to the left, above and to the right.
    std::array<NibbleTable, 4> sent{};
    for (int side = 0; side < 4; ++side) {
        for (int state = 0; state < 16; ++state)
            sent[side][state] = (before[state] >> (side ^ 2) & 1) << side;
    }
    const ByteTag tag;
    for (int y = 0; y < rows.height; ++y) {
        for (int x = 0; x < StateRows::width; x += hn::Lanes(tag)) {
            const std::uint8_t *cells = rows.states + static_cast<std::ptrdiff_t>(y) * rows.stride + x;
            const auto from = [&](int side, int offset)
                                  HWY_ATTR { return lookedUp(sent[side], hn::LoadU(tag, cells + offset)); };
            const auto arrivals =
                hn::Or(hn::Or(from(0, rows.stride), from(1, -1)), hn::Or(from(2, -rows.stride), from(3, 1)));
            hn::StoreU(lookedUp(after, arrivals), tag, next + std::ptrdiff_t{y} * StateRows::width + x);
        }
    }
}

void stepCyclicFor(const StateRows &given, const CyclicStep &step, std::uint8_t *HWY_RESTRICT next)
{
    const StateRows rows = given;
    const ByteTag tag;
    const auto one = hn::Set(tag, 1);
    const auto none = hn::Zero(tag);
    const auto last = hn::Set(tag, step.states - 1);
    const auto threshold = hn::Set(tag, step.threshold);
    for (int y = 0; y < rows.height; ++y) {
        for (int x = 0; x < StateRows::width; x += hn::Lanes(tag)) {
            const std::uint8_t *cells = rows.states + static_cast<std::ptrdiff_t>(y) * rows.stride + x;
            const auto own = hn::LoadU(tag, cells);
            const auto successor = hn::IfThenZeroElse(hn::Eq(own, last), hn::Add(own, one));
            auto lacking = step.testsOnlyZero ? hn::IfThenElseZero(hn::Eq(own, none), threshold) : threshold;
            for (const Point offset : step.neighbors) {
                const auto other = hn::LoadU(tag, cells + offset.y * rows.stride + offset.x);
                lacking = hn::SaturatedSub(lacking, hn::IfThenElseZero(hn::Eq(other, successor), one));
            }
            hn::StoreU(hn::IfThenElse(hn::Eq(lacking, none), successor, own), tag,
                       next + std::ptrdiff_t{y} * StateRows::width + x);
        }
    }
}

} // namespace rainbow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rainbow {

HWY_EXPORT(stepBlocksFor);
HWY_EXPORT(stepParticlesFor);
HWY_EXPORT(stepCyclicFor);

void stepBlocks(const StateRows &rows, const NibbleTable &table, std::uint8_t *next)
{
    HWY_DYNAMIC_DISPATCH(stepBlocksFor)(rows, table, next);
}

void stepParticles(const StateRows &rows, const NibbleTable &before, const NibbleTable &after,
                   std::uint8_t *next)
{
    HWY_DYNAMIC_DISPATCH(stepParticlesFor)(rows, before, after, next);
}

void stepCyclic(const StateRows &rows, const CyclicStep &step, std::uint8_t *next)
{
    HWY_DYNAMIC_DISPATCH(stepCyclicFor)(rows, step, next);
}

} // namespace rainbow
#endif
