#pragma once

#include "core/base/Task.h"
#include "core/engines/Automaton.h"

namespace rainbow {

/// How many generations a second the world makes towards `goal` without its colours, in a trial of about that
/// many seconds. Nothing if it has no colours to lose.
std::optional<double> paceWithoutColor(const World &world, Generation goal, double seconds,
                                       Resources resources, Task *task) noexcept(false);

} // namespace rainbow
