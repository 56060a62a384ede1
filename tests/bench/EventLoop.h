#pragma once

namespace rainbow::bench {

void runEventLoop(int milliseconds);
/// The longest gap, in milliseconds, between the ticks of a 1 ms timer.
double longestStall(int milliseconds = 3000);

} // namespace rainbow::bench
