#pragma once

#include "core/engines/bitwise/Circuit.h"

namespace rainbow::hashlife {

inline constexpr int squareSide = 32;
struct alignas(64) SquareRows : std::array<std::uint32_t, squareSide> {
};

/// Runs a 32×32 bitmap on, in place, starting with circuits[parity]. Each generation spoils one more cell
/// at its edges.
void stepSquare(const std::array<Circuit, 2> &circuits, int parity, int generations, SquareRows &rows);

} // namespace rainbow::hashlife
