#pragma once

#include "core/analysis/Lab.h"
#include <span>

namespace rainbow {

/// An object that goes on as it is.
struct Course {
    Rect envelope; ///< All that it covers in its next period.
    Cycle cycle;
};

/// Whether they can ever come close enough to interact. False for two that keep their distance.
bool mayMeet(const Course &a, const Course &b);
bool anyMayMeet(std::span<const Course> courses);

} // namespace rainbow
