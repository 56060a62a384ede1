#pragma once

#include "core/model/Grid.h"
#include "core/model/rule/Law.h"

namespace rainbow {

/// Whether Golly's Larger than Life knows the grid.
bool gollyRunsKernelsOn(const Grid &grid);
/// A spelling of the same law that Golly reads, if there is one; otherwise its own. Without the grid.
QString gollySpelling(const Law &law, const Grid &grid);

} // namespace rainbow
