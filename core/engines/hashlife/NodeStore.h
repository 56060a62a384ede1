#pragma once

#include "core/engines/hashlife/InternTable.h"
#include "core/model/Cell.h"

#include <array>
#include <span>
#include <utility>
#include <vector>

// HashLife stores each distinct square once, so that what becomes of it is worked out once.
//
// A Leaf is 16×16 cells (level 4). A Node of level k is four squares of level k - 1, and remembers its
// result: its central half, some generations on. Both are found by content in hash tables, and
// named by 32-bit indices; 0 is the empty square of any level.
//
// In a world of one colour and two states a leaf is only a bitmap. Otherwise it also has the Cell of each
// set bit, and leaves that differ in colour are different leaves. That keeps colours exact, and still gains
// wherever they have settled into a cycle.

namespace rainbow::hashlife {

using Children = std::array<Id, 4>; ///< NW, NE, SW, SE.

inline constexpr int leafLevel = 4;
inline constexpr int leafSide = 1 << leafLevel;
using LeafRows = std::array<std::uint16_t, leafSide>;

struct Leaf {
    LeafRows rows;
    std::uint32_t firstValue;
    std::uint16_t valueCount;
    bool isUsed;
};

struct Node {
    Children children;
    Id result;
    std::uint8_t level;
    std::uint8_t resultTag; ///< Says how many generations on `result` is; 0 if there is none.
    bool isUsed;
};

/// References into the store last only until the next thing is added to it.
class NodeStore
{
public:
    Id leafOf(const LeafRows &rows, std::span<const Cell> values = {});
    Id nodeOf(const Children &children, int level) { return nodeOf(children, level, hashOf(children)); }
    /// Several at once, so that their cache misses overlap.
    template <std::size_t Count>
    void nodesOf(const std::array<Children, Count> &squares, int level, Id *ids)
    {
        std::array<Id, Count> hashes;
        for (std::size_t i = 0; i < Count; ++i) {
            hashes[i] = hashOf(squares[i]);
            m_nodes.prefetchSlot(hashes[i]);
        }
        for (const Id hash : hashes)
            m_nodes.prefetchEntry(hash);
        for (std::size_t i = 0; i < Count; ++i)
            ids[i] = nodeOf(squares[i], level, hashes[i]);
    }

    const Leaf &leaf(Id id) const { return m_leaves[id]; }
    std::span<const Cell> valuesOf(const Leaf &leaf) const
    {
        return {m_values.as<Cell>() + leaf.firstValue, leaf.valueCount};
    }
    Node &node(Id id) { return m_nodes[id]; }
    const Node &node(Id id) const { return m_nodes[id]; }

    std::size_t bytes() const { return m_nodes.bytes() + m_leaves.bytes() + 2 * m_valueCount * sizeof(Cell); }

    struct Root {
        Id id;
        int level;
    };
    /// Frees all that the roots do not lead to, by way of results too if `keepsResults`.
    void collect(std::span<const Root> roots, bool keepsResults);

    static bool same(const Children &a, const Children &b)
    {
        return ((a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2]) | (a[3] ^ b[3])) == 0;
    }
    static Id hashOf(const Children &children)
    {
        return (children[0] * 0x9e3779b97f4a7c15 + children[1] * 0xbf58476d1ce4e5b9 +
                children[2] * 0x94d049bb133111eb + children[3] * 0xd6e8feb86659fd93) >>
               32;
    }

private:
    Id nodeOf(const Children &children, int level, Id hash)
    {
        if (same(children, {}))
            return 0;
        const Id id = m_nodes.find(
            hash, [&](const Node &node) { return same(node.children, children) && node.level == level; });
        return id ? id : addNode(children, level, hash);
    }
    Id addNode(const Children &children, int level, Id hash);
    void mark(Root root, bool keepsResults);
    bool &isUsed(Root square)
    {
        return square.level == leafLevel ? m_leaves[square.id].isUsed : m_nodes[square.id].isUsed;
    }

    InternTable<Node> m_nodes;
    InternTable<Leaf> m_leaves;
    std::size_t m_valueCount = 0;
    PageBuffer m_values{1024 * sizeof(Cell)};
};

} // namespace rainbow::hashlife
