#pragma once

#include "core/base/Task.h"
#include "core/model/World.h"

namespace rainbow {

/// Splits a two-state world of range 1 into the smallest groups of touching cells that, for `generations`,
/// each do alone just what they do in place. Groups that die out in that time are left out.
std::vector<std::vector<Point>> independentGroups(const World &world, Generation generations,
                                                  Task *task) noexcept(false);

} // namespace rainbow
