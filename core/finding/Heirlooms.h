#pragma once

#include "core/model/World.h"

namespace rainbow::finding {

/// The cells of a world of two states, in colours that some generations of averaging bring as near to those
/// of `heirs` as they can. A cell that has no heir takes the colour of the nearest.
Pattern paintedToBecome(const World &world, Generation generations, const Pattern &heirs) noexcept(false);

} // namespace rainbow::finding
