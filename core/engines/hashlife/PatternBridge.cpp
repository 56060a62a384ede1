#include "core/engines/hashlife/PatternBridge.h"

namespace rainbow::hashlife {

void PatternBridge::setPlainColor(std::optional<Color> color)
{
    if (std::exchange(m_plainColor, color) != color)
        forget();
}

void PatternBridge::forget()
{
    m_nodes.clear();
    m_ids.clear();
    m_bytes = 0;
}

void PatternBridge::trim()
{
    constexpr std::size_t mostBytes = std::size_t{64} << 20;
    if (m_bytes > mostBytes)
        forget();
}

void PatternBridge::remember(Id id, const NodePtr &node)
{
    m_nodes.emplace(id, node);
    m_ids.emplace(node, id);
    m_bytes += node->level == blockShift ? sizeof(Block) + asBlock(node).cells.size() * sizeof(Cell)
                                         : sizeof(PatternNode);
}

Id PatternBridge::squareToStore(const Block &block, const std::array<Cell, blockArea> &values, Point corner,
                                int level)
{
    if (level > leafLevel) {
        const auto child = [&](int i) {
            return squareToStore(block, values, corner + childOffset(level, i), level - 1);
        };
        return m_store.nodeOf({child(0), child(1), child(2), child(3)}, level);
    }
    LeafRows rows;
    std::array<Cell, leafSide * leafSide> packed;
    std::size_t count = 0;
    for (int y = 0; y < leafSide; ++y) {
        rows[y] = static_cast<std::uint16_t>(block.rows[corner.y + y] >> corner.x);
        forEachBit(m_plainColor ? 0 : rows[y],
                   [&](int x) { packed[count++] = values[(corner.y + y) * blockSide + corner.x + x]; });
    }
    return m_store.leafOf(rows, {packed.data(), count});
}

Id PatternBridge::toStore(const NodePtr &node)
{
    if (!node)
        return 0;
    if (const auto known = m_ids.find(node); known != m_ids.end())
        return known->second;
    Id id = 0;
    if (node->level == blockShift) {
        std::array<Cell, blockArea> values; // Read only where a bit is set.
        if (!m_plainColor)
            asBlock(node).forEachCell([&](int x, int y, Cell cell) { values[y * blockSide + x] = cell; });
        id = squareToStore(asBlock(node), values, {}, blockShift);
    } else {
        const Quad &parts = node->children;
        id = m_store.nodeOf({toStore(parts[0]), toStore(parts[1]), toStore(parts[2]), toStore(parts[3])},
                            node->level);
    }
    remember(id, node);
    return id;
}

void PatternBridge::drawSquare(Id id, Point corner, int level, BlockDraft &draft) const
{
    if (!id)
        return;
    if (level > leafLevel) {
        for (int i = 0; i < 4; ++i)
            drawSquare(m_store.node(id).children[i], corner + childOffset(level, i), level - 1, draft);
        return;
    }
    const Leaf &leaf = m_store.leaf(id);
    const Cell *next = m_store.valuesOf(leaf).data();
    for (int y = 0; y < leafSide; ++y) {
        const Row row = Row{leaf.rows[y]} << corner.x;
        if (m_plainColor)
            draft.set(corner.y + y, row, makeCell(*m_plainColor));
        else
            forEachBit(row, [&](int x) { draft.set(corner.y + y, Row{1} << x, *next++); });
    }
}

NodePtr PatternBridge::toPattern(Id id)
{
    if (!id)
        return nullptr;
    if (const auto known = m_nodes.find(id); known != m_nodes.end())
        return known->second;
    const Node &source = m_store.node(id);
    NodePtr node;
    if (source.level == blockShift) {
        BlockDraft draft;
        drawSquare(id, {}, blockShift, draft);
        node = draft.finish();
    } else {
        const Children &parts = source.children;
        node = makeNode({toPattern(parts[0]), toPattern(parts[1]), toPattern(parts[2]), toPattern(parts[3])});
    }
    remember(id, node);
    return node;
}

} // namespace rainbow::hashlife
