#pragma once

#include "core/cells/CellularAutomataCell.h"
#include "core/engines/DenseAutomaton.h"

namespace rainbow {

/// The `cells` engine: a grid of cell objects. It is slow and plain, and defines what the others must give
/// for rules of range 1.
class CellAutomaton : public DenseAutomaton
{
public:
    QString engineName() const override { return "cells"; }
    [[nodiscard]] Result<> sow(const Soup &soup) override;

    /// Why this engine cannot run a rule; empty if it can.
    static QString refusal(const Rule &rule);

protected:
    using DenseAutomaton::DenseAutomaton;

    /// Makes the cell for a position. Called again for every position whenever the grid is laid out anew.
    virtual std::unique_ptr<CellularAutomataCell> CreateOneCell(Point position) = 0;
    /// The three passes: reset, count, update. advance() calls it once a generation.
    virtual void RunAGeneration();

    /// While the game starts from a scattered soup, that soup; otherwise null.
    const Soup *StartingSoup() const { return m_startingSoup; }

private:
    Capacity capacity() const override { return {Coord{4096} * 4096, 192}; }
    void rebuild(const Pattern &cells) noexcept(false) override;
    void step() noexcept(false) override;
    void readRow(Point start, std::span<Cell> row) const override;
    CellularAutomataCell &cellAt(Point position) const;
    void introduceNeighbors(Point position);

    std::vector<std::unique_ptr<CellularAutomataCell>> m_cells;
    const Soup *m_startingSoup = nullptr;
};

} // namespace rainbow
