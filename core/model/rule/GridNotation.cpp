#include "core/model/rule/GridNotation.h"

#include "core/base/Result.h"
#include "core/model/ValueText.h"

#include <QRegularExpression>

namespace rainbow {
namespace {

constexpr QStringView gridLetters = u" PTKCS"; // In the order of Grid::Shape.

} // namespace

Grid parseGrid(const QString &text)
{
    static const QRegularExpression form(
        R"(^([PTKCS])(\d{1,18})(\*?)([+-]\d{1,18})?(?:,|,(\d{1,18})(\*?)([+-]\d{1,18})?)?$)");
    const auto match = form.match(text.simplified().remove(' ').toUpper());
    if (!match.hasMatch())
        throw Failure(
            Tr::tr("“:%1” is not a grid; write one such as :T200,100 or :P64,64").arg(excerpt(text)));
    Grid grid;
    grid.shape = static_cast<Grid::Shape>(gridLetters.indexOf(match.captured(1)));
    grid.width = match.captured(2).toLongLong();
    grid.height = match.capturedLength(5) ? match.captured(5).toLongLong() : grid.width;
    grid.shiftX = match.captured(4).toLongLong();
    grid.shiftY = match.captured(7).toLongLong();
    grid.twistsColumns = match.capturedLength(3) > 0;
    if (match.capturedLength(3) + match.capturedLength(6) > (grid.shape == Grid::Shape::Klein ? 1 : 0))
        throw Failure(Tr::tr("only a Klein bottle takes a *, and on one side only"));
    return grid;
}

Grid checkedGrid(Grid grid)
{
    using Shape = Grid::Shape;
    if (grid.shape == Shape::Unbounded)
        return {};
    if (std::min(grid.width, grid.height) < 0 || std::max(grid.width, grid.height) > Grid::maxSide)
        throw Failure(Tr::tr("a grid's side is at most %1 cells").arg(grouped(Grid::maxSide)));
    const bool isShifted = grid.shiftX || grid.shiftY;
    if (!grid.isFinite() && (grid.shape > Shape::Torus || isShifted))
        throw Failure(Tr::tr("only a plane or a torus with no shift can have an infinite side"));
    if (grid.shape == Shape::Sphere && grid.width != grid.height)
        throw Failure(Tr::tr("a sphere has one size for both sides"));
    if ((grid.shiftX && grid.shiftY) ||
        (isShifted && grid.shape != Shape::Torus && grid.shape != Shape::Klein))
        throw Failure(Tr::tr("only a torus or a Klein bottle takes a shift, and on one side only"));
    if (grid.shape == Shape::Klein) {
        if (grid.twistsColumns ? grid.shiftY : grid.shiftX)
            throw Failure(Tr::tr("a Klein bottle's shift belongs on the side with the *"));
        grid.shiftX = grid.shiftX && grid.width % 2 == 0;
        grid.shiftY = grid.shiftY && grid.height % 2 == 0;
        return grid;
    }
    grid.twistsColumns = false;
    if (isShifted) {
        grid.shiftX %= grid.width;
        grid.shiftY %= grid.height;
    }
    return grid.isUnbounded() ? Grid{} : grid;
}

QString gridSuffix(const Grid &grid)
{
    if (grid.isUnbounded())
        return {};
    const bool isKlein = grid.shape == Grid::Shape::Klein;
    const auto side = [](Coord size, bool isTwisted, Coord shift) {
        return QString::number(size) + (isTwisted ? "*" : "") + (shift > 0 ? "+" : "") +
               (shift ? QString::number(shift) : "");
    };
    QString text = QString(':') + gridLetters[static_cast<int>(grid.shape)] +
                   side(grid.width, isKlein && grid.twistsColumns, grid.shiftX);
    if (grid.shape != Grid::Shape::Sphere)
        text += ',' + side(grid.height, isKlein && !grid.twistsColumns, grid.shiftY);
    return text;
}

} // namespace rainbow
