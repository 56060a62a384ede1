#pragma once

#include "core/model/World.h"

namespace rainbow::test {

Color naiveColor(Inheritance inheritance, const std::vector<Color> &parents);

/// The places whose cells can be parents, in reading order.
std::vector<Point> naiveNeighbors(const Rule &rule, Point position);
/// One generation, worked out from the law's definition, with none of the engines' code.
World naiveStep(const World &world);

} // namespace rainbow::test
