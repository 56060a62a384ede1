#pragma once

#include "core/model/Inheritance.h"
#include "core/model/Pattern.h"
#include "core/model/Rule.h"

namespace rainbow {

/// Everything that decides the future.
struct World {
    Pattern cells;
    Rule rule;
    Inheritance inheritance = Inheritance::Average;
    Generation generation = 0;

    friend bool operator==(const World &, const World &) = default;
};

/// As the rule counts it.
Population populationOf(const Pattern &cells, const Rule &rule);
/// The live cells alone, all in state 1.
Pattern liveCellsOf(const Pattern &cells, const Rule &rule);
/// Under History, Super or Investigator: the live cells under the plain rule.
World withoutMarks(World world);
/// With each state as stateCarriedOver() gives it.
Pattern carriedOver(const Pattern &cells, const Rule &from, const Rule &to);

/// Whether every state of the one rule stays as it is under the other.
bool keepsEveryState(const Rule &from, const Rule &to);

/// A soup's cells, in random states if the rule needs those.
Pattern sownUnder(const Rule &rule, const Pattern &soup, std::uint64_t seed) noexcept(false);

/// Throws Failure unless `area` lies inside the rule's grid.
void requireFit(const Rect &area, const Rule &rule) noexcept(false);

/// Without the cells in states that the rule lacks.
Pattern withinStatesOf(const Rule &rule, const Pattern &cells);
/// Without the cells outside the grid, or in states that the rule lacks.
Pattern trimmedTo(const Rule &rule, const Pattern &cells) noexcept(false);

} // namespace rainbow
