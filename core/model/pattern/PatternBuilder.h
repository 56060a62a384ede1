#pragma once

#include "core/model/Pattern.h"
#include "core/model/PointHash.h"

#include <unordered_map>

namespace rainbow {

/// Collects cells in any order. Throws Failure, before it allocates, past Pattern's limits.
class PatternBuilder
{
public:
    void set(Point position, Cell cell = plainCell) noexcept(false) { setRun(position, 1, cell); }
    void setRun(Point start, Coord length, Cell cell = plainCell) noexcept(false);
    /// Sets the cells of `columns` in one block's row; `start.x` is a multiple of 64.
    void setRow(Point start, Row columns, Cell cell = plainCell) noexcept(false);
    Pattern finish() noexcept(false);

private:
    BlockDraft &draftAt(Point corner) noexcept(false);
    void compact() noexcept(false);

    std::unordered_map<Point, BlockDraft, PointHash> m_drafts;
    std::unordered_map<Point, NodePtr, PointHash> m_packed;
    Point m_lastCorner;
    BlockDraft *m_last = nullptr;
    std::size_t m_denseDrafts = 0;
    std::uint64_t m_cellsSet = 0;
};

Pattern patternOf(const std::vector<Point> &points, Cell cell = plainCell) noexcept(false);

/// In reading order.
std::vector<Point> positionsOf(const Pattern &cells) noexcept(false);

} // namespace rainbow
