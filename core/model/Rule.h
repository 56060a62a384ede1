#pragma once

#include "core/base/Result.h"
#include "core/model/Grid.h"
#include "core/model/rule/Law.h"

#include <functional>

namespace rainbow {

/// A rule of any family, with its grid. Cheap to copy. The default is Life, unbounded.
class Rule
{
public:
    Rule();

    /// Reads any notation, or a name such as "HighLife", with an optional grid such as ":T40,30".
    [[nodiscard]] static Result<Rule> parse(const QString &text);
    [[nodiscard]] Result<Rule> withGrid(const Grid &grid) const;

    /// The canonical spelling, grid included.
    QString toString() const;
    const Grid &grid() const { return m_grid; }
    int states() const { return law().states; }
    int range() const { return law().range(); }

    friend bool operator==(const Rule &a, const Rule &b) { return a.hasLawOf(b) && a.m_grid == b.m_grid; }

    /// Throws Failure unless the law runs on the grid.
    Rule(LawPtr law, const Grid &grid) noexcept(false);
    /// As parse(), with `find` to give the law for the text before the grid, or null if there is none.
    static Rule parseWith(const QString &text,
                          const std::function<LawPtr(const QString &)> &find) noexcept(false);

    const Law &law() const { return *m_law; }
    const LawPtr &sharedLaw() const { return m_law; }
    bool hasLawOf(const Rule &other) const;
    /// The spelling for a file: one that Golly reads, if any gives the same cells.
    QString toFileString() const;
    bool isHexagonal() const { return law().tiling == Tiling::Hexagons; }
    /// Places count from a bounded grid's corner.
    Point placeOf(Point position) const { return position + Point{m_grid.width / 2, m_grid.height / 2}; }
    int phaseAt(Point position) const { return law().phaseAt(placeOf(position)); }
    /// As the law's, for a position.
    Point cornerAtOrBefore(Point position, Generation generation) const;
    /// As the law's, on this grid.
    bool isLocal() const { return law().isLocal() && !(law().feelsWalls && hasWalls()); }
    Generation periodInTime() const;
    /// As the grid's, under this law.
    std::optional<Point> cellSeenAt(Point position) const;
    /// Under which time runs backwards. There is none on a plane, since what crosses a wall is lost.
    std::optional<Rule> reversed() const;
    /// Among triangles, those at even places point down.
    bool isOddPlace(Point position) const { return phaseAt(position) != 0; }
    /// Whether the steps from two generations that lie this far apart are the same.
    bool stepsAlikeAfter(Generation count) const { return count % periodInTime() == 0; }

private:
    bool hasWalls() const { return m_grid.shape == Grid::Shape::Plane; }

    LawPtr m_law;
    Grid m_grid;
};

} // namespace rainbow
