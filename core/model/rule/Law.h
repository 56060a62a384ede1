#pragma once

#include "core/model/Cell.h"
#include "core/model/Grid.h"
#include "core/model/rule/Kernel.h"

#include <QStringList>
#include <array>
#include <memory>
#include <vector>

namespace rainbow {

struct Law;
struct StateStyles;

using LawPtr = std::shared_ptr<const Law>;
using StateSet = std::bitset<256>;
/// The states of a 3×3 square, in reading order.
using Surroundings = std::array<std::uint8_t, 9>;

enum class Marking { History, Super, Investigator };
enum class GollyAlgorithm { None, Life, LargerThanLife, RuleLoader };

/// A rule apart from its grid. Each family of rules is a type derived from this, which says here what it can
/// do. Nothing outside this folder asks which family a law is of.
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
    /// The step from a generation depends only on its remainder by this.
    virtual int periodInTime() const { return 1; }
    /// A cell's step depends only on the remainders of its coordinates by this.
    virtual int periodInSpace() const { return 1; }
    /// The same for places at which cells step alike. They count from the grid's corner.
    virtual int phaseAt(Point place) const;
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

    // What lets a fast engine run it.
    /// Whether only state 1 is live, and a cell that does not survive counts up through the other states.
    virtual bool fades() const { return false; }
    /// Birth and survival by the live cells of a 3×3 square, before any marks; null if it has no such table.
    virtual const Transitions *bitTable(Generation) const { return nullptr; }
    /// The whole step as a filter, if it is one.
    virtual std::optional<Kernel> kernel(Generation) const { return {}; }

    virtual std::optional<Marking> marking() const { return {}; }
    /// The law that this adds marks to; null if it adds none.
    virtual LawPtr unmarked() const { return nullptr; }

    // For people and editors.
    /// A few sentences for someone who has never seen B3/S23.
    virtual QString inWords() const;
    /// What its author says of it.
    virtual QString description() const { return {}; }
    /// These two are as written, B0 included, if one of them says all that the law does to live cells.
    virtual std::optional<Transitions> statedTable() const { return {}; }
    virtual std::optional<Kernel> statedKernel() const { return {}; }
    /// The spellings of the laws that are one small change away.
    virtual QStringList variations() const { return {}; }
    /// Null if the states have no looks of their own, and only fade.
    virtual const StateStyles *styles() const { return nullptr; }

    // For files.
    virtual GollyAlgorithm gollyAlgorithm() const { return GollyAlgorithm::None; }
    /// One that Golly reads on that grid, if there is one; otherwise `text`. Without the grid.
    virtual QString gollySpelling(const Grid &) const { return text; }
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

} // namespace rainbow
