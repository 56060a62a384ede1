#pragma once

#include "core/base/Bits.h"
#include "core/model/Cell.h"
#include "core/model/Geometry.h"

#include <memory>
#include <vector>

// A Pattern is a quadtree of immutable, shared nodes over the whole universe. A node of level k is a square
// of side 2^k, a null pointer is an empty square, and the leaves are 64×64 Blocks. An edit rebuilds only
// the path to what changed, so snapshots for undo and history share the rest; and one node may stand in
// many places, so a macrocell file or a HashLife world of any population stays small.

namespace rainbow {

struct PatternNode;
using NodePtr = std::shared_ptr<const PatternNode>;
using Quad = std::array<NodePtr, 4>; ///< NW, NE, SW, SE.

inline constexpr int rootLevel = 63;
inline constexpr Point rootCorner{-maxCoord - 1, -maxCoord - 1};

struct PatternNode {
    Population population = 0;
    Population oddPopulation = 0; ///< Of the cells in odd states.
    Population blockCount = 1;    ///< With every repeat counted.
    Rect bounds;                  ///< From the node's top-left corner.
    Quad children;
    Cell typical = deadCell; ///< Every cell if `isUniform`; else the lowest state, in a blend of the colours.
    bool isUniform = true;
    bool hasOneColor = true; ///< That of `typical`, though the states may differ.
    std::uint8_t highestState = 1;
    int level = blockShift;
};

struct Block : PatternNode {
    Rows rows{};             ///< The cells that are not dead.
    std::vector<Cell> cells; ///< Their values in reading order; empty if `isUniform`.

    Cell at(int x, int y) const;

    /// Calls visit(x, y, cell) in reading order.
    template <class Visit>
    void forEachCell(Visit visit) const
    {
        const Cell *next = isUniform ? &typical : cells.data();
        const int stride = isUniform ? 0 : 1;
        for (int y = 0; y < blockSide; ++y) {
            forEachBit(rows[y], [&](int x) {
                visit(x, y, *next);
                next += stride;
            });
        }
    }
};

inline const Block &asBlock(const NodePtr &node)
{
    return static_cast<const Block &>(*node);
}

/// A block and the position of its top-left cell, a multiple of 64.
struct PlacedBlock {
    Point corner;
    NodePtr node;
};

constexpr Point blockCorner(Point p)
{
    return {p.x & ~Coord{blockSide - 1}, p.y & ~Coord{blockSide - 1}};
}

/// Where child `quadrant` of a node of `level` lies within it.
constexpr Point childOffset(int level, int quadrant)
{
    return {Coord{quadrant & 1} << (level - 1), Coord{quadrant >> 1} << (level - 1)};
}

/// Empty if no bit is set.
Rect boundsOf(const Rows &rows);

/// The part of `area` that lies in the block at `corner`.
Rows blockMask(Point corner, const Rect &area);

// Each of these gives null for an empty square.
NodePtr makeNode(Quad children);
NodePtr makeBlock(const Rows &rows, Cell value);
NodePtr makeBlock(const Rows &rows, std::vector<Cell> cells);

/// From valueAt(x, y), which is asked about the set bits in reading order.
template <class ValueAt>
NodePtr gatherBlock(const Rows &rows, ValueAt valueAt)
{
    std::vector<Cell> cells(countBits(rows));
    Cell *next = cells.data();
    for (int y = 0; y < blockSide; ++y)
        forEachBit(rows[y], [&](int x) { *next++ = valueAt(x, y); });
    return makeBlock(rows, std::move(cells));
}

/// A block being written, in any order.
class BlockDraft
{
public:
    /// Sets the cells of `columns` in row `y`; deadCell erases them.
    void set(int y, Row columns, Cell value)
    {
        if (value != m_value && value != deadCell)
            setDifferent(y, columns, value);
        m_rows[y] = value == deadCell ? m_rows[y] & ~columns : m_rows[y] | columns;
    }
    /// Draws the cells of `block`, moved by (dx, dy), as far as they fall inside.
    void draw(const NodePtr &block, int dx = 0, int dy = 0);
    NodePtr finish() const;
    bool isDense() const { return !m_dense.empty(); }
    Cell at(int x, int y) const
    {
        if (!((m_rows[y] >> x) & 1))
            return deadCell;
        return isDense() ? m_dense[y * blockSide + x] : m_value;
    }

private:
    void setDifferent(int y, Row columns, Cell value);

    Rows m_rows{};
    Cell m_value = deadCell;   ///< The only value so far, until there is a second.
    std::vector<Cell> m_dense; ///< From then on, a value for every position.
};

} // namespace rainbow
