#include "core/engines/rows/PackedBlocks.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engines/rows/PackedBlocks.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rainbow::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// The three columns of words have a row above and a row below.
void stepPackedFor(const PackedBlocks::Step &step, const Row *west, const Row *middle, const Row *east,
                   Row *HWY_RESTRICT next)
{
    const hn::CappedTag<Row, PackedBlocks::mostLanes> tag;
    const auto choose = [](auto mask, auto ifSet, auto otherwise)
                            HWY_ATTR { return hn::Xor(otherwise, hn::And(mask, hn::Xor(ifSet, otherwise))); };
    const auto besideAt = [&](int y) HWY_ATTR {
        const auto cells = hn::LoadU(tag, middle + y);
        const auto right = hn::Or(hn::ShiftRight<1>(cells), hn::ShiftLeft<63>(hn::LoadU(tag, east + y)));
        const auto left = hn::Or(hn::ShiftLeft<1>(cells), hn::ShiftRight<63>(hn::LoadU(tag, west + y)));
        return choose(hn::Set(tag, step.isLeft), right, left);
    };
    for (int y = 0; y < blockSide; y += hn::Lanes(tag)) {
        const int lane = y % PackedBlocks::mostLanes;
        const auto isTop = hn::LoadU(tag, &step.isTop[lane]);
        const auto own = hn::LoadU(tag, middle + y + 1);
        const auto beside = besideAt(y + 1);
        const auto upright = choose(isTop, hn::LoadU(tag, middle + y + 2), hn::LoadU(tag, middle + y));
        const auto across = choose(isTop, besideAt(y + 2), besideAt(y));
        const auto ofTwo = [&](int seen) HWY_ATTR {
            return choose(own, hn::LoadU(tag, &step.lives[seen + 1][lane]),
                          hn::LoadU(tag, &step.lives[seen][lane]));
        };
        const auto ofFour = [&](int seen) HWY_ATTR { return choose(beside, ofTwo(seen + 2), ofTwo(seen)); };
        const auto ofEight = [&](int seen)
                                 HWY_ATTR { return choose(upright, ofFour(seen + 4), ofFour(seen)); };
        hn::StoreU(choose(across, ofEight(8), ofEight(0)), tag, next + y);
    }
}

} // namespace rainbow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rainbow {

HWY_EXPORT(stepPackedFor);

namespace {

constexpr Row evenColumns = 0x5555'5555'5555'5555;

/// Asks the law, with a world that repeats every two cells.
bool livesOn(const Rule &rule, Generation generation, Point cell, unsigned seen)
{
    constexpr int stride = StateRows::width + 2;
    std::array<std::uint8_t, std::size_t{3} * stride> states{};
    for (int y = 0; y < 3; ++y) {
        for (int x = 0; x < stride; ++x)
            states[y * stride + x] = seen >> ((x + 1) % 2 + 2 * ((y + 1) % 2)) & 1;
    }
    std::array<std::uint8_t, StateRows::width> next{};
    rule.law().stepRows({&states[stride + 1], stride, 1, rule.placeOf(cell), generation}, next.data());
    return next[0] != 0;
}

PackedBlocks::Step packedStepOf(const Rule &rule, Generation generation)
{
    const Point corner = rule.cornerAtOrBefore({}, generation);
    PackedBlocks::Step step;
    step.isLeft = corner.x == 0 ? evenColumns : ~evenColumns;
    for (int y = 0; y < PackedBlocks::mostLanes; ++y) {
        step.isTop[y] = (y + corner.y) % 2 == 0 ? ~Row{0} : 0;
        for (unsigned seen = 0; seen < step.lives.size(); ++seen)
            step.lives[seen][y] = (livesOn(rule, generation, {0, y}, seen) ? evenColumns : 0) |
                                  (livesOn(rule, generation, {1, y}, seen) ? ~evenColumns : 0);
    }
    return step;
}

} // namespace

std::optional<PackedBlocks> PackedBlocks::of(const Rule &rule)
{
    if (!rule.law().cutsBlocks() || rule.states() > 2)
        return {};
    PackedBlocks blocks;
    blocks.m_steps = {packedStepOf(rule, 0), packedStepOf(rule, 1)};
    return blocks;
}

Rows PackedBlocks::stepped(const RowTile &tile, Generation generation) const
{
    std::array<std::array<Row, blockSide + 2>, 3> columns;
    for (std::size_t x = 0; x < columns.size(); ++x) {
        columns[x].front() = tile.around[x]->bitsNow().back();
        std::ranges::copy(tile.around[3 + x]->bitsNow(), columns[x].begin() + 1);
        columns[x].back() = tile.around[6 + x]->bitsNow().front();
    }
    for (const RowTile::Seam &seam : tile.seams) {
        const Row isLive =
            seam.source ? seam.source->bitsNow()[seam.index / blockSide] >> seam.index % blockSide & 1 : 0;
        const int x = seam.x + blockSide;
        Row &word = columns[x / blockSide][seam.y + 1];
        word = (word & ~(Row{1} << x % blockSide)) | isLive << x % blockSide;
    }
    Rows next;
    HWY_DYNAMIC_DISPATCH(stepPackedFor)
    (m_steps[generation & 1], columns[0].data(), columns[1].data(), columns[2].data(), next.data());
    return next;
}

} // namespace rainbow
#endif
