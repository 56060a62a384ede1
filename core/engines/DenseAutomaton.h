#pragma once

#include "core/engines/Automaton.h"

#include <span>

namespace rainbow {

/// The base of the engines that keep every cell of a rectangle. Where the grid is unbounded, it lays the
/// rectangle out afresh before the pattern can reach an edge.
class DenseAutomaton : public Automaton
{
public:
    Pattern snapshot() const override;

protected:
    using Automaton::Automaton;

    struct Capacity {
        Coord cells;
        int bytesPerCell;
    };
    virtual Capacity capacity() const = 0;
    /// Makes area() the stored rectangle, holding `cells`.
    virtual void rebuild(const Pattern &cells) noexcept(false) = 0;
    virtual void step() = 0;
    virtual void readRow(Point start, std::span<Cell> row) const = 0;

    const Rect &area() const { return m_area; }
    /// Chooses an area with room around `content`, and calls rebuild(cells).
    void layOut(const Rect &content, const Pattern &cells) noexcept(false);

private:
    void replaceCells(const Pattern &cells, Generation generation) noexcept(false) override;
    void runTo(Generation target, const Monitor &monitor) noexcept(false) override;
    Coord stepsWithinArea() const;

    Rect m_area;
    Coord m_safeSteps = 0;
    mutable std::optional<Pattern> m_snapshot = Pattern();
};

} // namespace rainbow
