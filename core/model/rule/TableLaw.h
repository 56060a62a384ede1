#pragma once

#include "core/model/rule/Law.h"
#include "core/model/rule/StateStyles.h"

#include <functional>

namespace rainbow {

/// Any function of the states around a cell: one that is built in, or a rule file's table or tree.
struct TableLaw final : Law {
    /// Any thread may call it. It may be slow, since the fast engines remember its answers.
    using Function = std::function<unsigned(const Surroundings &)>;

    /// Every state but 0 is live, and has Golly's default colour.
    TableLaw(const QString &name, int stateCount, Neighborhood places, Function next)
        : function(std::move(next)), looks(StateStyles::unnamed(stateCount))
    {
        text = name;
        states = stateCount;
        neighbors = places;
        tiling = places == hexagonalNeighbors ? Tiling::Hexagons : Tiling::Squares;
        for (int state = 1; state < states; ++state)
            live.set(state);
    }

    Function function;
    StateStyles looks;
    QString about;
    QString ruleFile; ///< Its whole text; empty if it is built in.

    unsigned nextState(const Surroundings &around, Generation) const override { return function(around); }
    bool bearsOrphans() const override { return true; }
    const StateStyles *styles() const override { return &looks; }
    QString description() const override { return about; }
    GollyAlgorithm gollyAlgorithm() const override { return GollyAlgorithm::RuleLoader; }
    QString source() const override { return ruleFile; }
};

} // namespace rainbow
