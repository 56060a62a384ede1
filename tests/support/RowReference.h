#pragma once

#include "core/model/World.h"

namespace rainbow::test {

/// What a cell becomes, and the places of the cells that it would take its colour from.
struct NaiveFate {
    unsigned state = 0;
    std::vector<Point> parents{};
    bool isRenewed = false; ///< It is a newborn even if its place was live.
};

/// For the laws that step rows. It reads the rule's spelling, and uses none of the law's code.
class NaiveRows
{
public:
    explicit NaiveRows(const World &world);

    NaiveFate fateOf(Point position) const;

private:
    /// Nothing beyond a wall.
    std::optional<unsigned> stateAt(Point position) const;
    void addParent(NaiveFate &fate, Point position, bool isParent) const;
    Coord rowRead() const;
    NaiveFate ofBlock(Point position) const;
    NaiveFate ofParticles(Point position) const;
    NaiveFate ofCycle(Point position) const;
    NaiveFate ofLine(Point position) const;
    NaiveFate ofNeumann(Point position) const;
    unsigned ofTotal(const std::vector<unsigned> &above) const;

    World m_world;
    QString m_text; ///< Of the half that steps from this generation.
    std::vector<int> m_numbers;
};

} // namespace rainbow::test
