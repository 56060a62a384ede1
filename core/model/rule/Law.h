#pragma once

#include "core/model/rule/Kernel.h"

#include <QString>

namespace rainbow {

/// What a rule notation says, apart from the grid. Each notation's parser makes one.
struct Law {
    enum class Family { Counts, Map, Wolfram, Range };
    static constexpr int maxStates = 256;

    Family family = Family::Counts;
    QString text;     ///< The canonical spelling.
    QString fileText; ///< What Golly reads, where that differs.
    int states = 2;
    Neighborhood neighbors = mooreNeighbors; ///< For range 1: the positions that can be parents.
    Transitions table;                       ///< For range 1: the rule as written, B0 included.
    std::optional<Kernel> kernel;            ///< For Family::Range.
};

} // namespace rainbow
