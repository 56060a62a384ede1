#pragma once

#include "core/model/Cell.h"
#include "core/model/rule/Neighborhood.h"

#include <QString>
#include <array>
#include <memory>
#include <vector>

namespace rainbow {

struct FadingLaw;
struct StateStyles;

using StateSet = std::bitset<256>;
/// The states of a 3×3 square, in reading order.
using Surroundings = std::array<std::uint8_t, 9>;

enum class Tiling { Squares, Hexagons, Triangles };

/// A rule apart from its grid. Each family of rules is a type derived from this.
struct Law {
    static constexpr int maxStates = 256;

    virtual ~Law() = default;

    QString text; ///< The canonical spelling.
    int states = 2;
    StateSet live{0b10}; ///< A cell is born when it enters one of these from any other state.
    Neighborhood neighbors = mooreNeighbors; ///< Of a local law: the places that can be parents.
    Tiling tiling = Tiling::Squares;

    virtual int range() const { return 1; }
    /// How far along a row or a column a cell can be felt.
    virtual int reach() const { return 1; }
    /// Whether nextState() says all: a cell follows from the 3×3 square around it, wherever that lies.
    virtual bool isLocal() const { return true; }
    /// The definition of a local law. Places that are not neighbours may hold anything.
    virtual unsigned nextState(const Surroundings &around, Generation generation) const = 0;
    /// Whether empty space does not stay empty, so that the grid must be finite.
    virtual bool fillsEmptySpace() const { return nextState({}, 0) != 0; }
    /// Whether a cell can appear with no parent to give it a colour.
    virtual bool bearsOrphans() const { return fillsEmptySpace(); }
    /// Where the parents of a newborn can lie, in reading order. `isOdd` is as from isOddPlace().
    virtual std::vector<Point> parentOffsets(Generation generation, bool isOdd) const;
    /// Whether the population counts live cells, and not all that are non-zero.
    virtual bool countsOnlyOddStates() const { return false; }

    /// The law of birth and survival that this is, or that it adds marks to; null for a table.
    virtual const FadingLaw *life() const { return nullptr; }
    /// Null if the states have no looks of their own, and only fade.
    virtual const StateStyles *styles() const { return nullptr; }
    /// The rule file that a saved world must carry; empty if the spelling says all.
    virtual QString source() const { return {}; }

    bool isLive(Cell cell) const { return live[stateOf(cell)]; }
    /// Whether a cell that goes from one state to the other is born, or at least appears. Any other keeps its
    /// colour.
    bool takesNewColor(unsigned from, unsigned to) const
    {
        return (!live[from] && live[to]) || (from == 0 && to != 0);
    }
    Neighborhood liveCellsIn(const Surroundings &around) const;
    /// Null if it is of another family.
    template <class Family>
    const Family *as() const
    {
        return dynamic_cast<const Family *>(this);
    }
};

using LawPtr = std::shared_ptr<const Law>;

} // namespace rainbow
