#include "core/model/Pattern.h"

#include "core/base/Result.h"
#include "core/model/ValueText.h"
#include "core/model/pattern/PatternBuilder.h"

#include <set>
#include <span>
#include <unordered_set>

namespace rainbow {
namespace {

/// Sorts the blocks of a square into its four quadrants.
std::array<std::span<PlacedBlock>, 4> quartered(std::span<PlacedBlock> blocks, int level, Point corner)
{
    const Point middle = corner + childOffset(level, 3);
    const auto isNorth = [&](const PlacedBlock &block) { return block.corner.y < middle.y; };
    const auto isWest = [&](const PlacedBlock &block) { return block.corner.x < middle.x; };
    const auto south = std::partition(blocks.begin(), blocks.end(), isNorth);
    const auto northEast = std::partition(blocks.begin(), south, isWest);
    const auto southEast = std::partition(south, blocks.end(), isWest);
    return {{{blocks.begin(), northEast}, {northEast, south}, {south, southEast}, {southEast, blocks.end()}}};
}

NodePtr assemble(std::span<PlacedBlock> blocks, int level, Point corner)
{
    if (blocks.empty())
        return nullptr;
    if (level == blockShift)
        return std::move(blocks.front().node);
    const auto quarters = quartered(blocks, level, corner);
    Quad children;
    for (int i = 0; i < 4; ++i)
        children[i] = assemble(quarters[i], level - 1, corner + childOffset(level, i));
    return makeNode(std::move(children));
}

std::size_t countBranches(std::span<PlacedBlock> blocks, int level, Point corner)
{
    if (blocks.size() <= 1)
        return blocks.size() * (level - blockShift);
    const auto quarters = quartered(blocks, level, corner);
    std::size_t count = 1;
    for (int i = 0; i < 4; ++i)
        count += countBranches(quarters[i], level - 1, corner + childOffset(level, i));
    return count;
}

void collectBlocks(const NodePtr &node, Point corner, std::vector<PlacedBlock> &blocks)
{
    if (!node)
        return;
    if (node->level == blockShift) {
        blocks.push_back({corner, node});
        return;
    }
    for (int i = 0; i < 4; ++i)
        collectBlocks(node->children[i], corner + childOffset(node->level, i), blocks);
}

/// Calls visit(index of the block, y within it) for every row of every block, in reading order.
template <class Visit>
void forEachBlockRow(const std::vector<PlacedBlock> &blocks, Visit visit)
{
    for (std::size_t first = 0, last = 0; first < blocks.size(); first = last) {
        while (last < blocks.size() && blocks[last].corner.y == blocks[first].corner.y)
            ++last;
        for (int y = 0; y < blockSide; ++y) {
            for (std::size_t i = first; i < last; ++i)
                visit(i, y);
        }
    }
}

using NodePairs = std::set<std::pair<const void *, const void *>>;

bool sameNodes(const NodePtr &a, const NodePtr &b, NodePairs &known)
{
    if (a == b)
        return true;
    if (!a || !b || a->population != b->population || a->bounds != b->bounds || a->typical != b->typical)
        return false;
    if (a->level == blockShift)
        return asBlock(a).rows == asBlock(b).rows && asBlock(a).cells == asBlock(b).cells;
    if (!known.emplace(a.get(), b.get()).second)
        return true;
    return std::ranges::equal(a->children, b->children,
                              [&](const NodePtr &x, const NodePtr &y) { return sameNodes(x, y, known); });
}

using NodeSet = std::unordered_set<const void *>;

std::size_t unsharedBytes(const NodePtr &node, const NodePtr &other, NodeSet &seen)
{
    if (!node || node == other || !seen.insert(node.get()).second)
        return 0;
    if (node->level == blockShift)
        return sizeof(Block) + asBlock(node).cells.size() * sizeof(Cell);
    std::size_t bytes = sizeof(PatternNode);
    for (int i = 0; i < 4; ++i)
        bytes += unsharedBytes(node->children[i], other ? other->children[i] : nullptr, seen);
    return bytes;
}

} // namespace

void throwTooLarge()
{
    throw Failure(
        ErrorKind::Limit,
        Tr::tr("the pattern is too large for this: the limit is %1 cells, in at most %2 squares of 64×64")
            .arg(grouped(Pattern::maxCells), grouped(Pattern::maxBlocks)));
}

std::size_t branchesAbove(std::span<PlacedBlock> blocks)
{
    return countBranches(blocks, rootLevel, rootCorner);
}

Pattern Pattern::fromCells(const std::vector<PlacedCell> &cells)
{
    PatternBuilder builder;
    for (const PlacedCell &placed : cells)
        builder.set(placed.position, placed.cell);
    return builder.finish();
}

Pattern Pattern::fromBlocks(std::vector<PlacedBlock> blocks)
{
    std::erase_if(blocks, [](const PlacedBlock &block) { return !block.node; });
    return Pattern(assemble(blocks, rootLevel, rootCorner));
}

std::vector<PlacedCell> Pattern::toCells() const
{
    std::vector<PlacedCell> cells;
    forEachRun([&](Point start, int length, Cell cell) {
        for (int i = 0; i < length; ++i)
            cells.push_back({{start.x + i, start.y}, cell});
    });
    return cells;
}

Cell Pattern::at(Point position) const
{
    const Block *block = blockAt(position);
    return block ? block->at(position.x & (blockSide - 1), position.y & (blockSide - 1)) : deadCell;
}

const Block *Pattern::blockAt(Point position) const
{
    if (!Rect::everything().contains(position))
        return nullptr;
    const Point p = position - rootCorner;
    const NodePtr *node = &m_root;
    for (int bit = rootLevel - 1; *node && bit >= blockShift; --bit)
        node = &(*node)->children[((p.y >> bit) & 1) * 2 + ((p.x >> bit) & 1)];
    return *node ? &asBlock(*node) : nullptr;
}

bool operator==(const Pattern &a, const Pattern &b)
{
    NodePairs known;
    return sameNodes(a.m_root, b.m_root, known);
}

std::optional<Color> Pattern::uniformColor() const
{
    if (!m_root)
        return white;
    return m_root->hasOneColor ? std::optional(colorOf(m_root->typical)) : std::nullopt;
}

bool Pattern::fitsFlatFormats() const
{
    if (!isExpandable())
        return false;
    std::vector<PlacedBlock> all = blocks();
    return branchesAbove(all) <= maxBranches;
}

void Pattern::requireExpandable() const
{
    if (!isExpandable())
        throwTooLarge();
}

std::vector<PlacedBlock> Pattern::blocks() const
{
    requireExpandable();
    std::vector<PlacedBlock> found;
    found.reserve(static_cast<std::size_t>(blockCount()));
    collectBlocks(m_root, rootCorner, found);
    std::sort(found.begin(), found.end(),
              [](const PlacedBlock &a, const PlacedBlock &b) { return a.corner < b.corner; });
    return found;
}

void Pattern::forEachRun(const std::function<void(Point, int, Cell)> &visit) const
{
    const std::vector<PlacedBlock> all = blocks();
    std::vector<int> cursors(all.size());
    forEachBlockRow(all, [&](std::size_t index, int y) {
        const Block &block = asBlock(all[index].node);
        for (Row row = block.rows[y]; row;) {
            const int x = std::countr_zero(row);
            int length = std::countr_one(row >> x);
            Cell cell = block.typical;
            if (!block.isUniform) {
                const Cell *first = &block.cells[cursors[index]];
                cell = *first;
                length = std::find_if(first, first + length, [&](Cell next) { return next != cell; }) - first;
                cursors[index] += length;
            }
            visit(all[index].corner + Point{x, y}, length, cell);
            row &= ~bitRange(x, length);
        }
    });
}

Pattern Pattern::repainted(const std::function<Cell(Point, Cell)> &change) const
{
    std::vector<PlacedBlock> all = blocks();
    std::vector<std::vector<Cell>> painted(all.size());
    forEachBlockRow(all, [&](std::size_t index, int y) {
        const Block &block = asBlock(all[index].node);
        std::vector<Cell> &cells = painted[index];
        cells.reserve(static_cast<std::size_t>(block.population));
        forEachBit(block.rows[y], [&](int x) {
            cells.push_back(change(all[index].corner + Point{x, y},
                                   block.isUniform ? block.typical : block.cells[cells.size()]));
        });
        if (y == blockSide - 1)
            all[index].node = makeBlock(block.rows, std::move(cells));
    });
    return fromBlocks(std::move(all));
}

std::size_t Pattern::bytesBeyond(const Pattern &other) const
{
    NodeSet seen;
    return unsharedBytes(m_root, other.m_root, seen);
}

} // namespace rainbow
