#pragma once

#include "core/choice/EngineChoice.h"

namespace rainbow {

/// Runs time backwards on any engine, as a forward run of another world. Cells come back exactly. Each takes
/// its colour from those that decide it, as it does going forwards, so colours that have mixed stay mixed.
class Reversal
{
public:
    /// Throws Failure, with the reason, unless the rule is reversible and `count` generations back can be
    /// reached.
    Reversal(const World &world, Generation count) noexcept(false);

    /// Each of its steps forward is a step back.
    const World &mirror() const { return m_mirror; }
    /// The world that a later state of the mirror stands for.
    World reflect(const World &mirrored) const;

private:
    Rule m_rule;
    Generation m_generation;
    World m_mirror;
};

} // namespace rainbow
