#pragma once

#include "core/model/Samples.h"

namespace rainbow {

/// The mean of two cells' colours, with the lower of their states.
constexpr Cell meanCell(Cell a, Cell b)
{
    const Color mean = (a & b & white) + (((a ^ b) & 0xfefefe) >> 1);
    return (std::min(a, b) & ~white) | mean;
}

/// Samples one 64×64 bitmap at a shift of at most 6. valueAt(x, y) is asked only about set bits, and at
/// most twice for a sample: about the first and the last of its cells.
template <class ValueAt>
void sampleBlock(const Rows &rows, Point corner, Samples &samples, ValueAt valueAt)
{
    const Viewport &view = samples.viewport;
    const int shift = view.shift;
    const int side = 1 << shift;
    const Point origin{corner.x >> shift, corner.y >> shift};
    const Rect part = view.rect().intersected({origin.x, origin.y, blockSide >> shift, blockSide >> shift});
    if (part.isEmpty())
        return;
    const int left = part.x - origin.x;
    const Row columns = bitRange(left << shift, part.width << shift);
    const Row group = bitRange(0, side);
    const Row groupStarts = ~Row{0} / group;
    for (Coord line = part.y; line <= part.bottom(); ++line) {
        Cell *out = &samples.cells[samples.indexOf({part.x, line})];
        const int top = (line - origin.y) << shift;
        if (shift == 0) {
            forEachBit(rows[top] & columns, [&](int x) { out[x - left] = valueAt(x, top); });
            continue;
        }
        const auto occupied = [&](Row row) {
            for (int step = 1; step < side; step *= 2)
                row |= row >> step;
            return row & groupStarts & columns;
        };
        Row found = 0;
        for (int y = top; y < top + side; ++y) {
            const Row fresh = occupied(rows[y]) & ~found;
            found |= fresh;
            forEachBit(fresh, [&](int x) {
                out[(x >> shift) - left] = valueAt(x + std::countr_zero(rows[y] >> x), y);
            });
        }
        for (int y = top + side - 1; found; --y) {
            const Row fresh = occupied(rows[y]) & found;
            found &= ~fresh;
            forEachBit(fresh, [&](int x) {
                Cell &sample = out[(x >> shift) - left];
                sample = meanCell(sample, valueAt(63 - std::countl_zero(rows[y] & (group << x)), y));
            });
        }
    }
}

} // namespace rainbow
