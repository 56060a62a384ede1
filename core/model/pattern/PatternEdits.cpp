#include "core/model/pattern/PatternEdits.h"

#include "core/base/Result.h"

#include <QHash>
#include <map>
#include <unordered_map>

namespace rainbow {
namespace {

/// Counts the nodes that an edit visits, so that one which would swell a small tree into a vast one stops
/// within a second or so. A tree that is large already may be worked through several times.
class Effort
{
public:
    explicit Effort(const Pattern &input) : m_input(input) {}

    void spend()
    {
        if (++m_spent == Pattern::maxBlocks)
            m_allowed += 8 * m_input.bytesBeyond({}) / sizeof(PatternNode);
        if (m_spent > m_allowed)
            throwTooLarge();
    }

private:
    const Pattern &m_input;
    std::size_t m_spent = 0;
    std::size_t m_allowed = Pattern::maxBlocks;
};

template <class MakeChild>
NodePtr branch(MakeChild makeChild)
{
    return makeNode({makeChild(0), makeChild(1), makeChild(2), makeChild(3)});
}

NodePtr masked(const NodePtr &block, const Rows &mask, bool keepInside)
{
    BlockDraft draft;
    draft.draw(block);
    for (int y = 0; y < blockSide; ++y)
        draft.set(y, keepInside ? ~mask[y] : mask[y], deadCell);
    return draft.finish();
}

NodePtr clip(const NodePtr &node, Point corner, const Rect &area, bool keepInside, Effort &effort)
{
    if (!node)
        return nullptr;
    const Rect bounds = node->bounds.translated(corner);
    if (area.contains(bounds) || !area.intersects(bounds))
        return area.contains(bounds) == keepInside ? node : nullptr;
    effort.spend();
    if (node->level == blockShift)
        return masked(node, blockMask(corner, area), keepInside);
    return branch([&](int i) {
        return clip(node->children[i], corner + childOffset(node->level, i), area, keepInside, effort);
    });
}

using MergeBlocks = NodePtr (*)(const NodePtr &, const NodePtr &);

NodePtr merge(const NodePtr &bottom, const NodePtr &top, bool addsCells, MergeBlocks mergeBlocks,
              Effort &effort)
{
    if (!top || !bottom)
        return top && addsCells ? top : bottom;
    effort.spend();
    if (top->level == blockShift)
        return mergeBlocks(bottom, top);
    return branch(
        [&](int i) { return merge(bottom->children[i], top->children[i], addsCells, mergeBlocks, effort); });
}

Pattern merged(const Pattern &bottom, const Pattern &top, bool addsCells, MergeBlocks mergeBlocks)
{
    Effort effort(top);
    return Pattern(merge(bottom.root(), top.root(), addsCells, mergeBlocks, effort));
}

NodePtr overlaidBlock(const NodePtr &below, const NodePtr &above)
{
    Rows rows{};
    std::ranges::transform(asBlock(below).rows, asBlock(above).rows, rows.begin(), std::bit_or());
    if (rows == asBlock(above).rows)
        return above;
    if (below->isUniform && above->isUniform && below->typical == above->typical)
        return rows == asBlock(below).rows ? below : makeBlock(rows, below->typical);
    std::array<Cell, blockArea> dense; // Only the positions written here are read.
    for (const Block *block : {&asBlock(below), &asBlock(above)})
        block->forEachCell([&dense](int x, int y, Cell cell) { dense[y * blockSide + x] = cell; });
    return gatherBlock(rows, [&dense](int x, int y) { return dense[y * blockSide + x]; });
}

/// Cuts a node's worth of cells out of a square of four nodes, at one offset for the whole tree.
class Shifter
{
public:
    Shifter(const Pattern &pattern, std::uint64_t x, std::uint64_t y) : m_x(x), m_y(y), m_effort(pattern) {}

