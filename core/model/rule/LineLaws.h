#pragma once

#include "core/model/rule/RowLaw.h"

namespace rainbow {

/// A one-dimensional law that writes one row a step, from the row above it. After the last row comes the
/// first.
struct LineLaw : RowLaw {
    int range() const final { return m_range; }
    int reach() const final { return m_range; }
    bool isLocal() const final { return false; }
    std::vector<Point> parentOffsets(Generation, int) const final;
    QString refusalOf(const Grid &grid) const final;
    std::optional<Coord> rowWritten(const Grid &grid, Generation generation) const final;
    void stepRows(const StateRows &rows, std::uint8_t *next) const final;

protected:
    /// The first row that is read is the grid's top one, or else row 0.
    LineLaw(int range, int stateCount, bool startsAtTop);

    /// From the 2 × range + 1 states above a cell.
    virtual unsigned stateUnder(std::span<const std::uint8_t> above) const = 0;
    bool startsAtTop() const { return m_startsAtTop; }

private:
    int m_range;
    bool m_startsAtTop;
};

/// Wolfram's odd numbers, such as `W73`; and MCell's games `R2,W6C1E53A8` and `1D,R3,C4,M0,S1,S3,B2`. Null
/// for other text.
LawPtr parseLine(const QString &text) noexcept(false);

} // namespace rainbow
