#include "core/engines/hashlife/SquareKernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engines/hashlife/SquareKernel.cpp"
#include <hwy/foreach_target.h>

#include "core/engines/bitwise/BitSquare-inl.h"

HWY_BEFORE_NAMESPACE();
namespace rainbow::HWY_NAMESPACE {

void stepSquareFor(const std::array<Circuit, 2> &circuits, int parity, int generations,
                   hashlife::SquareRows &rows)
{
    using Square = BitSquare<std::uint32_t>;
    const Square::Tag tag;
    const Square::Strip outside{hn::Zero(tag), hn::Zero(tag), hn::Zero(tag)};
    const auto stripAt = [&](int y) HWY_ATTR {
        const auto center = hn::Load(tag, &rows[y]);
        return Square::Strip{hn::Add(center, center), center, hn::ShiftRight<1>(center)};
    };
    for (; generations > 0; --generations, parity ^= 1)
        Square::step(circuits[parity], outside, stripAt, outside, rows.data());
}

} // namespace rainbow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rainbow {

HWY_EXPORT(stepSquareFor);

void hashlife::stepSquare(const std::array<Circuit, 2> &circuits, int parity, int generations,
                          SquareRows &rows)
{
    HWY_DYNAMIC_DISPATCH(stepSquareFor)(circuits, parity, generations, rows);
}

} // namespace rainbow
#endif
