#pragma once

#include "core/model/pattern/PatternNode.h"

#include <functional>
#include <optional>
#include <span>

namespace rainbow {

struct PlacedCell {
    Point position;
    Cell cell = plainCell;
    friend bool operator==(const PlacedCell &, const PlacedCell &) = default;
};

/// Cells at their positions. A Pattern is immutable, cheap to copy and safe to share between threads.
/// Whatever must visit cells one by one throws Failure, before it starts, if there are too many.
class Pattern
{
public:
    Pattern() = default;
    /// Where a position occurs twice, the later cell stays.
    static Pattern fromCells(const std::vector<PlacedCell> &cells);
    /// In reading order.
    std::vector<PlacedCell> toCells() const noexcept(false);

    bool isEmpty() const { return !m_root; }
    /// The number of cells that are not dead.
    Population population() const { return m_root ? m_root->population : 0; }
    Rect bounds() const { return m_root ? m_root->bounds.translated(rootCorner) : Rect{}; }
    Cell at(Point position) const;

    friend bool operator==(const Pattern &a, const Pattern &b);

    static constexpr std::size_t maxBlocks = 500'000;
    static constexpr std::size_t maxBranches = 4 * maxBlocks;
    static constexpr std::uint64_t maxCells = 200'000'000;

    explicit Pattern(NodePtr root) : m_root(std::move(root)) {}
    static Pattern fromBlocks(std::vector<PlacedBlock> blocks);
    const NodePtr &root() const { return m_root; }
    /// Null if the square of 64×64 there is empty.
    const Block *blockAt(Point position) const;

    /// The colour that every cell has, if they are alike; white if there are none.
    std::optional<Color> uniformColor() const;
    bool isColorless() const { return uniformColor() == white; }
    int highestState() const { return m_root ? m_root->highestState : 0; }
    Population oddPopulation() const { return m_root ? m_root->oddPopulation : 0; }
    Population blockCount() const { return m_root ? m_root->blockCount : 0; }
    /// Whether it is small enough to visit cell by cell.
    bool isExpandable() const { return blockCount() <= maxBlocks && population() <= maxCells; }
    /// Whether a PatternBuilder, and so the reader of any format but macrocell, can make it again.
    bool fitsFlatFormats() const;
    void requireExpandable() const noexcept(false);
    /// In reading order.
    std::vector<PlacedBlock> blocks() const noexcept(false);
    /// Calls visit(start, length, cell) for each stretch of equal cells, in reading order. A stretch ends at
    /// a block's edge.
    void forEachRun(const std::function<void(Point, int, Cell)> &visit) const noexcept(false);
    /// With each cell replaced by change(position, cell), which is called in reading order.
    Pattern repainted(const std::function<Cell(Point, Cell)> &change) const noexcept(false);
    /// About the memory that this holds and `other` does not.
    std::size_t bytesBeyond(const Pattern &other) const;

private:
    NodePtr m_root;
};

/// How many nodes a tree of these blocks, which it reorders, needs above them. Blocks that lie far apart each
/// need a chain of their own.
std::size_t branchesAbove(std::span<PlacedBlock> blocks);

/// Throws the Failure that says a pattern is too large for what was asked.
[[noreturn]] void throwTooLarge();

} // namespace rainbow
