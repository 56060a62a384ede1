#include "core/engines/hashlife/PlainLeaves.h"

namespace rainbow::hashlife {

void PlainLeaves::cut(const Block &block, Id *leaves)
{
    std::array<Leaf, leavesInBlock> bitmaps;
    for (int i = 0; i < leavesInBlock; ++i)
        bitmaps[i].rows = leafOf(block.rows, i);
    m_table.internAll(0, bitmaps, leaves);
}

NodePtr PlainLeaves::join(const Id *leaves) const
{
    return makeBlock(blockOf(leaves, [this](Id id) { return m_table[id].rows; }), makeCell(m_color));
}

SquareRows PlainLeaves::rowsOf(const Children &leaves) const
{
    return squareOf(leaves, [this](Id id) { return m_table[id].rows; });
}

void PlainLeaves::stepMiddles(int thread, std::span<const Children> squares, Stride stride, Id *middles)
{
    for (const Children &leaves : squares) {
        for (const Id id : leaves)
            m_table.prefetch(id);
    }
    std::array<SquareRows, batchSize> rows;
    for (std::size_t i = 0; i < squares.size(); ++i)
        rows[i] = rowsOf(squares[i]);
    for (std::size_t i = 0; i < squares.size(); ++i)
        step(rows[i], stride);
    std::array<Leaf, batchSize> bitmaps;
    for (std::size_t i = 0; i < squares.size(); ++i)
        bitmaps[i].rows = middleOf(rows[i]);
    m_table.internAll(thread, std::span(bitmaps).first(squares.size()), middles);
}

Id PlainLeaves::united(int thread, Id first, Id second)
{
    std::array<Leaf, 1> both;
    std::ranges::transform(m_table[first].rows, m_table[second].rows, both[0].rows.begin(), std::bit_or());
    Id id = 0;
    m_table.internAll(thread, both, &id);
    return id;
}

void PlainLeaves::keepOnly(const Marks &marks, ThreadTeam &team)
{
    m_table.keepOnly([&](Id id) { return marks.has(id); }, team);
}

} // namespace rainbow::hashlife
