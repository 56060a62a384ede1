#pragma once

#include "core/model/Cell.h"

#include <array>
#include <cstdlib>
#include <memory>
#include <span>
#include <utility>
#include <vector>

// HashLife stores each distinct square once, so that what becomes of it is worked out once.
//
// A Leaf is 16×16 cells (level 4). A Node of level k is four squares of level k - 1, and remembers its
// result: its central half, some generations on. Both are found by content in chained hash tables, and
// named by 32-bit indices; 0 is the empty square of any level.
//
// In a world of one colour and two states a leaf is only a bitmap. Otherwise it also has the Cell of each
// set bit, and leaves that differ in colour are different leaves. That keeps colours exact, and still gains
// wherever they have settled into a cycle.

namespace rainbow::hashlife {

using Id = std::uint32_t;
using Children = std::array<Id, 4>; ///< NW, NE, SW, SE.

inline constexpr int leafLevel = 4;
inline constexpr int leafSide = 1 << leafLevel;
using LeafRows = std::array<std::uint16_t, leafSide>;

struct Leaf {
    LeafRows rows;
    std::uint32_t firstValue;
    Id next;
    std::uint16_t valueCount;
    bool isUsed;
};

struct Node {
    Children children;
    Id result;
    Id next;
    std::uint8_t level;
    std::uint8_t resultTag; ///< Says how many generations on `result` is; 0 if there is none.
    bool isUsed;
};

/// Entries chained in a hash table. It grows by realloc(), which moves pages and does not copy them.
template <class Entry>
class ChainedTable
{
public:
    ChainedTable() { allocate(); }

    Entry &operator[](Id id) { return m_entries.get()[id]; }
    const Entry &operator[](Id id) const { return m_entries.get()[id]; }
    Id end() const { return m_end; }
    Id &bucket(std::uint64_t hash) { return m_buckets[(hash >> 32) & (m_buckets.size() - 1)]; }
    std::size_t bytes() const { return m_count * (sizeof(Entry) + 2 * sizeof(Id)); }

    template <class HashOf>
    Id insert(const Entry &entry, std::uint64_t hash, HashOf hashOf)
    {
        const Id id = m_free ? std::exchange(m_free, (*this)[m_free].next) : allocate();
        (*this)[id] = entry;
        (*this)[id].next = std::exchange(bucket(hash), id);
        if (++m_count > m_buckets.size()) {
            m_buckets.resize(2 * m_buckets.size());
            rechain(hashOf);
        }
        return id;
    }

    /// Frees every entry that is not marked as used.
    template <class HashOf>
    void rechain(HashOf hashOf)
    {
        std::fill(m_buckets.begin(), m_buckets.end(), 0);
        m_free = 0;
        m_count = 0;
        for (Id id = m_end - 1; id > 0; --id) {
            Entry &entry = (*this)[id];
            entry.next = std::exchange(entry.isUsed ? bucket(hashOf(entry)) : m_free, id);
            m_count += entry.isUsed ? 1 : 0;
        }
    }

private:
    Id allocate()
    {
        if (m_end == m_capacity) {
            const std::size_t capacity = m_capacity + m_capacity / 2 + 1024;
            void *grown = capacity >> 32 ? nullptr : std::realloc(m_entries.get(), capacity * sizeof(Entry));
            if (!grown)
                throw std::bad_alloc();
            static_cast<void>(m_entries.release());
            m_entries.reset(static_cast<Entry *>(grown));
            m_capacity = capacity;
        }
        (*this)[m_end] = {};
        return m_end++;
    }

    std::unique_ptr<Entry, void (*)(void *)> m_entries{nullptr, std::free};
    std::vector<Id> m_buckets = std::vector<Id>(1024);
    std::size_t m_capacity = 0;
    std::size_t m_count = 0;
    Id m_end = 0;
    Id m_free = 0;
};

/// References into the store last only until the next thing is added to it.
class NodeStore
{
public:
    Id leafOf(const LeafRows &rows, std::span<const Cell> values = {});
    Id nodeOf(const Children &children, int level)
    {
        if ((children[0] | children[1] | children[2] | children[3]) == 0)
            return 0;
        const std::uint64_t hash = hashOf(children);
        for (Id id = m_nodes.bucket(hash); id; id = m_nodes[id].next) {
            if (same(m_nodes[id].children, children) && m_nodes[id].level == level)
                return id;
        }
        return addNode(children, level, hash);
    }
    void prefetch(const Children &children) { __builtin_prefetch(&m_nodes.bucket(hashOf(children))); }

    const Leaf &leaf(Id id) const { return m_leaves[id]; }
    std::span<const Cell> valuesOf(const Leaf &leaf) const
    {
        return {m_values.data() + leaf.firstValue, leaf.valueCount};
    }
    Node &node(Id id) { return m_nodes[id]; }
    const Node &node(Id id) const { return m_nodes[id]; }

    std::size_t bytes() const
    {
        return m_nodes.bytes() + m_leaves.bytes() + 2 * m_values.size() * sizeof(Cell);
    }

    struct Root {
        Id id;
        int level;
    };
    /// Frees all that the roots do not lead to, by way of results too if `keepsResults`.
    void collect(std::span<const Root> roots, bool keepsResults);

private:
    static bool same(const Children &a, const Children &b)
    {
        return ((a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2]) | (a[3] ^ b[3])) == 0;
    }
    static std::uint64_t hashOf(const Children &children)
    {
        return children[0] * 0x9e3779b97f4a7c15 + children[1] * 0xbf58476d1ce4e5b9 +
               children[2] * 0x94d049bb133111eb + children[3] * 0xd6e8feb86659fd93;
    }
    Id addNode(const Children &children, int level, std::uint64_t hash);
    void mark(Root root, bool keepsResults);
    bool &isUsed(Root square)
    {
        return square.level == leafLevel ? m_leaves[square.id].isUsed : m_nodes[square.id].isUsed;
    }

    ChainedTable<Node> m_nodes;
    ChainedTable<Leaf> m_leaves;
    std::vector<Cell> m_values;
};

} // namespace rainbow::hashlife
