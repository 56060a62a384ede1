#pragma once

#include "core/engines/hashlife/NodeStore.h"
#include "core/engines/states/StateStepper.h"

namespace rainbow::hashlife {

/// The bottom of HashLife's recursion for laws with states of their own.
class StateLeafStepper
{
public:
    StateLeafStepper(NodeStore &store, const Rule &rule, Inheritance inheritance)
        : m_store(store), m_stepper(rule, inheritance), m_makesColor(!breedsTrue(inheritance, white))
    {
    }

    /// The middle of a square of four leaves, from 0 to 8 generations on.
    Id middleAfter(const Children &leaves, int generations);

private:
    NodeStore &m_store;
    StateStepper m_stepper;
    bool m_makesColor; ///< Even from white parents.
};

} // namespace rainbow::hashlife
