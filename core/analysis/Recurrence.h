#pragma once

#include "core/ancestry/Past.h"

namespace rainbow {

/// A stretch of a run that can be shown over and over.
struct Recurrence {
    World start;
    Generation period = 0; ///< 0 if the cells never come back.
    Point displacement{};  ///< In one period.
    bool includesColors = false;
};

/// Looks for a period of at most `longest`. The cells must fall into it within `longest` generations, and
/// their colours are given much longer. Failing that, it looks for one in `window` alone, as a gun has.
Recurrence findRecurrence(const World &world, Generation longest, const std::optional<Rect> &window,
                          Resources resources, Task *task) noexcept(false);

/// Of the cells alone; it starts one period after they first fall into it. With no period, its start is the
/// last world that was looked at.
Recurrence firstRecurrence(const World &world, Generation patience, Task *task,
                           Resources resources) noexcept(false);

} // namespace rainbow
