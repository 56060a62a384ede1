#include "core/engines/hashlife/PatternBridge.h"

namespace rainbow::hashlife {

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
    m_nodes.insert(id, node);
    m_ids.insert(node.get(), {id, node});
    m_bytes += node->level == blockShift ? sizeof(Block) + asBlock(node).cells.size() * sizeof(Cell)
                                         : sizeof(PatternNode);
}

Id PatternBridge::blockToStore(const Block &block)
{
    BlockLeaves grid;
    m_store.leaves().cut(block, grid.data());
    for (int level = m_store.bottomLevel(); level <= blockShift; ++level) {
        const std::size_t across = blockSide >> level;
        std::array<Children, std::tuple_size_v<BlockLeaves> / 4> squares;
        for (std::size_t i = 0; i < across * across; ++i) {
            const Id *corner = &grid[i / across * 4 * across + i % across * 2];
            squares[i] = {corner[0], corner[1], corner[2 * across], corner[2 * across + 1]};
        }
        m_store.nodesOf(0, std::span(squares).first(across * across), level, grid.data());
    }
    return grid[0];
}

Id PatternBridge::toStore(const NodePtr &node)
{
    if (!node)
        return 0;
    if (const auto known = m_ids.constFind(node.get()); known != m_ids.cend())
        return known->first;
    const Quad &parts = node->children;
    const Id id =
        node->level == blockShift
            ? blockToStore(asBlock(node))
            : m_store.nodeOf(0, {toStore(parts[0]), toStore(parts[1]), toStore(parts[2]), toStore(parts[3])},
                             node->level);
    remember(id, node);
    return id;
}

NodePtr PatternBridge::blockToPattern(Id id) const
{
    BlockLeaves grid{id};
    for (int level = blockShift; level >= m_store.bottomLevel(); --level) {
        const std::size_t across = blockSide >> level;
        // From the end, so that nothing is written over before it is read.
        for (std::size_t i = across * across; i-- > 0;) {
            const Children &parts = m_store.childrenOf(grid[i]);
            Id *corner = &grid[i / across * 4 * across + i % across * 2];
            std::copy_n(parts.begin(), 2, corner);
            std::copy_n(parts.begin() + 2, 2, corner + 2 * across);
        }
    }
    return m_store.leaves().join(grid.data());
}

NodePtr PatternBridge::toPattern(Id id, int level)
{
    if (!id)
        return nullptr;
    if (const auto known = m_nodes.constFind(id); known != m_nodes.cend())
        return *known;
    const auto part = [&](int i) { return toPattern(m_store.childrenOf(id)[i], level - 1); };
    NodePtr node = level == blockShift ? blockToPattern(id) : makeNode({part(0), part(1), part(2), part(3)});
    remember(id, node);
    return node;
}

} // namespace rainbow::hashlife
