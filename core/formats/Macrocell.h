#pragma once

#include "core/formats/Reading.h"

// Golly's quadtree format. It becomes a Pattern's tree node for node, and is never expanded. Its squares lie
// one row lower than ours: the south-east quadrant starts at (0,1).

namespace rainbow {

void readMacrocell(Reading &reading) noexcept(false);
void writeMacrocell(const PatternFile &file, TextOutput &output) noexcept(false);

} // namespace rainbow