    NodePtr cut(Quad square, int level)
    {
        const std::uint64_t mask = (std::uint64_t{1} << level) - 1;
        if (((m_x | m_y) & mask) == 0)
            return square[0];
        // A neighbour that gives no cell would only make equal cuts look different.
        for (int i = 0; i < 4; ++i) {
            if (square[i] && !givesCells(square[i]->bounds, i, static_cast<Coord>(m_x & mask),
                                         static_cast<Coord>(m_y & mask)))
                square[i] = nullptr;
        }
        if (square == Quad{})
            return nullptr;
        const Key key{{square[0].get(), square[1].get()}, {square[2].get(), square[3].get()}};
        if (const auto known = m_known.constFind(key); known != m_known.cend())
            return *known;
        m_effort.spend();
        NodePtr node = level == blockShift ? cutBlock(square) : cutBranch(square, level);
        m_known.insert(key, node);
        return node;
    }

private:
    using Half = std::pair<const PatternNode *, const PatternNode *>;
    using Key = std::pair<Half, Half>;

    /// The cut starts at (x, y) in quadrant 0, and ends just before the same place in quadrant 3.
    static bool givesCells(const Rect &bounds, int quadrant, Coord x, Coord y)
    {
        const bool across = quadrant & 1 ? bounds.x < x : bounds.right() >= x;
        const bool down = quadrant & 2 ? bounds.y < y : bounds.bottom() >= y;
        return across && down;
    }

    NodePtr cutBlock(const Quad &square) const
    {
        BlockDraft draft;
        for (int i = 0; i < 4; ++i)
            draft.draw(square[i], (i & 1) * blockSide - static_cast<int>(m_x % blockSide),
                       (i >> 1) * blockSide - static_cast<int>(m_y % blockSide));
        return draft.finish();
    }

    NodePtr cutBranch(const Quad &square, int level)
    {
        const auto part = [&](int x, int y) {
            const NodePtr &parent = square[y / 2 * 2 + x / 2];
            return parent ? parent->children[y % 2 * 2 + x % 2] : nullptr;
        };
        return branch([&](int i) {
            const int x = (i & 1) + ((m_x >> (level - 1)) & 1);
            const int y = (i >> 1) + ((m_y >> (level - 1)) & 1);
            return cut({part(x, y), part(x + 1, y), part(x, y + 1), part(x + 1, y + 1)}, level - 1);
        });
    }

