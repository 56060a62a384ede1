#include "core/analysis/search/Fence.h"

namespace rainbow::search {
namespace {

constexpr int firstRings = 2;
constexpr int lastRings = Arena::radius - 2;
constexpr std::size_t mostShips = 4096;

} // namespace

Point Fence::Departure::cornerAt(Generation now) const
{
    const Generation laps = (now - generation) / ship->cycle.period;
    return corner + Point{laps * ship->cycle.displacement.x, laps * ship->cycle.displacement.y};
}

const std::vector<Point> &Fence::Departure::phaseAt(Generation now) const
{
    return ship->phases[(now - generation) % ship->cycle.period / halo];
}

void Fence::reset()
{
    m_departures.clear();
    m_rings = firstRings;
    m_edits = 0;
    if (m_ships.size() > mostShips)
        m_ships.clear();
}

/// Finds the cells that may fly with `start`. False if they are too many for a ship.
bool Fence::gather(Point start)
{
    const std::size_t most = m_rings < lastRings ? 40 : 300;
    Rect bounds = Rect::spanning(start, start);
    for (Rect before; bounds != before;) {
        if (!Arena::box(m_rings + 1).contains(bounds))
            return false;
        before = bounds;
        m_arena.listIn(bounds.grown(6), m_group);
        if (m_group.size() > most)
            return false;
        for (const Point cell : m_group)
            bounds = bounds.united({cell.x, cell.y, 1, 1});
    }
    return true;
}

std::optional<Fence::Ship> Fence::flyAlone(int strides)
{
    const auto start = [this](Point corner) {
        m_trial.clear();
        for (const Point cell : m_group)
            m_trial.flip(cell - corner);
    };
    const Rect bounds = m_shape.assign(m_group);
    const Point corner = bounds.topLeft();
    if (!Arena::box(Arena::radius / 2).contains(bounds.translated(-corner)))
        return {};
    start(corner);
    Ship ship{{0, {}}, {}, {}, {}};
    for (int stride = 1; stride <= strides && !ship.cycle.moves(); ++stride) {
        if (m_trial.stride().tiles > 36 || m_trial.isAsleep())
            return {};
        m_trial.listBeyond(Arena::radius - 1, m_near);
        if (!m_near.empty())
            return {};
        m_trial.listAll(m_near);
        if (m_near.size() != m_group.size())
            continue;
        const Point moved = m_later.assign(m_near).topLeft();
        if (m_later.key() == m_shape.key())
            ship.cycle = {Generation{stride} * halo, moved};
    }
    if (!ship.cycle.moves())
        return {};

    start(corner);
    for (Generation elapsed = 0; elapsed < ship.cycle.period; elapsed += halo) {
        m_trial.listAll(ship.phases.emplace_back());
        m_trial.stride();
    }
    // Within a stride it reaches a little further. The margins of those who ask allow for the rest.
    for (const std::vector<Point> &phase : ship.phases) {
        for (const Point cell : phase)
            ship.envelope = ship.envelope.united(Rect::spanning(cell, cell).grown(halo / 2));
    }
    return ship;
}

/// Null if the group is no ship. Only the last fence has time to wait for a long period.
const Fence::Ship *Fence::shipOf(Task *task)
{
    const int atOnce = m_group.size() <= 16 ? 10 : 4;
    const int strides = m_rings < lastRings ? atOnce : 256;
    if (const auto known = m_ships.find(m_shape.key()); known != m_ships.end())
        return std::ssize(known->second.phases) <= strides ? &known->second : nullptr;
    std::optional<Ship> ship = flyAlone(strides);
    if (!ship)
        return nullptr;
    const KnownObjects::Kinds &kinds = m_known.kindsOf(m_shape, task);
    if (!kinds)
        return nullptr;
    ship->kinds = *kinds;
    auto &known = m_ships[m_shape.key()];
    known = std::move(*ship);
    return &known;
}

/// Whether nothing that is still inside can touch it before being seen.
bool Fence::isClear(const Trajectory &trajectory) const
{
    const Rect inside = Arena::box(m_rings).grown(halo + 2);
    const Rect &ship = trajectory.envelope;
    const Point by = trajectory.cycle.displacement;
    return (by.x < 0 && ship.right() < inside.x) || (by.x > 0 && ship.x > inside.right()) ||
           (by.y < 0 && ship.bottom() < inside.y) || (by.y > 0 && ship.y > inside.bottom());
}

bool Fence::mayMeetAnother(const Trajectory &trajectory, Generation now) const
{
    return std::ranges::any_of(m_departures, [&](const Departure &other) {
        const Trajectory gone = other.trajectoryAt(now);
        const bool mayPulsate = std::max(trajectory.cycle.period, gone.cycle.period) > halo;
        return mayMeet(trajectory, gone) || (mayPulsate && trajectory.envelope.intersects(gone.envelope));
    });
}

void Fence::flipAll(const Departure &departure, Generation now)
{
    for (const Point cell : departure.phaseAt(now))
        m_arena.flip(cell + departure.cornerAt(now));
    ++m_edits;
}

/// False if the fence must move.
bool Fence::letOut(Generation now, Task *task)
{
    for (m_arena.listBeyond(m_rings, m_beyond); !m_beyond.empty();) {
        if (!gather(m_beyond.back()))
            return false;
        const Point corner = m_shape.assign(m_group).topLeft();
        const Departure departure{shipOf(task), corner, now};
        if (!departure.ship || mayMeetAnother(departure.trajectoryAt(now), now))
            return false;
        std::erase_if(m_beyond, [this](Point cell) {
            return std::binary_search(m_group.begin(), m_group.end(), cell);
        });
        if (isClear(departure.trajectoryAt(now))) {
            flipAll(departure, now);
            m_departures.push_back(departure);
        }
    }
    return true;
}

bool Fence::guard(Generation now, Task *task)
{
    while (!letOut(now, task)) {
        if (m_rings == lastRings)
            return false;
        m_rings = std::min(m_rings + 1 + m_rings / 8, lastRings);
        bool fits = true;
        std::erase_if(m_departures, [&](const Departure &departure) {
            const Trajectory trajectory = departure.trajectoryAt(now);
            if (isClear(trajectory))
                return false;
            fits = fits && Arena::box(Arena::radius).contains(trajectory.envelope);
            if (fits)
                flipAll(departure, now);
            return true;
        });
        if (!fits)
            return false;
    }
    return true;
}

} // namespace rainbow::search
