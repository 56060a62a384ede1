#include "core/model/World.h"

#include "core/model/pattern/PatternEdits.h"

namespace rainbow {
namespace {

QString sideText(Coord side)
{
    return side ? QString::number(side) : QString(QChar(0x221e));
}

} // namespace

void requireFit(const Rect &area, const Rule &rule)
{
    const Grid &grid = rule.grid();
    if (grid.rect().contains(area))
        return;
    const QString size = QString("%1x%2").arg(area.width).arg(area.height);
    const QString gridSize = sideText(grid.width) + 'x' + sideText(grid.height);
    if (area.width > grid.rect().width || area.height > grid.rect().height)
        throw Failure(Tr::tr("the %1 pattern does not fit the %2 grid").arg(size, gridSize));
    throw Failure(Tr::tr("the %1 pattern does not fit the %2 grid at its position %3,%4")
                      .arg(size, gridSize)
                      .arg(area.x)
                      .arg(area.y));
}

Pattern trimmedTo(const Rule &rule, const Pattern &cells)
{
    Pattern inside = cropped(cells, rule.grid().rect());
    if (inside.highestState() < rule.states())
        return inside;
    const auto states = static_cast<unsigned>(rule.states());
    return mapped(inside, [states](Cell cell) { return stateOf(cell) < states ? cell : deadCell; });
}

} // namespace rainbow
