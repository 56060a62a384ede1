#include "core/model/pattern/PatternBuilder.h"

#include "core/base/Result.h"

namespace rainbow {

void PatternBuilder::setRun(Point start, Coord length, Cell cell)
{
    if (!isCoord(start.x) || !isCoord(Wide{start.x} + length - 1) || !isCoord(start.y))
        throw Failure(ErrorKind::Limit, Tr::tr("a coordinate is too large: the limit is 2^62"));
    if (length > Coord{Pattern::maxBlocks} * blockSide)
        throwTooLarge();
    while (length > 0) {
        const int x = start.x & (blockSide - 1);
        const int count = std::min<Coord>(length, blockSide - x);
        setRow({start.x - x, start.y}, bitRange(x, count), cell);
        start.x += count;
        length -= count;
    }
}

void PatternBuilder::setRow(Point start, Row columns, Cell cell)
{
    if (!columns)
        return;
    m_cellsSet += countBits(columns);
    if (m_cellsSet > Pattern::maxCells)
        throwTooLarge();
    BlockDraft &draft = draftAt(blockCorner(start));
    const bool wasDense = draft.isDense();
    draft.set(start.y & (blockSide - 1), columns, cell);
    // A dense draft takes 16 kB however few cells it holds.
    constexpr std::size_t mostDenseDrafts = 8192;
    if (draft.isDense() && !wasDense && ++m_denseDrafts > mostDenseDrafts)
        compact();
}

BlockDraft &PatternBuilder::draftAt(Point corner)
{
    if (!m_last || corner != m_lastCorner) {
        const auto [entry, isNew] = m_drafts.try_emplace(corner);
        m_last = &entry->second;
        m_lastCorner = corner;
        if (auto packed = isNew ? m_packed.extract(corner) : decltype(m_packed)::node_type{}) {
            m_last->draw(packed.mapped());
            m_denseDrafts += m_last->isDense() ? 1 : 0;
        }
        if (m_drafts.size() + m_packed.size() > Pattern::maxBlocks)
            throwTooLarge();
    }
    return *m_last;
}

void PatternBuilder::compact()
{
    for (auto entry = m_drafts.begin(); entry != m_drafts.end(); entry = m_drafts.erase(entry))
        m_packed[entry->first] = entry->second.finish();
    m_last = nullptr;
    m_denseDrafts = 0;
}

Pattern PatternBuilder::finish()
{
    compact();
    std::vector<PlacedBlock> blocks;
    blocks.reserve(m_packed.size());
    for (const auto &[corner, node] : m_packed)
        blocks.push_back({corner, node});
    if (branchesAbove(blocks) > Pattern::maxBranches)
        throwTooLarge();
    return Pattern::fromBlocks(std::move(blocks));
}

Pattern patternOf(const std::vector<Point> &points, Cell cell)
{
    PatternBuilder builder;
    for (const Point point : points)
        builder.set(point, cell);
    return builder.finish();
}

std::vector<Point> positionsOf(const Pattern &cells)
{
    std::vector<Point> points;
    cells.forEachRun([&](Point start, int length, Cell) {
        for (int i = 0; i < length; ++i)
            points.push_back({start.x + i, start.y});
    });
    return points;
}

} // namespace rainbow