    std::uint64_t m_x;
    std::uint64_t m_y;
    QHash<Key, NodePtr> m_known;
    Effort m_effort;
};

/// Rebuilds each distinct node once: blocks by `changeBlock`, branches with their children in `order`.
Pattern rebuilt(const Pattern &pattern, std::array<int, 4> order,
                const std::function<NodePtr(const Block &)> &changeBlock)
{
    std::unordered_map<const PatternNode *, NodePtr> known;
    const std::function<NodePtr(const NodePtr &)> rebuild = [&](const NodePtr &node) -> NodePtr {
        if (!node)
            return nullptr;
        if (const auto found = known.find(node.get()); found != known.end())
            return found->second;
        NodePtr result = node->level == blockShift
                             ? changeBlock(asBlock(node))
                             : branch([&](int i) { return rebuild(node->children[order[i]]); });
        return known[node.get()] = std::move(result);
    };
    return Pattern(rebuild(pattern.root()));
}

/// Where a cell of a square of side `last` + 1 goes.
Point turnedPoint(Point p, Coord last, Turn turn)
{
    switch (turn) {
    case Turn::Clockwise:
        return {last - p.y, p.x};
    case Turn::Anticlockwise:
        return {p.y, last - p.x};
    case Turn::HalfTurn:
        return {last - p.x, last - p.y};
    case Turn::FlipLeftRight:
        return {last - p.x, p.y};
    case Turn::FlipTopBottom:
        return {p.x, last - p.y};
    case Turn::Transpose:
        break;
    }
    return {p.y, p.x};
}

} // namespace

Pattern cropped(const Pattern &pattern, const Rect &area)
{
    Effort effort(pattern);
    return Pattern(clip(pattern.root(), rootCorner, area, true, effort));
}

Pattern erased(const Pattern &pattern, const Rect &area)
{
    Effort effort(pattern);
    return Pattern(clip(pattern.root(), rootCorner, area, false, effort));
}

Pattern overlaid(const Pattern &bottom, const Pattern &top)
{
    return merged(bottom, top, true, overlaidBlock);
}

Pattern without(const Pattern &pattern, const Pattern &mask)
{
    return merged(pattern, mask, false, [](const NodePtr &below, const NodePtr &above) {
        return masked(below, asBlock(above).rows, false);
    });
}

Pattern within(const Pattern &pattern, const Pattern &mask)
{
    return without(pattern, without(pattern, mask));
}

Pattern tinted(const Pattern &pattern, const Pattern &brush)
{
    return merged(pattern, brush, false, [](const NodePtr &below, const NodePtr &above) {
        std::array<Cell, blockArea> paint{};
        asBlock(above).forEachCell([&](int x, int y, Cell cell) { paint[y * blockSide + x] = cell; });
        std::vector<Cell> cells;
        asBlock(below).forEachCell([&](int x, int y, Cell cell) {
            const Cell wet = paint[y * blockSide + x];
            cells.push_back(wet ? makeCell(colorOf(wet), stateOf(cell)) : cell);
        });
        return makeBlock(asBlock(below).rows, std::move(cells));
    });
}

Pattern translated(const Pattern &pattern, Point by)
{
    if (pattern.isEmpty())
        return pattern;
    const Rect box = pattern.bounds();
    if (!isCoord(Wide{box.x} + by.x) || !isCoord(Wide{box.right()} + by.x) || !isCoord(Wide{box.y} + by.y) ||
        !isCoord(Wide{box.bottom()} + by.y))
        throw Failure(ErrorKind::Limit, Tr::tr("a coordinate is too large: the limit is 2^62"));
    return shifted(pattern, by);
}

Pattern shifted(const Pattern &pattern, Point by)
{
    // Nothing crosses the universe's edge, so it may as well be tiled.
    const NodePtr &root = pattern.root();
    return Pattern(
        Shifter(pattern, 0 - static_cast<std::uint64_t>(by.x), 0 - static_cast<std::uint64_t>(by.y))
            .cut({root, root, root, root}, rootLevel));
}

Pattern movedTo(const Pattern &pattern, Point corner)
{
    return translated(pattern, corner - pattern.bounds().topLeft());
}

Pattern mapped(const Pattern &pattern, const std::function<Cell(Cell)> &change)
{
    return rebuilt(pattern, {0, 1, 2, 3}, [&](const Block &block) {
        if (block.isUniform)
            return change(block.typical) ? makeBlock(block.rows, change(block.typical)) : nullptr;
        BlockDraft draft;
        block.forEachCell([&](int x, int y, Cell cell) { draft.set(y, Row{1} << x, change(cell)); });
        return draft.finish();
    });
}

Pattern recolored(const Pattern &pattern, Color color)
{
    if (pattern.uniformColor() == color)
        return pattern;
    return mapped(pattern, [color](Cell cell) { return makeCell(color, stateOf(cell)); });
}

Rect turnedFrame(const Rect &frame, Turn turn)
{
    if (turn != Turn::Clockwise && turn != Turn::Anticlockwise && turn != Turn::Transpose)
        return frame;
    // Division towards zero makes a second turn come back to the same place.
    const Coord slack = (frame.width - frame.height) / 2;
    return {frame.x + slack, frame.y - slack, frame.height, frame.width};
}

Pattern turned(const Pattern &pattern, const Rect &frame, Turn turn)
{
    std::array<int, 4> order{};
    for (int i = 0; i < 4; ++i) {
        const Point to = turnedPoint({i & 1, i >> 1}, 1, turn);
        order[to.y * 2 + to.x] = i;
    }
    // The tree turns about the universe's centre, between cells -1 and 0; then the frame is moved home.
    const Pattern aboutCenter = rebuilt(translated(pattern, -frame.center()), order, [&](const Block &block) {
        BlockDraft draft;
        block.forEachCell([&](int x, int y, Cell cell) {
            const Point to = turnedPoint({x, y}, blockSide - 1, turn);
            draft.set(to.y, Row{1} << to.x, cell);
        });
        return draft.finish();
    });
    const Rect centered = frame.translated(-frame.center());
    const Rect landed = Rect::spanning(turnedPoint(centered.topLeft(), -1, turn),
                                       turnedPoint(centered.bottomRight(), -1, turn));
    return translated(aboutCenter, turnedFrame(frame, turn).topLeft() - landed.topLeft());
}

} // namespace rainbow
