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
    BitSquare<std::uint32_t> square;
    const BitSquare<std::uint32_t>::Tag tag;
    square.setOuterRow(-1, 0, 0, 0);
    square.setOuterRow(hashlife::squareSide, 0, 0, 0);
    for (; generations > 0; --generations, parity ^= 1) {
        for (int y = 0; y < hashlife::squareSide; y += hn::Lanes(tag)) {
            const auto center = hn::Load(tag, &rows[y]);
            square.setRows(y, hn::Add(center, center), center, hn::ShiftRight<1>(center),
                           circuits[parity].readsCells);
        }
        square.step(circuits[parity], rows.data());
    }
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
