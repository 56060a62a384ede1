#pragma once

#include "core/engines/hashlife/Solver.h"

namespace rainbow::hashlife {

/// Decides when a world is held in two layers. They gain greatly on streams that pass each other, and cost
/// up to double on all else. So they begin when most of the work is on such streams, and end if a generation
/// has come to take more work than it took without them.
class LayerChoice
{
public:
    bool isLayered() const { return m_isLayered; }
    void noteLeap(const Effort &effort, double generations);
    void giveUp();

private:
    bool m_isLayered = false;
    Effort m_effort; ///< Since the last decision.
    double m_generations = 0;
    double m_plainCost = 0; ///< In squares a generation.
    std::uint64_t m_plainSquares = 0;
    std::uint64_t m_fewestSamples = 16; ///< It doubles whenever layers have lost.
};

} // namespace rainbow::hashlife
