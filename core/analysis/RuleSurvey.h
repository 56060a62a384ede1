#pragma once

#include "core/model/World.h"

namespace rainbow {

/// The rules that differ from `rule` in one birth or survival count; none that has B0 unless `rule` has.
/// For Larger than Life, those with one limit moved by one.
std::vector<Rule> neighborsOf(const Rule &rule);
std::vector<Rule> randomRules(int count, std::uint64_t seed);

enum class Behavior { Dies, Settles, Chaotic, Explodes };

/// What becomes of a small world in 1000 generations. It explodes if it spreads over its torus; otherwise
/// it settles if its population comes to repeat, and is chaotic if not.
Behavior measureBehavior(const World &world) noexcept(false);

} // namespace rainbow
