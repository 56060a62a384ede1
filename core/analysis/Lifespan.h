#pragma once

#include "core/analysis/Census.h"

namespace rainbow {

/// The first generation at which the cells of `start` are just the objects of its census, which was taken at
/// `taken`. It is no earlier than `earliest`.
Generation settlingGeneration(const World &start, const Census &census, Generation taken, Generation earliest,
                              Task *task, Resources resources) noexcept(false);

} // namespace rainbow
