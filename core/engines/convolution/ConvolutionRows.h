#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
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

/// Writes the live cells' summed-area table, but for its first row. Both have rows `stride` apart.
void countRows(const std::uint8_t *states, std::size_t width, std::size_t rows, std::size_t stride,
               LiveCount *table);

/// Some columns of a row.
struct Stretch {
    std::int64_t first = std::numeric_limits<std::int32_t>::max();
    std::int64_t last = -1;

    void add(const Stretch &other) { *this = {std::min(first, other.first), std::max(last, other.last)}; }
};

/// A rectangle of cells. Each pointer is to its first cell's entry, in a plane whose rows are `stride` apart.
struct Band {
    const LiveCount *table;
    const std::uint8_t *states;
    std::uint8_t *next;
    std::size_t width;
    std::size_t rows;
    std::size_t stride;
};

/// Writes the next states.
void filterRows(const RowFilter &filter, const Band &band);
/// For each row, the columns that differ; or, with `countsStayers`, that are not empty in both. The band's
/// first column is number `left`.
void findChanges(const Band &band, bool countsStayers, std::int64_t left, Stretch *changes);

} // namespace rainbow
