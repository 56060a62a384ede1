#include "core/editing/Shapes.h"

#include "core/base/Result.h"
#include "core/model/pattern/PatternBuilder.h"

#include <cmath>

namespace rainbow {
namespace {

void requireDrawable(const Rect &box)
{
    constexpr Coord longest = 100'000;
    if (std::max(box.width, box.height) > longest)
        throw Failure(Tr::tr("Zoom in to draw."));
}

std::vector<Rect> rowsOfDab(int size)
{
    std::vector<Rect> rows;
    for (int row = 0; row < size; ++row) {
        const double y = row + 0.5 - size / 2.0;
        const double halfWidth = std::sqrt(size * size / 4.0 - y * y);
        const int inset = size < 3 ? 0 : static_cast<int>(std::lround(size / 2.0 - halfWidth + 0.15));
        rows.push_back({inset - size / 2, row - size / 2, size - 2 * inset, 1});
    }
    return rows;
}

} // namespace

std::vector<Point> lineCells(Point from, Point to)
{
    requireDrawable(Rect::spanning(from, to));
    const bool isBackwards = to < from;
    if (isBackwards)
        std::swap(from, to);
    const Point span = to - from;
    const Coord steps = std::max(std::abs(span.x), span.y);
    std::vector<Point> cells{from};
    for (Coord i = 1; i <= steps; ++i)
        cells.push_back(from + Point{floorDiv(2 * span.x * i + steps, 2 * steps),
                                     floorDiv(2 * span.y * i + steps, 2 * steps)});
    if (isBackwards)
        std::ranges::reverse(cells);
    return cells;
}

std::vector<Point> rectangleCells(const Rect &box)
{
    const std::array<Point, 5> corners{
        box.topLeft(), {box.right(), box.y}, box.bottomRight(), {box.x, box.bottom()}, box.topLeft()};
    std::vector<Point> cells;
    for (int side = 0; side < 4; ++side)
        std::ranges::copy(lineCells(corners.at(side), corners.at(side + 1)), std::back_inserter(cells));
    return cells;
}

std::vector<Point> ellipseCells(const Rect &box)
{
    requireDrawable(box);
    // How far in from the box's side each row of the filled ellipse starts.
    const auto inset = [&](Coord row) {
        if (row < 0 || row >= box.height)
            return (box.width + 1) / 2;
        const double y = (2.0 * row + 1) / box.height - 1;
        const bool isWidest = row == box.height / 2 || row == (box.height - 1) / 2;
        return isWidest ? 0
                        : std::min<Coord>(std::lround(box.width / 2.0 * (1 - std::sqrt(1 - y * y))),
                                          (box.width - 1) / 2);
    };
    std::vector<Point> cells;
    for (Coord row = 0; row < box.height; ++row) {
        for (Coord x = inset(row); x < std::max({inset(row) + 1, inset(row - 1), inset(row + 1)}); ++x)
            cells.insert(cells.end(), {{box.x + x, box.y + row}, {box.right() - x, box.y + row}});
    }
    const auto angleOf = [&box](Point cell) {
        return std::atan2((2.0 * (cell.y - box.y) + 1) / box.height - 1,
                          (2.0 * (cell.x - box.x) + 1) / box.width - 1);
    };
    std::ranges::sort(cells, {}, angleOf);
    return cells;
}

Pattern Brush::stroke(const std::vector<Point> &path, Cell value) const
{
    return stroke(path, [value](std::size_t) { return value; });
}

Pattern Brush::stroke(const std::vector<Point> &path, const std::function<Cell(std::size_t)> &valueAt) const
{
    const std::vector<Rect> rows = rowsOfDab(size);
    PatternBuilder builder;
    for (std::size_t index = 0; index < path.size(); ++index) {
        const Cell value = valueAt(index);
        for (const Rect &row : rows) {
            const Rect part = row.translated(path[index]).intersected(Rect::everything());
            if (!part.isEmpty())
                builder.setRun(part.topLeft(), part.width, value);
        }
    }
    Pattern once = builder.finish();
    if (symmetry == Symmetry::None)
        return once;
    PatternBuilder images;
    for (const PlacedCell &placed : once.toCells()) {
        for (const Point image : symmetricImages(placed.position, frame, symmetry))
            images.set(image, placed.cell);
    }
    return images.finish();
}

} // namespace rainbow
