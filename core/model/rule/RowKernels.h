#pragma once

#include "core/model/rule/Law.h"

#include <span>

// The inner loops of the laws that step rows, compiled for each vector instruction set and chosen at run
// time.

namespace rainbow {

using NibbleTable = std::array<std::uint8_t, 16>;

/// Each block of 2×2 becomes table[block], unless it holds a state above 1.
void stepBlocks(const StateRows &rows, const NibbleTable &table, std::uint8_t *next);
/// The particles of before[neighbour] arrive, and the cell becomes after[those].
void stepParticles(const StateRows &rows, const NibbleTable &before, const NibbleTable &after,
                   std::uint8_t *next);

struct CyclicStep {
    std::span<const Point> neighbors;
    int states;
    int threshold;
    bool testsOnlyZero;
};
void stepCyclic(const StateRows &rows, const CyclicStep &step, std::uint8_t *next);

} // namespace rainbow
