#include "core/model/Grid.h"

namespace rainbow {
namespace {

// These take and give positions counted from the grid's top-left corner.

Point acrossTorus(const Grid &grid, Point p)
{
    const Coord lapsX = grid.width ? floorDiv(p.x, grid.width) : 0;
    const Coord lapsY = grid.height ? floorDiv(p.y, grid.height) : 0;
    return {grid.width ? floorMod(p.x + lapsY * grid.shiftX, grid.width) : p.x,
            grid.height ? floorMod(p.y + lapsX * grid.shiftY, grid.height) : p.y};
}

Point acrossTwist(const Grid &grid, Point p)
{
    const bool pastSide = p.x < 0 || p.x >= grid.width;
    const bool pastEnd = p.y < 0 || p.y >= grid.height;
    const bool isKlein = grid.shape == Grid::Shape::Klein;
    if (!isKlein && pastSide && pastEnd)
        return {std::clamp<Coord>(p.x, 0, grid.width - 1), std::clamp<Coord>(p.y, 0, grid.height - 1)};
    if (grid.shape == Grid::Shape::Sphere)
        return {std::clamp<Coord>(p.y, 0, grid.width - 1), std::clamp<Coord>(p.x, 0, grid.width - 1)};
    // As in Golly, a Klein bottle's shift counts before the twist, so column i meets W-2-i.
    if (pastEnd && (!isKlein || grid.twistsColumns))
        p.x = grid.width - 1 - p.x - grid.shiftX;
    if (pastSide && (!isKlein || !grid.twistsColumns))
        p.y = grid.height - 1 - p.y - grid.shiftY;
    return {floorMod(p.x, grid.width), floorMod(p.y, grid.height)};
}

} // namespace

Rect Grid::rect() const
{
    return Rect::centered(width ? width : Rect::everything().width,
                          height ? height : Rect::everything().height);
}

std::optional<Point> Grid::cellSeenAt(Point position) const
{
    const Rect area = rect();
    if (area.contains(position))
        return position;
    if (!hasSeams())
        return {};
    const Point corner{width ? area.x : 0, height ? area.y : 0};
    return corner + (shape == Shape::Torus ? acrossTorus : acrossTwist)(*this, position - corner);
}

std::vector<Point> Grid::imagesOf(Point cell) const
{
    const Rect area = rect();
    const auto outsideAround = [&](Point center, auto visit) {
        for (int i = 0; i < 9; ++i) {
            const Point position = center + Point{i % 3 - 1, i / 3 - 1};
            if (const auto seen = area.contains(position) ? std::nullopt : cellSeenAt(position))
                visit(position, *seen);
        }
    };
    // Whoever this cell sees across a seam sees it in turn.
    std::vector<Point> images;
    outsideAround(cell, [&](Point, Point neighbor) {
        outsideAround(neighbor, [&](Point position, Point seen) {
            if (seen == cell && std::ranges::find(images, position) == images.end())
                images.push_back(position);
        });
    });
    return images;
}

} // namespace rainbow
