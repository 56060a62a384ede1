#pragma once

#include "core/model/InheritanceKinds.h"

namespace rainbow {

// The arithmetic of the built-in inheritances, which docs/rules-and-colour.md specifies.

Color commonestOf(std::span<const Color> parents);
Color quadOf(std::span<const Color> parents);
Color toneOf(const ParentSums &sums);
Color redIfGrey(Color color);
/// The sums are of parents that went through redIfGrey().
Color driftOf(const ParentSums &sums, int strength);

} // namespace rainbow
