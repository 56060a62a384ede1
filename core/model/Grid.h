#pragma once

#include "core/model/Geometry.h"

#include <optional>
#include <vector>

namespace rainbow {

/// The shape of a world, and how its edges join. A side of 0 is infinite.
struct Grid {
    enum class Shape { Unbounded, Plane, Torus, Klein, CrossSurface, Sphere };
    static constexpr Coord maxSide = 2'000'000'000;

    Shape shape = Shape::Unbounded;
    Coord width = 0;
    Coord height = 0;
    Coord shiftX = 0;           ///< Added to the column on leaving by the bottom.
    Coord shiftY = 0;           ///< Added to the row on leaving by the right.
    bool twistsColumns = false; ///< Klein bottle: top and bottom join reversed, and not the sides.

    bool isUnbounded() const { return width == 0 && height == 0; }
    bool isFinite() const { return width > 0 && height > 0; }
    /// Unbounded, a plane, or a torus with no shift.
    bool isPlain() const { return shape <= Shape::Torus && !shiftX && !shiftY; }
    bool hasSeams() const { return shape != Shape::Unbounded && shape != Shape::Plane; }
    Rect rect() const;

    /// The cell that is seen at `position`: itself if inside, nothing beyond a wall. Only a torus or a
    /// plane may be asked about positions more than one cell outside.
    std::optional<Point> cellSeenAt(Point position) const;
    /// The positions just outside the grid at which `cell` is seen.
    std::vector<Point> imagesOf(Point cell) const;

    friend bool operator==(const Grid &, const Grid &) = default;
};

} // namespace rainbow
