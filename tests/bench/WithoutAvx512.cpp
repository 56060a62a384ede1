#include <hwy/targets.h>

namespace {

// Better targets have lower bits.
[[maybe_unused]] const bool isLimited = (hwy::DisableTargets(HWY_AVX2 - 1), true);

} // namespace
