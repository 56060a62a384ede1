#pragma once

#include "core/model/rule/Law.h"

#include <array>

namespace rainbow {

/// One cell as an object. A generation calls each of the three passes on every cell in turn.
class CellularAutomataCell
{
public:
    virtual ~CellularAutomataCell() = default;

    /// First pass: forget the last count.
    virtual void PreCountReset() = 0;
    /// Second pass: add myself to my neighbours' counts.
    virtual void UpdateNeighborsBasedOnMe() = 0;
    /// Third pass: live, die or be born.
    virtual void UpdateAliveBasedOnNeighbors() = 0;

    /// Black for a dead cell.
    virtual Color GetColor() const = 0;
    /// A cell with no colour of its own ignores this.
    virtual void SetColor(Color) {}

    /// 0 is empty. In Life and its kin, 1 is live and more is dying; any other rule says which states are
    /// live.
    unsigned GetState() const { return m_state; }
    void SetState(unsigned state) { m_state = static_cast<std::uint8_t>(state); }
    bool IsAlive() const { return m_law ? m_law->live[m_state] : m_state == 1; }

    /// `neighbor` counts me, and sees me at `place`: 0 to 8 in reading order over its 3×3 square.
    void AddNeighbor(CellularAutomataCell &neighbor, int place)
    {
        m_neighbors.at(m_neighborCount) = &neighbor;
        m_places.at(m_neighborCount++) = static_cast<std::uint8_t>(place);
    }

protected:
    void FollowLaw(const Law &law) { m_law = &law; }

    /// Calls visit(neighbor, place). All the cells of a game are of one class, which `Self` names.
    template <class Self, class Visit>
    void ForEachNeighbor(Visit visit) const
    {
        for (int i = 0; i < m_neighborCount; ++i)
            visit(static_cast<Self &>(*m_neighbors[i]), m_places[i]);
    }

private:
    const Law *m_law = nullptr;
    std::array<CellularAutomataCell *, 8> m_neighbors{};
    std::array<std::uint8_t, 8> m_places{};
    std::uint8_t m_neighborCount = 0;
    std::uint8_t m_state = 0;
};

} // namespace rainbow
