#pragma once

#include "core/model/rule/FadingLaw.h"

namespace rainbow {

/// LifeViewer's counts on triangles, such as `B45/S34L` or `34/45/5LE`, and on the hexagonal tripod,
/// `B1/S12HT`. Gives nothing for other text, and throws Failure for a mistake.
std::optional<KernelLaw> parseTriangles(const QString &text) noexcept(false);

} // namespace rainbow
