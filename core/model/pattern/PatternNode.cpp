#include "core/model/pattern/PatternNode.h"

#include "core/model/Inheritance.h"

namespace rainbow {
namespace {

std::shared_ptr<Block> measuredBlock(const Rows &rows)
{
    const Rect bounds = boundsOf(rows);
    if (bounds.isEmpty())
        return nullptr;
    auto block = std::make_shared<Block>();
    block->rows = rows;
    block->population = countBits(rows);
    block->bounds = bounds;
    return block;
}

} // namespace

Cell Block::at(int x, int y) const
{
    if (!((rows[y] >> x) & 1))
        return deadCell;
    if (isUniform)
        return typical;
    int before = countBits(rows[y] & ((Row{1} << x) - 1));
    for (int above = 0; above < y; ++above)
        before += countBits(rows[above]);
    return cells[before];
}

Rect boundsOf(const Rows &rows)
{
    Row columns = 0;
    for (const Row row : rows)
        columns |= row;
    if (!columns)
        return {};
    const auto isUsed = [](Row row) { return row != 0; };
    return Rect::spanning(
        {std::countr_zero(columns), std::find_if(rows.begin(), rows.end(), isUsed) - rows.begin()},
        {63 - std::countl_zero(columns), rows.rend() - std::find_if(rows.rbegin(), rows.rend(), isUsed) - 1});
}

Rows blockMask(Point corner, const Rect &area)
{
    Rows mask{};
    const Rect part = area.intersected({corner.x, corner.y, blockSide, blockSide});
    if (!part.isEmpty())
        std::fill_n(mask.begin() + (part.y - corner.y), part.height, bitRange(part.x - corner.x, part.width));
    return mask;
}

NodePtr makeNode(Quad children)
{
    if (children == Quad{})
        return nullptr;
    auto node = std::make_shared<PatternNode>();
    node->blockCount = 0;
    Cell lowest = ~deadCell;
    ColorSums colors;
    for (int quadrant = 0; quadrant < 4; ++quadrant) {
        const PatternNode *child = children[quadrant].get();
        if (!child)
            continue;
        node->level = child->level + 1;
        node->population += child->population;
        node->oddPopulation += child->oddPopulation;
        lowest = std::min(lowest, child->typical);
        node->blockCount += child->blockCount;
        node->bounds = node->bounds.united(child->bounds.translated(childOffset(node->level, quadrant)));
        node->isUniform =
            node->isUniform && child->isUniform && (!colors.count || child->typical == node->typical);
        node->hasOneColor = node->hasOneColor && child->hasOneColor &&
                            (!colors.count || colorOf(child->typical) == colorOf(node->typical));
        node->highestState = std::max(node->highestState, child->highestState);
        node->typical = child->typical;
        colors.add(colorOf(child->typical));
    }
    if (!node->isUniform)
        node->typical = makeCell(colors.average(), stateOf(lowest));
    node->children = std::move(children);
    return node;
}

NodePtr makeBlock(const Rows &rows, Cell value)
{
    auto block = measuredBlock(rows);
    if (block) {
        block->typical = value;
        block->oddPopulation = stateOf(value) % 2 ? block->population : 0;
        block->highestState = stateOf(value);
    }
    return block;
}

NodePtr makeBlock(const Rows &rows, std::vector<Cell> cells)
{
    if (std::ranges::adjacent_find(cells, std::not_equal_to()) == cells.end())
        return cells.empty() ? nullptr : makeBlock(rows, cells[0]);
    auto block = measuredBlock(rows);
    ColorSums colors;
    for (std::size_t i = 0; i < cells.size(); i += cells.size() / 32 + 1)
        colors.add(colorOf(cells[i]));

    block->isUniform = false;
    Cell differences = 0;
    Cell highest = 0;
    Cell lowest = ~deadCell;
    unsigned odd = 0;
    for (const Cell cell : cells) {
        differences |= cell ^ cells[0];
        highest = std::max(highest, cell);
        lowest = std::min(lowest, cell);
        odd += stateOf(cell) % 2;
    }
    block->typical = makeCell(colors.average(), stateOf(lowest));
    block->oddPopulation = odd;
    block->hasOneColor = colorOf(differences) == 0;
    block->highestState = stateOf(highest);
    block->cells = std::move(cells);
    return block;
}

void BlockDraft::setDifferent(int y, Row columns, Cell value)
{
    if (m_dense.empty()) {
        if (m_value == deadCell) {
            m_value = value;
            return;
        }
        m_dense.assign(blockArea, std::exchange(m_value, deadCell));
    }
    forEachBit(columns, [&](int x) { m_dense[y * blockSide + x] = value; });
}

void BlockDraft::draw(const NodePtr &block, int dx, int dy)
{
    if (!block || std::abs(dx) >= blockSide || std::abs(dy) >= blockSide)
        return;
    const Block &source = asBlock(block);
    if (source.isUniform) {
        for (int y = std::max(0, -dy); y < std::min(blockSide, blockSide - dy); ++y) {
            if (const Row moved = dx < 0 ? source.rows[y] >> -dx : source.rows[y] << dx)
                set(y + dy, moved, source.typical);
        }
        return;
    }
    source.forEachCell([&](int x, int y, Cell cell) {
        if ((((x + dx) | (y + dy)) & ~(blockSide - 1)) == 0)
            set(y + dy, Row{1} << (x + dx), cell);
    });
}

NodePtr BlockDraft::finish() const
{
    if (m_dense.empty())
        return makeBlock(m_rows, m_value);
    return gatherBlock(m_rows, [&](int x, int y) { return m_dense[y * blockSide + x]; });
}

} // namespace rainbow
