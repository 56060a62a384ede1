#include "core/cells/CellAutomaton.h"
#include "core/model/InheritanceKinds.h"

#include <QScopedValueRollback>

namespace rainbow {

QString CellAutomaton::refusal(const Rule &rule)
{
    return refusalUnlessLocal(rule);
}

Result<> CellAutomaton::sow(const Soup &soup)
{
    if (soup.painting != Painting::Scatter || soup.symmetry != Symmetry::None || rule().law().sowsEveryState)
        return Automaton::sow(soup);
    return attempt([&] {
        requireFit(soup.area, rule());
        const QScopedValueRollback starting(m_startingSoup, &soup);
        layOut(soup.area, {});
        setGeneration(0);
    });
}

void CellAutomaton::step()
{
    if (!inheritance().kind().isScripted()) {
        RunAGeneration();
        return;
    }
    // A script can fail at any birth, with only some of the cells updated.
    const Pattern before = snapshot();
    const Result<> ran = attempt([this] { RunAGeneration(); });
    if (!ran)
        rebuild(before);
    orThrow(ran);
}

void CellAutomaton::RunAGeneration()
{
    for (const auto &cell : m_cells)
        cell->PreCountReset();
    for (const auto &cell : m_cells)
        cell->UpdateNeighborsBasedOnMe();
    for (const auto &cell : m_cells)
        cell->UpdateAliveBasedOnNeighbors();
}

void CellAutomaton::rebuild(const Pattern &cells)
{
    const auto positionOf = [this](Coord index) {
        return area().topLeft() + Point{index % area().width, index / area().width};
    };
    const Coord count = area().width * area().height;
    m_cells.clear();
    m_cells.reserve(count);
    for (Coord index = 0; index < count; ++index)
        m_cells.push_back(CreateOneCell(positionOf(index)));
    for (Coord index = 0; index < count; ++index)
        introduceNeighbors(positionOf(index));
    for (const PlacedCell &placed : cells.toCells()) {
        cellAt(placed.position).SetState(stateOf(placed.cell));
        cellAt(placed.position).SetColor(colorOf(placed.cell));
    }
}

void CellAutomaton::introduceNeighbors(Point position)
{
    forEachBit(rule().law().neighbors, [&](int place) {
        const std::optional<Point> seen = rule().grid().cellSeenAt(position + offsetOfBit(place));
        if (seen && area().contains(*seen))
            cellAt(*seen).AddNeighbor(cellAt(position), place);
    });
}

void CellAutomaton::readRow(Point start, std::span<Cell> row) const
{
    for (Cell &value : row) {
        const CellularAutomataCell &cell = cellAt(start);
        value = cell.GetState() ? makeCell(cell.GetColor(), cell.GetState()) : deadCell;
        ++start.x;
    }
}

CellularAutomataCell &CellAutomaton::cellAt(Point position) const
{
    return *m_cells[(position.y - area().y) * area().width + (position.x - area().x)];
}

} // namespace rainbow
