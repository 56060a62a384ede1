#pragma once

#include <cstdint>
#include <span>

// The convolution engine's inner loops, compiled for each vector instruction set and chosen at run time.

namespace rainbow {

/// A rectangle of equal weights: the offsets of its corners in a summed-area table, from a cell's own.
struct WeightBox {
    std::ptrdiff_t topLeft;
    std::ptrdiff_t topRight;
    std::ptrdiff_t bottomLeft;
    std::ptrdiff_t bottomRight;
    std::uint32_t weight; ///< Sums wrap, so a negative weight works as its two's complement.

    std::uint32_t total(const std::uint32_t *table) const
    {
        return table[bottomRight] - table[bottomLeft] - table[topRight] + table[topLeft];
    }
};

/// The sums from `low` to `low + span` give life to a cell in `state`.
struct Threshold {
    std::uint32_t low;
    std::uint32_t span;
    std::uint32_t state;
};

struct RowFilter {
    std::span<const WeightBox> boxes;
    std::uint32_t ownWeight; ///< Added for a live cell, beyond what the boxes give it.
    std::span<const Threshold> thresholds;
    std::uint32_t states;
};

/// Writes one row of the live cells' summed-area table, from the row above it.
void countRow(std::span<const std::uint8_t> states, const std::uint32_t *above, std::uint32_t *row);

/// Writes the next states of one row. `table` points at the first cell's entry in the summed-area table.
void filterRow(const RowFilter &filter, const std::uint32_t *table, std::span<const std::uint8_t> states,
               std::uint8_t *next);

} // namespace rainbow
