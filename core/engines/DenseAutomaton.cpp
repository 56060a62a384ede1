#include "core/engines/DenseAutomaton.h"

#include "core/model/ValueText.h"

namespace rainbow {

Pattern DenseAutomaton::snapshot() const
{
    if (m_snapshot)
        return *m_snapshot;
    std::vector<PlacedBlock> blocks;
    const Point first = blockCorner(m_area.topLeft());
    std::array<Cell, blockArea> cells{};
    for (Point corner = first; corner.y <= m_area.bottom(); corner.y += blockSide) {
        for (corner.x = first.x; corner.x <= m_area.right(); corner.x += blockSide) {
            const Rect part =
                m_area.intersected({corner.x, corner.y, blockSide, blockSide}).translated(-corner);
            Rows rows{};
            for (Coord y = part.y; y <= part.bottom(); ++y) {
                readRow(corner + Point{part.x, y},
                        std::span(cells).subspan(y * blockSide + part.x, part.width));
                for (Coord x = part.x; x <= part.right(); ++x)
                    rows[y] |= Row{cells[y * blockSide + x] != deadCell} << x;
            }
            blocks.push_back(
                {corner, gatherBlock(rows, [&](int x, int y) { return cells[y * blockSide + x]; })});
        }
    }
    return m_snapshot.emplace(Pattern::fromBlocks(std::move(blocks)));
}

void DenseAutomaton::layOut(const Rect &content, const Pattern &cells)
{
    const Grid &grid = rule().grid();
    const Coord margin =
        std::max({Coord{32}, Coord{4} * rule().law().reach(), std::max(content.width, content.height) / 16});
    const Rect roomy = (content.isEmpty() ? Rect{0, 0, 1, 1} : content).grown(margin);
    const Rect across = grid.width ? grid.rect() : roomy;
    const Rect down = grid.height ? grid.rect() : roomy;
    const Rect wanted{across.x, down.y, across.width, down.height};
    if (wanted.area() > capacity().cells) {
        throw Failure(
            ErrorKind::Limit,
            Tr::tr("the %1 engine holds at most %2 cells, dead ones included, and this world needs %3×%4")
                .arg(engineName(), grouped(capacity().cells))
                .arg(wanted.width)
                .arg(wanted.height));
    }
    requireMemory(wanted.grown(rule().law().reach()).area() * capacity().bytesPerCell);
    m_area = wanted;
    m_safeSteps = 0;
    m_snapshot.reset();
    rebuild(cells);
}

void DenseAutomaton::replaceCells(const Pattern &cells, Generation)
{
    cells.requireExpandable();
    layOut(cells.bounds(), cells);
    m_snapshot = cells;
}

Coord DenseAutomaton::stepsWithinArea() const
{
    const Grid &grid = rule().grid();
    if (m_area.isEmpty())
        return 0;
    const Rect box = grid.isFinite() ? Rect{} : bounds();
    Coord gap = maxCoord;
    if (!box.isEmpty() && !grid.width)
        gap = std::min({gap, box.x - m_area.x, m_area.right() - box.right()});
    if (!box.isEmpty() && !grid.height)
        gap = std::min({gap, box.y - m_area.y, m_area.bottom() - box.bottom()});
    return gap / rule().law().reach();
}

void DenseAutomaton::runTo(Generation target, const Monitor &monitor)
{
    while (generation() < target) {
        const bool needsLook = m_safeSteps == 0;
        if (needsLook)
            m_safeSteps = stepsWithinArea();
        if (needsLook && m_safeSteps < 4) {
            const Pattern cells = snapshot();
            requireRoomAround(cells.bounds(), rule().law().reach());
            replaceCells(cells, generation());
            m_safeSteps = stepsWithinArea();
        }
        step();
        --m_safeSteps;
        m_snapshot.reset();
        setGeneration(generation() + 1);
        if (!monitor({generation()}))
            return;
    }
}

} // namespace rainbow
