#pragma once

#include <cstdint>
#include <span>

// The convolution engine's inner loops, compiled for each vector instruction set and chosen at run time.

namespace rainbow {

/// An entry in the live cells' summed-area table. It wraps, which is harmless while no box has more cells
/// than it can count, and a vector holds twice as many as it would of 32 bits.
using LiveCount = std::uint16_t;

/// A rectangle of equal weights: the offsets of its corners in a summed-area table, from a cell's own.
struct WeightBox {
    std::ptrdiff_t topLeft;
    std::ptrdiff_t topRight;
    std::ptrdiff_t bottomLeft;
    std::ptrdiff_t bottomRight;
    std::uint32_t weight; ///< Sums wrap, so a negative weight works as its two's complement.

    template <class Entry>
    Entry total(const Entry *table) const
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
    bool isNarrow; ///< Every sum and threshold fits 16 bits.
};

/// Writes one row of the live cells' summed-area table, from the row above it.
void countRow(std::span<const std::uint8_t> states, const LiveCount *above, LiveCount *row);

/// Writes the next states of one row. `table` points at the first cell's entry in the summed-area table.
void filterRow(const RowFilter &filter, const LiveCount *table, std::span<const std::uint8_t> states,
               std::uint8_t *next);

} // namespace rainbow
