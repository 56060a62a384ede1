#pragma once

#include "tests/bench/Commands.h"
#include "tests/bench/Report.h"

namespace rainbow::bench {

/// Speed against bgolly, and `auto` against the engines that it chooses from.
void addGollyRows(Report &report, const Scratch &scratch);
/// How time and memory go with size, threads, colour and generations.
void addScalingRows(Report &report, const Scratch &scratch);

} // namespace rainbow::bench
