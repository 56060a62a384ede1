#include "core/engines/hashlife/StateLeafStepper.h"

namespace rainbow::hashlife {

Id StateLeafStepper::middleAfter(const Children &leaves, int generations)
{
    constexpr int side = 2 * leafSide;
    constexpr int border = leafSide / 2;
    std::array<std::uint8_t, side * side + 4> states{};
    std::array<Color, side * side> colors; // Read only where there is a state.
    std::array<Row, side> marked{};
    Cell commonBits = white;
    for (int i = 0; i < 4; ++i) {
        const Leaf &leaf = m_store.leaf(leaves[i]);
        const Cell *next = m_store.valuesOf(leaf).data();
        for (int y = i / 2 * leafSide; y < (i / 2 + 1) * leafSide; ++y) {
            const Row row = Row{leaf.rows[y % leafSide]} << (i % 2 * leafSide);
            marked[y] |= row;
            forEachBit(row, [&](int x) {
                states[y * side + x] = stateOf(*next);
                colors[y * side + x] = colorOf(*next);
                commonBits &= *next++;
            });
        }
    }

    const bool hasColors = m_makesColor || commonBits != white;
    for (int edge = border - generations + 1; edge <= border; ++edge) {
        m_stepper.spread(marked);
        // Only the cells that can still reach the middle matter.
        for (int y = 0; y < side; ++y)
            marked[y] &= y >= edge && y < side - edge ? bitRange(edge, side - 2 * edge) : 0;
        m_stepper.step({states.data(), hasColors ? colors.data() : nullptr, side}, marked);
    }

    LeafRows rows{};
    std::array<Cell, leafSide * leafSide + 1> kept;
    std::size_t count = 0;
    for (int y = 0; y < leafSide; ++y) {
        for (int x = 0; x < leafSide; ++x) {
            const int index = (y + border) * side + x + border;
            const unsigned isUsed = states[index] ? 1 : 0;
            kept[count] = makeCell(hasColors && isUsed ? colors[index] : white, states[index]);
            count += isUsed;
            rows[y] |= isUsed << x;
        }
    }
    return m_store.leafOf(rows, {kept.data(), count});
}

} // namespace rainbow::hashlife
