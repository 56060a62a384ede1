#include "core/model/Soup.h"
#include "core/model/SoupSymmetry.h"

#include "core/base/Result.h"
#include "core/model/PointHash.h"
#include "core/model/pattern/PatternBuilder.h"
#include "core/model/pattern/PatternEdits.h"

namespace rainbow {
namespace {

bool drawsLife(const Soup &soup, Point position)
{
    return static_cast<double>(cellHash(soup.seed, Stream::Life, position) >> 11) < soup.density * 0x1p53;
}

/// The first of a cell's images in reading order, which decides for them all.
Point leadingImage(const Soup &soup, Point position)
{
    if (soup.symmetry == Symmetry::None)
        return position;
    const std::vector<Point> images = symmetricImages(position, soup.area, soup.symmetry);
    return *std::min_element(images.begin(), images.end());
}

Pattern withSymmetricColors(const Soup &soup, const Pattern &cells)
{
    PatternBuilder builder;
    cells.forEachRun([&](Point start, int length, Cell cell) {
        for (Point p = start; p.x < start.x + length; ++p.x) {
            if (leadingImage(soup, p) != p)
                continue;
            for (const Point image : symmetricImages(p, soup.area, soup.symmetry))
                builder.set(image, cell);
        }
    });
    return builder.finish();
}

} // namespace

std::vector<Point> symmetricImages(Point cell, const Rect &frame, Symmetry symmetry)
{
    // In half cells from the centre, where every symmetry is a swap and a change of sign.
    const Wide centerX = Wide{frame.x} + frame.right();
    const Wide centerY = Wide{frame.y} + frame.bottom();
    const Wide u = Wide{cell.x} * 2 - centerX;
    const Wide v = Wide{cell.y} * 2 - centerY;
    const auto at = [&](Wide x, Wide y) {
        return Point{clampCoord((centerX + x) / 2), clampCoord((centerY + y) / 2)};
    };
    switch (symmetry) {
    case Symmetry::None:
        break;
    case Symmetry::Mirror:
        return {cell, at(-u, v)};
    case Symmetry::Diagonal:
        return {cell, at(v, u)};
    case Symmetry::TwoMirrors:
        return {cell, at(-u, v), at(u, -v), at(-u, -v)};
    case Symmetry::TwoDiagonals:
        return {cell, at(v, u), at(-v, -u), at(-u, -v)};
    case Symmetry::TwoFold:
        return {cell, at(-u, -v)};
    case Symmetry::FourFold:
        return {cell, at(-v, u), at(-u, -v), at(v, -u)};
    case Symmetry::EightFold:
        return {cell, at(-v, u), at(-u, -v), at(v, -u), at(-u, v), at(u, -v), at(v, u), at(-v, -u)};
    }
    return {cell};
}

bool Soup::lives(Point position) const
{
    return area.contains(position) && drawsLife(*this, leadingImage(*this, position));
}

Pattern Soup::cells() const
{
    if (needsSquare(symmetry) && area.width != area.height)
        throw Failure(Tr::tr("a soup with four-fold, eight-fold or diagonal symmetry must be square"));
    if (Wide{area.width / blockSide + 1} * (area.height / blockSide + 1) > Wide{Pattern::maxBlocks} ||
        static_cast<double>(area.area()) * density > Pattern::maxCells)
        throwTooLarge();
    std::vector<PlacedBlock> blocks;
    const Point first = blockCorner(area.topLeft());
    for (Point corner = first; corner.y <= area.bottom(); corner.y += blockSide) {
        for (corner.x = first.x; corner.x <= area.right(); corner.x += blockSide) {
            Rows rows = blockMask(corner, area);
            for (int y = 0; y < blockSide; ++y) {
                forEachBit(std::exchange(rows[y], 0), [&](int x) {
                    rows[y] |= Row{drawsLife(*this, leadingImage(*this, corner + Point{x, y}))} << x;
                });
            }
            blocks.push_back({corner, makeBlock(rows, plainCell)});
        }
    }
    const Pattern soup = painted(Pattern::fromBlocks(std::move(blocks)), painting, palette, seed);
    return symmetry == Symmetry::None ? soup : withSymmetricColors(*this, soup);
}

} // namespace rainbow
