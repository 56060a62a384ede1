#pragma once

#include "core/finding/Finder.h"
#include "core/finding/Glider.h"

#include <set>

namespace rainbow::finding {

struct Collision {
    std::vector<Glider> gliders;
    Generation start = 0; ///< Nothing has touched yet.
};

/// Lists the ways in which gliders can meet each other, or an object.
///
/// An *opening* is a first touch: of two gliders, or of one and the object. There are few. A last glider may
/// then come by any lane at any time, so those collisions are numbered in *rounds*, each a generation later.
class Collisions
{
public:
    static constexpr Generation lastRound = 1200;

    /// Throws Failure for a question that makes no sense.
    explicit Collisions(const Question &question) noexcept(false);

    /// Works out the openings, which must come before any batch. False if it must be called again.
    bool prepare(const Deadline &deadline) noexcept(false);
    /// Whether the rounds hold every collision that there is.
    bool areComplete() const { return !m_hasLastGlider; }
    /// Batches go round by round, and opening by opening.
    std::size_t batchCount() const { return m_openings.size() * (m_hasLastGlider ? lastRound : 1); }
    std::vector<Collision> batch(std::size_t number) const;

    /// The object and the gliders as they would be if they never met, around the origin.
    void listCells(const Collision &collision, Generation generation, std::vector<Point> &cells) const;
    /// Whether all can have come from afar to where they start, without touching.
    bool comesFromAfar(const Collision &collision) const;
    /// Where the origin lies in the question's world.
    Point origin() const { return m_origin; }
    Generation objectPeriod() const { return std::max<Generation>(std::ssize(m_object), 1); }

private:
    struct Opening {
        Collision collision;
        std::vector<Coord> reach;   ///< How far from the origin its cells have been, by generation / 4.
        Generation end = lastRound; ///< After this, a later glider meets nothing new.
    };

    std::span<const Point> objectAt(Generation generation) const;
    bool isTouchingAt(const Collision &collision, Generation generation) const;
    /// From before anything is near; none if they pass clear.
    std::optional<Generation> firstTouch(const Collision &collision) const;
    void takeObject(const World &object) noexcept(false);
    void listApproaches(Point heading);
    void survey(Opening &opening) const noexcept(false);

    Rule m_rule;
    std::vector<Point> m_headings;
    std::vector<std::vector<Point>> m_object; ///< By phase.
    Coord m_objectReach = 0;
    Point m_origin;
    bool m_hasLastGlider;
    std::vector<Collision> m_approaches; ///< That may be openings, and are still to be looked at.
    std::set<QString> m_shapes;          ///< Of the openings.
    std::vector<Opening> m_openings;
};

} // namespace rainbow::finding
