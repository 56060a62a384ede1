#pragma once

#include "core/base/ThreadTeam.h"
#include "core/formats/PatternFile.h"

#include <span>

namespace rainbow {

/// A colour as a finish shows it.
Color finished(Finish finish, Color color);
/// The same for samples, whose states stay as they are.
void applyFinish(Finish finish, std::span<Cell> cells, ThreadTeam &team) noexcept(false);

} // namespace rainbow
