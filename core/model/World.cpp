#include "core/model/World.h"

#include "core/base/Hash.h"
#include "core/model/pattern/PatternEdits.h"
#include "core/model/rule/MarkedLaw.h"

namespace rainbow {
namespace {

QString sideText(Coord side)
{
    return side ? QString::number(side) : QString(QChar(0x221e));
}

} // namespace

Population populationOf(const Pattern &cells, const Rule &rule)
{
    return rule.law().countsOnlyOddStates() ? cells.oddPopulation() : cells.population();
}

Pattern liveCellsOf(const Pattern &cells, const Rule &rule)
{
    const Law &law = rule.law();
    if (cells.highestState() <= 1 && law.live[1])
        return cells;
    return mapped(cells, [&](Cell cell) { return law.isLive(cell) ? makeCell(colorOf(cell)) : deadCell; });
}

World withoutMarks(World world)
{
    if (const LawPtr plain = world.rule.law().unmarked()) {
        world.cells = liveCellsOf(world.cells, world.rule);
        world.rule = Rule(plain, world.rule.grid());
    }
    return world;
}

Pattern carriedOver(const Pattern &cells, const Rule &from, const Rule &to)
{
    std::array<unsigned, Law::maxStates> states{};
    bool changes = false;
    for (int state = 1; state <= cells.highestState(); ++state) {
        states[state] = stateCarriedOver(state, from.law(), to.law());
        changes = changes || static_cast<int>(states[state]) != state;
    }
    if (!changes)
        return cells;
    return mapped(cells, [&](Cell cell) {
        const unsigned state = states[stateOf(cell)];
        return state ? makeCell(colorOf(cell), state) : deadCell;
    });
}

bool keepsEveryState(const Rule &from, const Rule &to)
{
    for (int state = 1; state < from.states(); ++state) {
        if (state >= to.states() || static_cast<int>(stateCarriedOver(state, from.law(), to.law())) != state)
            return false;
    }
    return true;
}

Pattern sownUnder(const Rule &rule, const Pattern &soup, std::uint64_t seed)
{
    if (!rule.law().sowsEveryState)
        return soup;
    return soup.repainted([&](Point place, Cell cell) {
        return makeCell(colorOf(cell), 1 + mix(mix(mix(~seed) + place.x) + place.y) % (rule.states() - 1));
    });
}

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

Pattern withinStatesOf(const Rule &rule, const Pattern &cells)
{
    if (cells.highestState() < rule.states())
        return cells;
    const auto states = static_cast<unsigned>(rule.states());
    return mapped(cells, [states](Cell cell) { return stateOf(cell) < states ? cell : deadCell; });
}

Pattern trimmedTo(const Rule &rule, const Pattern &cells)
{
    return withinStatesOf(rule, cropped(cells, rule.grid().rect()));
}

} // namespace rainbow
