#include "core/analysis/search/SoupImages.h"

namespace rainbow::search {
namespace {

/// The hashed square is the lower right quarter of this, or as much of it as the symmetry repeats.
Rect catagolueFrame(const SoupSymmetry &symmetry, const QString &root)
{
    const auto sideFor = [](SoupSymmetry::Parity parity) -> Coord {
        return parity == SoupSymmetry::Parity::Odd ? 2 * hashedSide - 1 : 2 * hashedSide;
    };
    Coord width = sideFor(symmetry.width);
    Coord height = sideFor(symmetry.height);
    // Catagolue's single mirror lies flat, and its D4_+2 is wider than high. So is C2_2, in the soups of the
    // searches whose names start with l_.
    if (symmetry.symmetry != Symmetry::TwoFold || root.startsWith("l_"))
        std::swap(width, height);
    return {hashedSide - width, hashedSide - height, width, height};
}

std::vector<Point> catagolueImagesOf(Point cell, const Rect &frame, Symmetry symmetry)
{
    constexpr Coord half = hashedSide / 2;
    const auto [x, y] = cell;
    const Coord flipped = frame.y + frame.bottom() - y;
    const bool isBelowDiagonal = x < y;
    switch (symmetry) {
    case Symmetry::None:
        return {{x - half, y - half}};
    case Symmetry::Mirror:
        return {{x - half, y}, {x - half, flipped}};
    case Symmetry::Diagonal:
        if (isBelowDiagonal)
            return {};
        return {{x - half, y - half}, {y - half, x - half}};
    case Symmetry::EightFold:
        if (isBelowDiagonal)
            return {};
        break;
    case Symmetry::TwoDiagonals: {
        // Each half of the square fills two opposite quarters, and its diagonal lies in all four.
        std::vector<Point> images;
        if (x <= y)
            images = symmetricImages({x, flipped}, frame, symmetry);
        if (x >= y)
            std::ranges::copy(symmetricImages(cell, frame, symmetry), std::back_inserter(images));
        return images;
    }
    default:
        break;
    }
    return symmetricImages(cell, frame, symmetry);
}

} // namespace

SoupImages catagolueImages(const SoupSymmetry &symmetry, const QString &root)
{
    const Rect frame = catagolueFrame(symmetry, root);
    SoupImages all;
    for (Coord bit = 0; bit < std::ssize(all); ++bit)
        all[bit] = catagolueImagesOf({bit % hashedSide, bit / hashedSide}, frame, symmetry.symmetry);
    return all;
}

SoupImages oldImages(const SoupSymmetry &symmetry)
{
    constexpr Coord side = hashedSide;
    const Symmetry kind = symmetry.symmetry;
    const bool isOneSquare = kind == Symmetry::None || kind == Symmetry::Diagonal;
    const Rect frame = symmetry.areaOf(isOneSquare ? side : 2 * side,
                                       isOneSquare || kind == Symmetry::Mirror ? side : 2 * side);
    const Rect square{frame.x, frame.y, side, side};
    SoupImages all;
    for (Coord bit = 0; bit < std::ssize(all); ++bit) {
        const Point cell = square.topLeft() + Point{bit % side, bit / side};
        std::vector<Point> images = symmetricImages(cell, frame, kind);
        std::sort(images.begin(), images.end());
        // The first of the images within the square decides for them all.
        if (*std::ranges::find_if(images, [&](Point image) { return square.contains(image); }) == cell)
            all[bit] = images;
    }
    return all;
}

} // namespace rainbow::search
