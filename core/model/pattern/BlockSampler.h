#pragma once

#include "core/model/Samples.h"

namespace rainbow {

/// The mean of two cells' colours, with the lower of their states.
constexpr Cell meanCell(Cell a, Cell b)
{
    const Color mean = (a & b & white) + (((a ^ b) & 0xfefefe) >> 1);
    return (std::min(a, b) & ~white) | mean;
}

/// Picks one cell in each occupied square of a band of 2^Shift rows: the first in reading order, or the last
/// row's first. It does so with masks, since a branch on random cells would cost more than all the rest.
template <int Shift>
class BandPicks
{
public:
    BandPicks(const Row *rows, bool fromBottom)
    {
        constexpr int side = 1 << Shift;
        constexpr Row square = bitRange(0, side);
        for (int i = 0; i < side; ++i) {
            const int y = fromBottom ? side - 1 - i : i;
            Row any = rows[y];
            for (int step = 1; step < side; step *= 2)
                any |= any >> step;
            const Row fresh = any & ~Row{0} / square & ~m_occupied;
            m_occupied |= fresh;
            m_cells |= rows[y] & fresh * square;
            m_rows |= fresh * y;
        }
    }

    /// A bit at the first column of each square that has a cell.
    Row occupied() const { return m_occupied; }
    int x(int square) const { return square + std::countr_zero(m_cells >> square); }
    int y(int square) const { return static_cast<int>(m_rows >> square) & ((1 << Shift) - 1); }

private:
    Row m_occupied = 0;
    Row m_cells = 0; ///< In each square's columns, the chosen row's cells.
    Row m_rows = 0;  ///< In each square's columns, the chosen row's number.
};

template <int Shift, class ValueAt>
void sampleBlockAt(const Rows &rows, Point corner, Samples &samples, ValueAt valueAt)
{
    const Point origin{corner.x >> Shift, corner.y >> Shift};
    const Rect part =
        samples.viewport.rect().intersected({origin.x, origin.y, blockSide >> Shift, blockSide >> Shift});
    if (part.isEmpty())
        return;
    const int left = part.x - origin.x;
    const Row columns = bitRange(left << Shift, part.width << Shift);
    for (Coord line = part.y; line <= part.bottom(); ++line) {
        Cell *out = &samples.cells[samples.indexOf({part.x, line})];
        const int top = (line - origin.y) << Shift;
        if constexpr (Shift == 0) {
            forEachBit(rows[top] & columns, [&](int x) { out[x - left] = valueAt(x, top); });
        } else {
            const BandPicks<Shift> first(&rows[top], false);
            const BandPicks<Shift> last(&rows[top], true);
            forEachBit(first.occupied() & columns, [&](int x) {
                const Cell cell = valueAt(first.x(x), top + first.y(x));
                // Close in there are too many samples to read two cells for each.
                out[(x >> Shift) - left] =
                    Shift < 4 ? cell : meanCell(cell, valueAt(last.x(x), top + last.y(x)));
            });
        }
    }
}

/// Samples one 64×64 bitmap at a shift of at most 6. valueAt(x, y) is asked only about set bits, and at
/// most twice for a sample.
template <class ValueAt, int Shift = 0>
void sampleBlock(const Rows &rows, Point corner, Samples &samples, ValueAt valueAt)
{
    if (samples.viewport.shift == Shift)
        sampleBlockAt<Shift>(rows, corner, samples, valueAt);
    else if constexpr (Shift < blockShift)
        sampleBlock<ValueAt, Shift + 1>(rows, corner, samples, valueAt);
}

} // namespace rainbow
