#pragma once

#include "core/formats/Reading.h"

namespace rainbow {

/// Places the cells that the file's viewer script pastes at the start, and warns of each command that would
/// change cells and is not carried out. A paste that is done stays in the comments, but outside the brackets,
/// so that no program does it again to the saved world.
void carryOutPastes(Reading &reading) noexcept(false);

} // namespace rainbow
