#include "core/engines/hashlife/NodeStore.h"

#include <algorithm>
#include <bit>

namespace rainbow::hashlife {
namespace {

Id hashOfLeaf(const LeafRows &rows, std::span<const Cell> values)
{
    std::uint64_t hash = 0;
    const auto add = [&](std::uint64_t word) {
        hash = (std::rotl(hash, 29) ^ word ^ word >> 32) * 0x9e3779b97f4a7c15;
    };
    for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, 4>>(rows))
        add(word);
    for (const Cell value : values)
        add(value);
    return hash >> 32;
}

} // namespace

Id NodeStore::leafOf(const LeafRows &rows, std::span<const Cell> values)
{
    using Words = std::array<std::uint64_t, 4>;
    const auto same = [wanted = std::bit_cast<Words>(rows)](const LeafRows &other) {
        const auto words = std::bit_cast<Words>(other);
        return ((wanted[0] ^ words[0]) | (wanted[1] ^ words[1]) | (wanted[2] ^ words[2]) |
                (wanted[3] ^ words[3])) == 0;
    };
    if (same({}))
        return 0;
    const Id hash = hashOfLeaf(rows, values);
    const auto matches = [&](const Leaf &leaf) {
        return same(leaf.rows) && std::ranges::equal(valuesOf(leaf), values);
    };
    if (const Id id = m_leaves.find(hash, matches))
        return id;
    if ((m_valueCount + values.size()) >> 32)
        throw std::bad_alloc();
    if ((m_valueCount + values.size()) * sizeof(Cell) > m_values.size())
        m_values.growTo(2 * m_values.size());
    const Leaf leaf{rows, static_cast<std::uint32_t>(m_valueCount), static_cast<std::uint16_t>(values.size()),
                    true};
    std::ranges::copy(values, m_values.as<Cell>() + m_valueCount);
    m_valueCount += values.size();
    return m_leaves.insert(leaf, hash,
                           [this](const Leaf &entry) { return hashOfLeaf(entry.rows, valuesOf(entry)); });
}

Id NodeStore::addNode(const Children &children, int level, Id hash)
{
    return m_nodes.insert({children, 0, static_cast<std::uint8_t>(level), 0, true}, hash,
                          [](const Node &entry) { return hashOf(entry.children); });
}

void NodeStore::mark(Root root, bool keepsResults)
{
    if (!root.id || isUsed(root))
        return;
    isUsed(root) = true;
    if (root.level == leafLevel)
        return;
    const Node &node = m_nodes[root.id];
    for (const Id child : node.children)
        mark({child, root.level - 1}, keepsResults);
    if (keepsResults && node.resultTag)
        mark({node.result, root.level - 1}, keepsResults);
}

void NodeStore::collect(std::span<const Root> roots, bool keepsResults)
{
    for (Id id = 1; id < m_nodes.end(); ++id)
        m_nodes[id].isUsed = false;
    for (Id id = 1; id < m_leaves.end(); ++id)
        m_leaves[id].isUsed = false;
    for (const Root root : roots)
        mark(root, keepsResults);

    for (Id id = 1; id < m_nodes.end(); ++id) {
        Node &node = m_nodes[id];
        if (node.isUsed && node.resultTag && node.result && !isUsed({node.result, node.level - 1}))
            node.resultTag = 0;
    }
    PageBuffer kept(m_values.size());
    m_valueCount = 0;
    for (Id id = 1; id < m_leaves.end(); ++id) {
        Leaf &leaf = m_leaves[id];
        const std::span<const Cell> values = leaf.isUsed ? valuesOf(leaf) : std::span<const Cell>();
        leaf.firstValue = static_cast<std::uint32_t>(m_valueCount);
        std::ranges::copy(values, kept.as<Cell>() + m_valueCount);
        m_valueCount += values.size();
    }
    m_values = std::move(kept);
    m_nodes.reindex([](const Node &entry) { return hashOf(entry.children); });
    m_leaves.reindex([this](const Leaf &entry) { return hashOfLeaf(entry.rows, valuesOf(entry)); });
}

} // namespace rainbow::hashlife
