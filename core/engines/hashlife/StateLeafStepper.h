#pragma once

#include "core/engines/hashlife/NodeStore.h"
#include "core/engines/rows/RowStepper.h"
#include "core/engines/states/StateStepper.h"

namespace rainbow::hashlife {

/// The bottom of HashLife's recursion for laws with states of their own. Their cells are dear to step, so it
/// goes on one level below the leaves, to patches of 8×8 with tables of its own.
class StateLeafStepper
{
public:
    StateLeafStepper(NodeStore &store, const Rule &rule, Inheritance inheritance)
        : m_store(store), m_makesColor(!breedsTrue(inheritance, white))
    {
        if (rule.isLocal())
            m_stepper.emplace(rule.sharedLaw(), inheritance);
        else
            m_rowStepper.emplace(rule.sharedLaw(), inheritance);
    }

    /// The middle of a square of four leaves, from 0 to 8 generations on from one of this parity.
    Id middleAfter(const Children &leaves, int generations, int parity);

    std::size_t bytes() const
    {
        return m_patches.bytes() + m_quads.bytes() + m_quadOfLeaf.size() * sizeof(Id);
    }
    /// Needed whenever leaves are collected.
    void forget();

private:
    static constexpr int patchSide = leafSide / 2;
    static constexpr int longestStep = patchSide / 2;

    struct Patch {
        std::array<Cell, std::size_t{patchSide} * patchSide> cells;
        bool isUsed;
    };
    /// Four patches, and so a leaf.
    struct PatchQuad {
        Children patches;
        Id leaf; ///< 0 until it is needed.
        Id result;
        std::uint8_t
            resultTag; ///< From the generations that `result` is on, and their parity; 0 if there is none.
        bool isUsed;
    };

    static Id hashOf(const Patch &patch);
    Id patchOf(const Patch &patch);
    Id quadOf(const Children &patches);
    Children patchesOf(Id leaf);
    Id leafOf(const Children &patches);
    Id middleOf(const Children &patches, int generations);
    Id computeMiddle(const Children &patches, int generations);
    void stepByCells(const StatePlane &leaf, int generations) const;
    void stepByRows(const StatePlane &leaf, int generations) const;

    NodeStore &m_store;
    std::optional<StateStepper> m_stepper;  ///< For a local law;
    std::optional<RowStepper> m_rowStepper; ///< and for any other.
    int m_parity = 0;
    bool m_makesColor; ///< Even from white parents.
    InternTable<Patch> m_patches;
    InternTable<PatchQuad> m_quads;
    std::vector<Id> m_quadOfLeaf;
};

} // namespace rainbow::hashlife
