#pragma once

#include "core/model/World.h"

namespace rainbow::test {

Color naiveColor(Inheritance inheritance, const std::vector<Color> &parents);

/// One generation, worked out as the rules are worded, with none of the engines' code.
World naiveStep(const World &world);

} // namespace rainbow::test
