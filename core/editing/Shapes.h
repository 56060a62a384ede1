#pragma once

#include "core/model/Soup.h"

// Shapes as lists of cells, in the order that a pen would draw them. Each throws Failure if it would be
// absurdly long.

namespace rainbow {

/// With no gaps, and the same cells from either end.
std::vector<Point> lineCells(Point from, Point to) noexcept(false);
std::vector<Point> rectangleCells(const Rect &box) noexcept(false);
std::vector<Point> ellipseCells(const Rect &box) noexcept(false);

struct Brush {
    static constexpr int maxSize = 64;

    int size = 1;
    Symmetry symmetry = Symmetry::None;
    Rect frame{0, 0, 1, 1}; ///< Whose centre the symmetry is about.

    Rect squareAt(Point cell) const { return Rect::centered(size, size).translated(cell); }
    /// A round dab at each cell of the path, and its symmetric images.
    Pattern stroke(const std::vector<Point> &path, Cell value) const noexcept(false);
    /// Each dab has valueAt(its place in the path).
    Pattern stroke(const std::vector<Point> &path, const std::function<Cell(std::size_t)> &valueAt) const
        noexcept(false);
};

} // namespace rainbow
