#pragma once

#include "core/finding/Finder.h"

namespace rainbow::finding {

/// A scatter of cells that becomes exactly those of `word`, in about its colours. It goes as many generations
/// back as it can in `seconds`. Throws Failure if it cannot go back at all, or is cancelled.
Answer chaosBefore(const World &word, double seconds, Task *task, Resources resources) noexcept(false);

} // namespace rainbow::finding
