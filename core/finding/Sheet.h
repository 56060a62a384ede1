#pragma once

#include "core/finding/Portfolio.h"

namespace rainbow::finding {

/// The most cells, counted once in each generation, that a search may involve.
inline constexpr int mostCellSteps = 50'000;
/// How many solvers fit the memory. Throws Failure if the search is too large for even one.
int solversFor(Wide cellSteps, Resources resources) noexcept(false);

/// One generation of a search: a literal for each cell of an area. All outside it are dead.
class Sheet
{
public:
    /// Asks literalAt() in reading order.
    Sheet(const Rect &area, const std::function<Literal(Point)> &literalAt);
    /// All unknown, but the same wherever `symmetry` takes them.
    static Sheet unknown(const Rect &area, Formula &formula, Symmetry symmetry = Symmetry::None);

    const Rect &area() const { return m_area; }
    Literal at(Point place) const
    {
        return m_area.contains(place) ? m_literals[(place.y - m_area.y) * m_area.width + place.x - m_area.x]
                                      : alwaysFalse;
    }
    std::span<const Literal> literals() const { return m_literals; }
    Sheet movedBy(Point by) const;
    /// Those of the solution.
    Pattern cellsIn(const Portfolio &solvers) const;

    /// Within `area`, `next` is what follows from this, which is of `generation`.
    void leadTo(const Sheet &next, const Rect &area, Generation generation, Formula &formula) const;
    /// Throws Failure if a live pin lies outside.
    void pin(const Question &question, Formula &formula) const noexcept(false);

private:
    Rect m_area;
    std::vector<Literal> m_literals;
};

template <class Visit>
void forEachPlace(const Rect &area, Visit visit)
{
    for (Coord y = area.y; y <= area.bottom(); ++y) {
        for (Coord x = area.x; x <= area.right(); ++x)
            visit(Point{x, y});
    }
}

/// For an answer that has failed its check on a real engine.
[[noreturn]] void throwWrongAnswer();

} // namespace rainbow::finding
