#pragma once

#include "core/engines/hashlife/Course.h"
#include "core/engines/hashlife/Facts.h"

// HashLife stores each distinct square once, so that what becomes of it is worked out once.
//
// A Node of level k is four squares of level k - 1, down to the Leaves, and remembers its result: its central
// half, some generations on. Squares are found by content in hash tables, and named by 32-bit indices; 0 is
// the empty square of any level.
//
// A world can also be held as two Layers, whose union it is, so that streams which pass each other lie in
// different trees; Course.h says why. A Pair remembers the result of two such squares at one place.

namespace rainbow::hashlife {

using Layers = std::array<Id, 2>;

struct Node {
    Children children{};
    Id result = 0;
    Facts facts;

    bool isFree() const { return sameWords(children, {}); }
    Id hash() const { return hashOfWords(children); }
};

struct Pair {
    Layers layers{};
    Layers result{};
    Id united = 0; ///< Both layers as one, once that has been asked for.
    Facts facts;
    int level = 0;

    bool isFree() const { return !level; }
    Id hash() const { return hashOfWords(layers); }
};

struct Square {
    Id id = 0;
    int level = 0;
};

/// The five squares that straddle the four quarters of a square: north, west, middle, east and south.
inline std::array<Children, 5> squaresBetween(const Children &nw, const Children &ne, const Children &sw,
                                              const Children &se)
{
    return {{{nw[1], ne[0], nw[3], ne[2]},
             {nw[2], nw[3], sw[0], sw[1]},
             {nw[3], ne[2], sw[1], se[0]},
             {ne[2], ne[3], se[0], se[1]},
             {sw[1], se[0], sw[3], se[2]}}};
}

/// Functions that take a `thread` may be called by several at once, and may throw TableFull.
class NodeStore
{
public:
    NodeStore(std::unique_ptr<Leaves> leaves, ThreadTeam &team);

    Leaves &leaves() const { return *m_leaves; }
    /// That of the nodes whose children are leaves.
    int bottomLevel() const { return m_bottomLevel; }
    InternTable<Node> &nodes() { return m_nodes; }
    InternTable<Pair> &pairs() { return m_pairs; }
    const Children &childrenOf(Id id) const { return m_nodes[id].children; }

    void nodesOf(int thread, std::span<const Children> squares, int level, Id *ids) noexcept(false);
    Id nodeOf(int thread, const Children &children, int level) noexcept(false);
    void pairsOf(int thread, std::span<const Layers> squares, int level, Id *ids) noexcept(false);
    /// The central halves of up to batchSize squares of `level`.
    void middlesOf(int thread, std::span<const Children> squares, int level, Id *ids) noexcept(false);

    // These two are for BitLeaves of two states, under a rule that treats all generations alike.
    /// Above the bottom level, only while no other thread is at work.
    Id united(int thread, Layers layers, int level) noexcept(false);
    /// Calls poll() now and then, if it takes long.
    template <class Poll>
    const Course &courseOf(int thread, Square square, const Poll &poll) noexcept(false)
    {
        const std::optional<Id> known = m_nodes[square.id].facts.course();
        return m_courses[known ? *known : findCourse(thread, square, poll)];
    }

    std::size_t bytes() const;
    void makeRoom() noexcept(false);
    /// Runs `work` again, with more room, whenever a table is full. No other thread may be at work.
    template <class Work>
    auto withRoom(Work work) noexcept(false)
    {
        for (;;) {
            try {
                return work();
            } catch (const TableFull &) {
                makeRoom();
            }
        }
    }
    /// Frees all that the roots do not lead to, by way of results too if `keepsResults`.
    void collect(std::span<const Square> roots, bool keepsResults) noexcept(false);

private:
    BitLeaves &bitLeaves() const { return static_cast<BitLeaves &>(*m_leaves); }
    Id findCourse(int thread, Square square, const std::function<void()> &poll) noexcept(false);
    Id remember(int thread, Id id, const Course &course) noexcept(false);
    void mark(std::span<const Square> roots, bool keepsResults, Marks &nodes, Marks &leaves);

    InternTable<Node> m_nodes;
    InternTable<Pair> m_pairs;
    InternTable<Course> m_courses;
    std::unique_ptr<Leaves> m_leaves;
    ThreadTeam &m_team;
    int m_bottomLevel;
};

} // namespace rainbow::hashlife
