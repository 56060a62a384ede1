#pragma once

#include "core/model/Grid.h"

namespace rainbow {

/// Whether Golly's Larger than Life knows the grid.
bool gollyRunsKernelsOn(const Grid &grid);

} // namespace rainbow
