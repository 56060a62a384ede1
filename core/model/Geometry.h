#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace rainbow {

using Coord = std::int64_t;
using Generation = std::int64_t;
__extension__ using Population = unsigned __int128;
__extension__ using Wide = __int128; ///< Room for sums and products of coordinates.

inline constexpr Coord maxCoord = (Coord{1} << 62) - 1;
inline constexpr Generation maxGeneration = Generation{1} << 62;
/// A reversible rule can go back before generation 0.
inline constexpr Generation minGeneration = -(Generation{1} << 61);

constexpr bool isCoord(Wide value)
{
    return value >= -maxCoord && value <= maxCoord;
}

constexpr Coord clampCoord(Wide value)
{
    return static_cast<Coord>(std::clamp<Wide>(value, -maxCoord, maxCoord));
}

template <class T>
constexpr T floorDiv(T value, T divisor)
{
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

template <class T>
constexpr T floorMod(T value, T divisor)
{
    return value - floorDiv(value, divisor) * divisor;
}

/// x grows to the right and y downwards.
struct Point {
    Coord x = 0;
    Coord y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    /// Reading order.
    friend constexpr bool operator<(Point a, Point b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    constexpr Point operator-() const { return {-x, -y}; }
};

struct Rect {
    Coord x = 0;
    Coord y = 0;
    Coord width = 0;
    Coord height = 0;

    /// The smallest rectangle that holds both cells.
    static constexpr Rect spanning(Point a, Point b)
    {
        const Point low{std::min(a.x, b.x), std::min(a.y, b.y)};
        return {low.x, low.y, std::max(a.x, b.x) - low.x + 1, std::max(a.y, b.y) - low.y + 1};
    }
    static constexpr Rect centered(Coord w, Coord h) { return {-(w / 2), -(h / 2), w, h}; }
    static constexpr Rect everything() { return spanning({-maxCoord, -maxCoord}, {maxCoord, maxCoord}); }

    constexpr bool isEmpty() const { return width <= 0 || height <= 0; }
    constexpr Coord right() const { return x + (width - 1); }   ///< The last column inside.
    constexpr Coord bottom() const { return y + (height - 1); } ///< The last row inside.
    constexpr Point topLeft() const { return {x, y}; }
    constexpr Point bottomRight() const { return {right(), bottom()}; }
    constexpr Point center() const { return {x + width / 2, y + height / 2}; }
    constexpr Wide area() const { return Wide{width} * height; }

    constexpr bool contains(Point p) const
    {
        return p.x >= x && p.x <= right() && p.y >= y && p.y <= bottom();
    }
    constexpr bool contains(const Rect &other) const
    {
        return other.isEmpty() || (contains(other.topLeft()) && contains(other.bottomRight()));
    }
    constexpr bool intersects(const Rect &other) const { return !intersected(other).isEmpty(); }
    constexpr Rect intersected(const Rect &other) const
    {
        const Point low{std::max(x, other.x), std::max(y, other.y)};
        const Point high{std::min(right(), other.right()), std::min(bottom(), other.bottom())};
        return low.x > high.x || low.y > high.y ? Rect{} : spanning(low, high);
    }
    constexpr Rect united(const Rect &other) const
    {
        if (isEmpty() || other.isEmpty())
            return isEmpty() ? other : *this;
        return spanning({std::min(x, other.x), std::min(y, other.y)},
                        {std::max(right(), other.right()), std::max(bottom(), other.bottom())});
    }
    constexpr Rect translated(Point by) const { return {x + by.x, y + by.y, width, height}; }
    /// Stops at the edge of the universe.
    constexpr Rect grown(Coord margin) const
    {
        return spanning({clampCoord(Wide{x} - margin), clampCoord(Wide{y} - margin)},
                        {clampCoord(Wide{right()} + margin), clampCoord(Wide{bottom()} + margin)});
    }

    friend constexpr bool operator==(const Rect &, const Rect &) = default;
};

} // namespace rainbow
