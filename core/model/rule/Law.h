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

/// Some rows of 64 states, with as many more around them as a law reaches.
struct StateRows {
    static constexpr int width = 64;
    /// What a law that feels walls is shown beyond one.
    static constexpr std::uint8_t wall = 255;

    const std::uint8_t *states; ///< At the first cell.
    int stride;
    int height;
    Point place; ///< Of the first cell, from the grid's corner.
    Generation generation;
};

/// One number of a law, for an editor.
struct LawSetting {
    QString name;
    int value = 0;
    int least = 0;
    int most = 1;
    QStringList words{}; ///< For each value from 0, where numbers would not be plain.
    bool isCase = false; ///< The name shows a state of affairs, and the value what becomes of it.
};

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
    bool renewsCells = false; ///< Every live cell is a newborn in every generation, as a moving particle is.
    bool sowsEveryState = false; ///< A soup of state 1 alone would show nothing of it.
    bool feelsWalls = false;     ///< What lies beyond a wall is not simply in state 0.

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
    /// Where the parents of a newborn can lie, in reading order. `phase` is as from phaseAt().
    virtual std::vector<Point> parentOffsets(Generation generation, int phase) const;
    /// Whether a cell in that state, at one of those offsets, is a parent.
    virtual bool isParent(unsigned state, Point, Generation) const { return live[state]; }
    /// Why it cannot run on a grid; empty if it can.
    virtual QString refusalOf(const Grid &grid) const;
    /// Of a one-dimensional law: the row that the step from a generation writes. It leaves all others alone.
    virtual std::optional<Coord> rowWritten(const Grid &, Generation) const { return {}; }
    /// Whose step from a generation undoes this law's step from it; null if there is none.
    virtual LawPtr reversed() const { return nullptr; }
    /// Whether it cuts the grid into blocks of 2×2, which start at the places that cornerAtOrBefore() gives.
    virtual bool cutsBlocks() const { return false; }
    /// The nearest place at which a pattern's corner must lie, if its file is to mean what it means
    /// elsewhere.
    virtual Point cornerAtOrBefore(Point place, Generation) const { return place; }
    /// Whether the population counts live cells, and not all that are non-zero.
    virtual bool countsOnlyOddStates() const { return false; }

    // What lets a fast engine run it.
    /// Whether only state 1 is live, and a cell that does not survive counts up through the other states.
    virtual bool fades() const { return false; }
    /// Birth and survival by the live cells of a 3×3 square, before any marks; null if it has no such table.
    virtual const Transitions *bitTable(Generation) const { return nullptr; }
    /// The whole step as a filter, if it is one.
    virtual std::optional<Kernel> kernel(Generation) const { return {}; }
    /// Whether stepRows() is its definition.
    virtual bool stepsRows() const { return false; }
    /// Writes the next states, in rows of 64.
    virtual void stepRows(const StateRows &, std::uint8_t *) const {}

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
    /// Empty unless they say all, and spelledWith() takes other values for them.
    virtual std::vector<LawSetting> settings() const { return {}; }
    virtual QString spelledWith(const std::vector<int> &) const { return text; }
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
        return ((renewsCells || !live[from]) && live[to]) || (from == 0 && to != 0);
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
