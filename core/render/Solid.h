#pragma once

#include "core/base/Task.h"
#include "core/model/World.h"

#include <span>

namespace rainbow {

/// A run in space and time: one layer of live cells for each generation, the latest on top. It is held as
/// the lives that each place has seen, so a still life is one piece however long it lasts.
class Solid
{
public:
    static constexpr int longestSide = 1024;
    static constexpr int mostLayers = 2000;
    static constexpr std::size_t mostLives = 8'000'000;

    /// From the layer of its birth to just before that of its death.
    struct Life {
        Color color = 0;
        std::uint16_t birth = 0;
        std::uint16_t death = 0;
    };

    /// Of the live cells inside `area`, which nextLayer() gives for one generation after the other.
    Solid(const Rect &area, int layers, bool isStaggered, const std::function<Pattern()> &nextLayer,
          Task *task) noexcept(false);

    /// Only as much of what was asked for as has held a cell.
    const Rect &area() const { return m_area; }
    int layers() const { return m_layers; }
    bool isStaggered() const { return m_isStaggered; }
    std::size_t lifeCount() const { return m_lives.size(); }
    /// Earliest first. The place is counted from the area's corner.
    std::span<const Life> livesAt(int x, int y) const
    {
        const std::size_t place = y * m_area.width + x;
        return {m_lives.data() + m_starts[place], m_lives.data() + m_starts[place + 1]};
    }

private:
    Rect m_area;
    int m_layers;
    bool m_isStaggered;
    std::vector<std::uint32_t> m_starts;
    std::vector<Life> m_lives;
};

} // namespace rainbow
