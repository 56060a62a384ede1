#include "core/render/Solid.h"

#include "core/model/ValueText.h"
#include "core/model/pattern/PatternEdits.h"

namespace rainbow {

Solid::Solid(const Rect &area, int layers, bool isStaggered, const std::function<Pattern()> &nextLayer,
             Task *task)
    : m_layers(layers), m_isStaggered(isStaggered)
{
    if (std::max(area.width, area.height) > longestSide || layers > mostLayers)
        throw Failure(ErrorKind::Limit, Tr::tr("a solid has at most %1×%1 cells and %2 generations")
                                            .arg(longestSide)
                                            .arg(grouped(mostLayers)));
    std::vector<std::vector<Life>> places(area.width * area.height);
    const auto placeAt = [&](Point cell) -> std::vector<Life> & {
        return places[(cell.y - area.y) * area.width + cell.x - area.x];
    };
    std::size_t count = 0;
    for (int layer = 0; layer < layers; ++layer) {
        const Pattern cells = cropped(nextLayer(), area);
        m_area = m_area.united(cells.bounds());
        for (const PlacedBlock &block : cells.blocks()) {
            asBlock(block.node).forEachCell([&](int x, int y, Cell cell) {
                std::vector<Life> &lives = placeAt(block.corner + Point{x, y});
                if (lives.empty() || lives.back().death != layer || lives.back().color != colorOf(cell)) {
                    lives.push_back({colorOf(cell), static_cast<std::uint16_t>(layer)});
                    ++count;
                }
                lives.back().death = layer + 1;
            });
        }
        if (count > mostLives)
            throw Failure(
                ErrorKind::Limit,
                Tr::tr("a solid holds at most %1 births; take fewer generations, or select a smaller part")
                    .arg(grouped(mostLives)));
        Task::report(task, layer, layers);
    }

    m_lives.reserve(count);
    m_starts.push_back(0);
    for (Coord y = m_area.y; y <= m_area.bottom(); ++y) {
        for (Coord x = m_area.x; x <= m_area.right(); ++x) {
            std::ranges::copy(std::exchange(placeAt({x, y}), {}), std::back_inserter(m_lives));
            m_starts.push_back(m_lives.size());
        }
    }
}

} // namespace rainbow
