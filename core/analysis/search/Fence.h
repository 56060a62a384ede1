#pragma once

#include "core/analysis/Trajectory.h"
#include "core/analysis/search/Arena.h"
#include "core/analysis/search/KnownObjects.h"

namespace rainbow::search {

/// Takes ships out of an arena as they leave, so that what stays behind can repeat.
///
/// Whatever crosses the fence is looked at after each stride. A ship that is well clear of it, and heading
/// away, is taken out and followed by arithmetic. If anything else crosses, or two ships may meet, the fence
/// moves out and the ships that it then encloses are put back. So the result is that of an endless plane.
class Fence
{
public:
    /// One or more spaceships that fly together, from the corner of their first phase.
    struct Ship {
        Cycle cycle; ///< Of whole strides.
        Rect envelope;
        std::vector<std::vector<Point>> phases; ///< By stride.
        std::vector<ObjectKind> kinds;
    };

    struct Departure {
        const Ship *ship;
        Point corner;
        Generation generation;

        Point cornerAt(Generation now) const;
        const std::vector<Point> &phaseAt(Generation now) const;
        Trajectory trajectoryAt(Generation now) const
        {
            return {ship->envelope.translated(cornerAt(now)), ship->cycle};
        }
    };

    Fence(const Rule &rule, Arena &arena, KnownObjects &known) : m_arena(arena), m_trial(rule), m_known(known)
    {
    }

    void reset();
    /// False if the arena is too small for this soup.
    bool guard(Generation now, Task *task) noexcept(false);
    const std::vector<Departure> &departures() const { return m_departures; }
    /// How often it has changed the arena's cells.
    int edits() const { return m_edits; }
    bool isWide() const { return m_rings > 3; }

private:
    bool gather(Point start);
    const Ship *shipOf(Task *task) noexcept(false);
    std::optional<Ship> flyAlone(int strides);
    bool isClear(const Trajectory &trajectory) const;
    bool mayMeetAnother(const Trajectory &trajectory, Generation now) const;
    bool letOut(Generation now, Task *task) noexcept(false);
    void flipAll(const Departure &departure, Generation now);

    Arena &m_arena;
    Arena m_trial;
    KnownObjects &m_known;
    std::unordered_map<std::u32string, Ship> m_ships;
    std::vector<Departure> m_departures;
    int m_rings = 0;
    int m_edits = 0;

    // Working memory.
    std::vector<Point> m_beyond;
    std::vector<Point> m_group;
    std::vector<Point> m_near;
    Shape m_shape;
    Shape m_later;
};

} // namespace rainbow::search
