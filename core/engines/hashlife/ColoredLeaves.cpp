#include "core/engines/hashlife/ColoredLeaves.h"

namespace rainbow::hashlife {

ColoredLeaves::ColoredLeaves(const Rule &rule, Inheritance inheritance, int threads)
    : BitLeaves(rule), m_table(threads), m_neighbors(rule.law().neighbors), m_states(rule.states()),
      m_inheritance(inheritance)
{
}

template <class Visit>
void ColoredLeaves::forEachCell(Id id, Visit visit) const
{
    const Leaf &leaf = m_table[id];
    const Cell *next = valuesOf(leaf);
    for (int y = 0; id && y < leafSide; ++y)
        forEachBit(leaf.rows[y], [&](int x) { visit(x, y, *next++); });
}

Id ColoredLeaves::intern(int thread, const LeafRows &rows, const Cell *corner, std::ptrdiff_t stride)
{
    if (sameWords(rows, {}))
        return 0;
    std::array<Cell, std::size_t{leafSide} * leafSide> packed;
    std::size_t count = 0;
    std::uint64_t mixed = hashOfWords(rows);
    for (int y = 0; y < leafSide; ++y) {
        forEachBit(rows[y], [&](int x) {
            packed[count] = corner[y * stride + x];
            mixed = (std::rotl(mixed, 29) ^ packed[count++]) * 0x9e3779b97f4a7c15;
        });
    }
    const auto hash = static_cast<Id>(mixed >> 32);
    const auto matches = [&](const Leaf &leaf) {
        return sameWords(leaf.rows, rows) && std::equal(packed.data(), packed.data() + count, valuesOf(leaf));
    };
    return m_table.intern(thread, hash, matches, [&] {
        const std::size_t first = m_valueCount.fetch_add(count, std::memory_order_relaxed);
        if ((first + count) * sizeof(Cell) > m_values.size())
            throw TableFull{};
        std::copy_n(packed.data(), count, m_values.as<Cell>() + first);
        return Leaf{rows, static_cast<std::uint32_t>(first), hash};
    });
}

void ColoredLeaves::cut(const Block &block, Id *leaves)
{
    std::array<Cell, blockArea> values; // Read only where a bit is set.
    block.forEachCell([&](int x, int y, Cell cell) { values[y * blockSide + x] = cell; });
    for (int i = 0; i < leavesInBlock; ++i) {
        const int corner = (i / leavesAcross * blockSide + i % leavesAcross) * leafSide;
        leaves[i] = intern(0, leafOf(block.rows, i), &values[corner], blockSide);
    }
}

NodePtr ColoredLeaves::join(const Id *leaves) const
{
    std::array<Cell, blockArea> values; // Read only where a bit is set.
    for (int i = 0; i < leavesInBlock; ++i) {
        const int corner = (i / leavesAcross * blockSide + i % leavesAcross) * leafSide;
        forEachCell(leaves[i], [&](int x, int y, Cell cell) { values[corner + y * blockSide + x] = cell; });
    }
    return gatherBlock(blockOf(leaves, [this](Id id) { return m_table[id].rows; }),
                       [&](int x, int y) { return values[y * blockSide + x]; });
}

SquareRows ColoredLeaves::rowsOf(const Children &leaves) const
{
    return squareOf(leaves, [this](Id id) { return m_table[id].rows; });
}

Id ColoredLeaves::united(int thread, Id first, Id second)
{
    LeafRows rows;
    std::ranges::transform(m_table[first].rows, m_table[second].rows, rows.begin(), std::bit_or());
    std::array<Cell, std::size_t{leafSide} * leafSide> values; // Read only where a bit is set.
    for (const Id id : {first, second})
        forEachCell(id, [&](int x, int y, Cell cell) { values[y * leafSide + x] = cell; });
    return intern(thread, rows, values.data(), leafSide);
}

Color ColoredLeaves::newbornColor(const SquareRows &live, const Values &values, int x, int y) const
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

Id ColoredLeaves::stepMiddle(int thread, const Children &leaves, Stride stride)
{
    SquareRows rows = rowsOf(leaves);
    Values values; // Read only where a bit is set.
    SquareRows dying{};
    for (int i = 0; i < 4; ++i) {
        forEachCell(leaves[i], [&, left = i % 2 * leafSide, top = i / 2 * leafSide](int x, int y, Cell cell) {
            dying[top + y] |= std::uint32_t{stateOf(cell) > 1} << (left + x);
            values[(top + y) * squareSide + left + x] = cell;
        });
    }
    std::ranges::transform(rows, dying, rows.begin(), std::bit_xor());

    for (int edge = margin - stride.generations + 1; edge <= margin; ++edge, stride.parity ^= 1) {
        // Only the cells that can still reach the middle matter.
        const auto columns = static_cast<std::uint32_t>(bitRange(edge, squareSide - 2 * edge));
        const SquareRows live = rows;
        step(rows, {1, stride.parity});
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
    return intern(thread, middleOf(rows), &values[margin * squareSide + margin], squareSide);
}

void ColoredLeaves::stepMiddles(int thread, std::span<const Children> squares, Stride stride, Id *middles)
{
    for (const Children &leaves : squares) {
        for (const Id id : leaves)
            m_table.prefetch(id);
    }
    for (const Children &leaves : squares) {
        for (const Id id : leaves)
            __builtin_prefetch(valuesOf(m_table[id]));
    }
    for (const Children &leaves : squares)
        *middles++ = stepMiddle(thread, leaves, stride);
}

void ColoredLeaves::makeRoom(ThreadTeam &team)
{
    m_table.makeRoom(team);
    const std::size_t room = m_values.size() / sizeof(Cell);
    if (m_valueCount <= room)
        return;
    if (room >> 32)
        throw std::bad_alloc();
    m_valueCount = room;
    m_values.growTo(2 * m_values.size());
}

void ColoredLeaves::keepOnly(const Marks &marks, ThreadTeam &team)
{
    PageBuffer kept(m_values.size());
    m_table.keepOnly([&](Id id) { return marks.has(id); }, team);
    Cell *next = kept.as<Cell>();
    for (Id id = 1; id < m_table.end(); ++id) {
        const auto first = static_cast<std::uint32_t>(next - kept.as<Cell>());
        forEachCell(marks.has(id) ? id : 0, [&](int, int, Cell cell) { *next++ = cell; });
        m_table[id].firstValue = first;
    }
    m_valueCount = next - kept.as<Cell>();
    m_values = std::move(kept);
}

} // namespace rainbow::hashlife
