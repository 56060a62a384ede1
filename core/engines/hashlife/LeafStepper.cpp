#include "core/engines/hashlife/LeafStepper.h"

namespace rainbow::hashlife {
namespace {

constexpr int margin = leafSide / 2;

LeafRows middleOf(const SquareRows &rows)
{
    LeafRows middle;
    for (int y = 0; y < leafSide; ++y)
        middle[y] = static_cast<std::uint16_t>(rows[y + margin] >> margin);
    return middle;
}

} // namespace

LeafStepper::LeafStepper(NodeStore &store, const Rule &rule, Inheritance inheritance)
    : m_store(store), m_circuits(Circuit::compile(*rule.law().bitTable(0), *rule.law().bitTable(1))),
      m_neighbors(rule.law().neighbors), m_states(rule.states()), m_inheritance(inheritance)
{
}

Id LeafStepper::middleAfter(const Children &leaves, int generations, int parity)
{
    SquareRows rows;
    bool hasValues = false;
    for (int half = 0; half < 2; ++half) {
        const Leaf &west = m_store.leaf(leaves[2 * half]);
        const Leaf &east = m_store.leaf(leaves[2 * half + 1]);
        hasValues = hasValues || west.valueCount || east.valueCount;
        for (int y = 0; y < leafSide; ++y)
            rows[half * leafSide + y] = west.rows[y] | std::uint32_t{east.rows[y]} << leafSide;
    }
    if (hasValues)
        return middleWithValues(leaves, rows, generations, parity);
    if (generations)
        stepSquare(m_circuits, parity, generations, rows);
    return m_store.leafOf(middleOf(rows));
}

Color LeafStepper::newbornColor(const SquareRows &live, const Values &values, int x, int y) const
{
    const auto three = [&](int row) { return (live[row] >> (x - 1)) & 7; };
    std::array<Color, 8> parents{};
    std::size_t count = 0;
    forEachBit((three(y - 1) | three(y) << 3 | three(y + 1) << 6) & m_neighbors, [&](int place) {
        parents[count++] =
            colorOf(values[(y + offsetOfBit(place).y) * squareSide + x + offsetOfBit(place).x]);
    });
    return inherit(m_inheritance, {parents.data(), count});
}

Id LeafStepper::middleWithValues(const Children &leaves, SquareRows rows, int generations, int parity)
{
    Values values; // Read only where a bit is set.
    SquareRows dying{};
    for (int i = 0; i < 4; ++i) {
        const Leaf &leaf = m_store.leaf(leaves[i]);
        const Cell *next = m_store.valuesOf(leaf).data();
        for (int y = i / 2 * leafSide; y < (i / 2 + 1) * leafSide; ++y) {
            forEachBit(std::uint32_t{leaf.rows[y % leafSide]} << (i % 2 * leafSide), [&](int x) {
                dying[y] |= std::uint32_t{stateOf(*next) > 1} << x;
                values[y * squareSide + x] = *next++;
            });
        }
    }
    std::ranges::transform(rows, dying, rows.begin(), std::bit_xor());

    for (int edge = margin - generations + 1; edge <= margin; ++edge, parity ^= 1) {
        // Only the cells that can still reach the middle matter.
        const auto columns = static_cast<std::uint32_t>(bitRange(edge, squareSide - 2 * edge));
        const SquareRows live = rows;
        stepSquare(m_circuits, parity, 1, rows);
        for (int y = edge; y < squareSide - edge; ++y) {
            rows[y] &= columns & ~dying[y];
            forEachBit(rows[y] & ~live[y], [&](int x) {
                values[y * squareSide + x] = makeCell(newbornColor(live, values, x, y));
            });
            const auto fading = m_states > 2 ? (dying[y] | (live[y] & ~rows[y])) & columns : 0;
            dying[y] = 0;
            forEachBit(fading, [&](int x) {
                Cell &cell = values[y * squareSide + x];
                dying[y] |= std::uint32_t{stateOf(cell) + 1 < m_states} << x;
                cell += makeCell(black);
            });
        }
    }

    std::ranges::transform(rows, dying, rows.begin(), std::bit_or());
    const LeafRows middle = middleOf(rows);
    std::array<Cell, leafSide * leafSide> kept;
    std::size_t count = 0;
    for (int y = 0; y < leafSide; ++y)
        forEachBit(middle[y], [&](int x) { kept[count++] = values[(y + margin) * squareSide + x + margin]; });
    return m_store.leafOf(middle, {kept.data(), count});
}

} // namespace rainbow::hashlife
