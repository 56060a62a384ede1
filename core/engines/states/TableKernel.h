#pragma once

#include "core/base/Bits.h"
#include <span>

namespace rainbow {

// Looks rows of cells up in a table of every neighbourhood. It is compiled for each vector instruction set,
// and chosen at run time.

struct AnswerTable {
    /// The next state plus 1, or 0 if it is not known yet. Other threads may be filling it in.
    std::uint8_t *answers;
    int states;
    bool seesCorners;
};

/// An index is a number in base `states`, and these are its digits: places in a 3×3 square, of which the last
/// five are those without the corners.
inline constexpr std::array<int, 9> placesOfDigits{0, 2, 6, 8, 1, 7, 3, 4, 5};

/// Writes the next states of the marked cells to `next`, which has rows of 64. In `marked` it leaves those
/// that change, and those that are not known, for which it writes 255. Returns whether there were any such.
bool lookUpRows(const AnswerTable &table, const std::uint8_t *cells, int stride, std::span<Row> marked,
                std::uint8_t *next);

/// Copies the marked cells from `next`. It may rewrite others of their row with what they already hold.
void storeRows(std::uint8_t *cells, int stride, std::span<const Row> marked, const std::uint8_t *next);

} // namespace rainbow
